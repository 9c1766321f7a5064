"""Regular Sanskritic compounds, and the plain phrases that they unfold into."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from shohoj.language.nouns import Inflection, inflect
from shohoj.language.verbs import cholito_readings, find_verb
from shohoj.text.tables import read_table

_SHORTEST_HEAD = 3


class Rule(NamedTuple):
    head: str  # noun, adj, attributive or verb
    pos: str
    template: str
    use: str

    @property
    def head_pos(self) -> str:
        return "adj" if self.head == "attributive" else self.head

    def rewrite(self, plain: str) -> str | None:
        """The compound's equivalent, given its head's; None where that would read badly."""
        if self.head == "verb":
            verb = find_verb(plain)
            return verb and self.template.format(verb.participle, genitive=verb.lemma + "র")
        if plain.count(" ") > (self.head != "adj"):
            return None
        # Only a true adjective takes an ending or a degree: ছড়ানো and সোনার don't.
        if self.head == "adj" and (plain.endswith(("ের", "ার")) or cholito_readings(plain)):
            return None
        genitive, locative = (inflect(plain, Inflection(case=c)) for c in ("genitive", "locative"))
        return self.template.format(plain, genitive=genitive, locative=locative)


def compound_readings(word: str) -> Iterator[tuple[str, Rule]]:
    """Each way to read `word` as a head inside a listed pattern."""
    rules = _rules()
    if word.endswith(_suffixes()):
        for cut in range(max(len(word) - _longest_suffix(), _SHORTEST_HEAD), len(word)):
            yield from ((word[:cut], rule) for rule in rules.get(("", word[cut:]), ()))
    for prefix in compound_prefixes():
        if word.startswith(prefix) and len(word) >= len(prefix) + _SHORTEST_HEAD:
            yield from ((word.removeprefix(prefix), rule) for rule in rules[prefix, ""])


@cache
def compound_prefixes() -> tuple[str, ...]:
    return tuple(prefix for prefix, _ in _rules() if prefix)


@cache
def _suffixes() -> tuple[str, ...]:
    return tuple(suffix for _, suffix in _rules() if suffix)


@cache
def _longest_suffix() -> int:
    return max(map(len, _suffixes()))


@cache
def _rules() -> dict[tuple[str, str], list[Rule]]:
    rules: dict[tuple[str, str], list[Rule]] = {}
    for compound, *rule in read_table("lexicon/compounds.tsv"):
        prefix, suffix = compound.split("{}")
        rules.setdefault((prefix, suffix), []).append(Rule(*rule))
    return rules
