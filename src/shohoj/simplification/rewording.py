"""A plain equivalent in the shape of the word that it replaces."""

from functools import cache
from typing import Literal

from shohoj.language.nouns import Inflection, inflect
from shohoj.language.verbs import Reading, cholito_readings, find_verb, sadhu_readings
from shohoj.simplification.context import log_odds
from shohoj.simplification.passage import Passage
from shohoj.text.tables import read_table

Region = Literal["bd", "in"]

# Second verbs that only colour the participle before them: হয়ে উঠল, করে ফেলল.
_VECTORS = frozenset({"ওঠা", "যাওয়া", "পড়া", "ফেলা", "দেওয়া", "নেওয়া", "তোলা", "থাকা", "রওয়া"})
_SURE = 2.0


def for_region(equivalent: str, region: Region) -> str:
    swaps = _regional_words(region)
    return " ".join(swaps.get(word, word) for word in equivalent.split())


@cache
def _regional_words(region: Region) -> dict[str, str]:
    pairs = [(other, own) for where, own, other in read_table("regions.tsv") if where == region]
    inflections = [Inflection(), Inflection(case="genitive"), Inflection(case="locative")]
    return {
        inflect(other, inflection): inflect(own, inflection)
        for other, own in pairs
        for inflection in inflections
    }


def reinflect(plain: str, inflection: Inflection) -> str:
    """`plain` with the ending, unless it is a description ("যা শেষ হয় না") that takes none."""
    if plain.endswith((" না", " এমন", " যে")) or plain.count(" ") > 2:
        return plain
    return inflect(plain, inflection)


def verb_shapes(passage: Passage, index: int, lemma: str) -> list[Reading]:
    """The cells that verb `index` may stand in, narrowed by its sadhu spelling and context."""
    typed = passage.document.words[index]
    readings = [r for r in cholito_readings(passage.words[index]) if r.verb.lemma == lemma]
    if typed != passage.words[index]:
        cells = [reading.cell for reading in sadhu_readings(typed)]
        return [reading for reading in readings if reading.cell in cells] or readings
    tenses = [reading.cell.tense for reading in readings]
    if tenses == ["present", "participle"]:
        odds = log_odds("finite", passage, index, "") + 3 * max(passage.register.around[index], 0)
        if abs(odds) > _SURE:
            return [readings[0] if odds > 0 else readings[1]]
    # হন and দেন are the plain present; করো is far more often an order than the future করো.
    if tenses[:1] == ["present"] and "participle" not in tenses:
        return readings[:1] if readings[0].cell.person != "honorific" else readings
    return readings


def conjugate(equivalent: str, shape: Reading, following: str, *, negated: bool) -> str | None:
    """`equivalent` in the cell of `shape`; `negated` puts না before its verb."""
    verb = find_verb(equivalent)
    if verb is None:
        return None
    *head, last = shape._replace(verb=verb).cholito.split()
    is_compound = any(r.cell.tense == "participle" for r in cholito_readings("".join(head[-1:])))
    if is_compound and verb.lemma.split()[-1] in _VECTORS:
        has_vector = any(reading.verb.lemma in _VECTORS for reading in cholito_readings(following))
        if shape.cell.tense == "participle" and (has_vector or following.startswith("আছ")):
            *head, last = head
            last += shape.clitic
    return " ".join([*head, "না", last] if negated else [*head, last])
