"""The simplifier: register first, then hard words, until nothing is left to change."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from shohoj.language.lexicon import Entry
from shohoj.readability.readers import Reader
from shohoj.simplification.composition import compose, place_suggestions
from shohoj.simplification.guards import KeepList
from shohoj.simplification.hard_words import hard_words
from shohoj.simplification.modernize import modernize
from shohoj.simplification.passage import Change, Passage
from shohoj.simplification.results import Edit, Simplification, apply_edits
from shohoj.simplification.rewording import Region
from shohoj.simplification.splits import suggest_splits
from shohoj.text.document import Document, segment
from shohoj.text.units import is_bangla

NO_BANGLA = "no Bangla found, so there is nothing to simplify"

# An edit changes its neighbours' context, so a later round may find more. Real text needs two.
_MOST_ROUNDS = 6
_REACH = 800  # characters; more than any rule looks across
_SENSES_IN_A_GLOSS = 2


@dataclass(frozen=True, kw_only=True)
class Simplifier:
    reader: Reader
    register_only: bool = False
    region: Region = "bd"
    gloss: bool = False
    lexicon: tuple[Entry, ...] = ()
    keep: tuple[str, ...] = ()
    model: Callable[[Document], Iterable[Edit]] | None = None  # edits in place of the rules'

    def simplify(self, text: str) -> Simplification:
        document = segment(text)
        if not any(map(is_bangla, document.forms)):
            return Simplification(text, (), (), (NO_BANGLA,), text, self.reader)
        passage = Passage(document)
        suggestions: list[Edit] = []
        if self.model:
            edits = self._from_model(passage, self.model)
        elif self.gloss:
            edits = self._glosses(passage)
        else:
            edits, suggestions = self._rewrite(passage)
        simpler = apply_edits(text, edits)
        return Simplification(simpler, tuple(edits), tuple(suggestions), (), text, self.reader)

    def _rewrite(self, passage: Passage) -> tuple[list[Edit], list[Edit]]:
        text = passage.document.text
        changes, offers = self._changes(passage, offers=True)
        suggestions = list(map(passage.edit, offers))
        if not self.register_only:
            suggestions += suggest_splits(passage, self.reader.grade)
        edits = more = list(map(passage.edit, changes))
        current = text
        for later_round in range(_MOST_ROUNDS):
            if not more:
                break
            current = apply_edits(current, more)
            stretches = _stretches_around(more, current) if later_round else [(0, len(current))]
            more = [edit for span in stretches for edit in self._edits_in(current, *span)]
            edits = compose(text, edits, more) if more else edits
        edits = [edit for edit in edits if edit.replacement != edit.original]
        return place_suggestions(edits, suggestions)

    def _edits_in(self, text: str, start: int, end: int) -> Iterator[Edit]:
        """The edits of `text[start:end]`, which is read with the lines around it."""
        begin = text.rfind("\n", 0, max(start - _REACH, 0)) + 1
        stop = text.find("\n", end + _REACH)
        passage = Passage(segment(text[begin : stop if stop > 0 else len(text)]))
        for edit in map(passage.edit, self._changes(passage, offers=False)[0]):
            if start <= begin + edit.start < end:
                yield replace(edit, start=begin + edit.start, end=begin + edit.end)

    def _changes(self, passage: Passage, *, offers: bool) -> tuple[list[Change], list[Change]]:
        """What to change, in order, and what only to offer."""
        kept = KeepList(self.keep).find(passage)
        found = modernize(passage, kept, formal_too=not self.register_only)
        changes = {change.first: change for change in found if change.text is not None}
        offered = [change for change in found if change.text is None]
        if not self.register_only:
            finder = hard_words(self.lexicon, self.reader.grade, self.region)
            for change in finder.find(passage, kept, offers=offers):
                if change.text is None:
                    offered.append(change)
                else:
                    _absorb(changes, change, passage)
        return sorted(changes.values()), offered

    def _glosses(self, passage: Passage) -> list[Edit]:
        changes, offers = self._changes(passage, offers=True)
        gaps, edits, reach = passage.document.gaps, [], -1
        bracketed = passage.bracketed()
        for change in sorted(changes + offers, key=lambda change: change.first):
            if change.kind != "word" and not (self.register_only and change.text):
                continue
            if change.first <= reach or change.first in bracketed:
                continue
            reach = change.last
            if not gaps[change.last + 1].lstrip(" ").startswith("("):
                meaning = change.text or " / ".join(change.alternatives[:_SENSES_IN_A_GLOSS])
                edit = passage.edit(change)
                glossed = f"{edit.original} ({passage.retype(meaning)})"
                edits.append(replace(edit, replacement=glossed, kind="gloss", alternatives=()))
        return edits

    def _from_model(
        self, passage: Passage, model: Callable[[Document], Iterable[Edit]]
    ) -> list[Edit]:
        document = passage.document
        kept = {document.starts.item(index) for index in KeepList(self.keep).find(passage)}
        return [
            edit
            for edit in model(document)
            if edit.start not in kept and not (self.register_only and edit.kind == "word")
        ]


def _absorb(changes: dict[int, Change], change: Change, passage: Passage) -> None:
    """Put a word change in place of the register changes under it, which stay on offer."""
    before = changes.get(change.first - 1)
    if before and before.last >= change.first:
        return
    under = [changes[index] for index in range(change.first, change.last + 1) if index in changes]
    last = max([change.last, *(other.last for other in under)])
    for other in under:
        del changes[other.first]
    rest = "".join(" " + word for word in passage.words[change.last + 1 : last + 1] if word)
    alternatives = [other + rest for other in change.alternatives]
    if under:
        alternatives.append(" ".join(filter(None, passage.words[change.first : last + 1])))
    text = f"{change.text}{rest}"
    changes[change.first] = Change(change.first, last, text, "word", tuple(alternatives))


def _stretches_around(edits: list[Edit], text: str) -> list[tuple[int, int]]:
    """The runs of whole lines of the edited `text` that `edits` can have influenced."""
    stretches: list[tuple[int, int]] = []
    shift = 0
    for edit in edits:
        position = edit.start + shift
        shift += len(edit.replacement) - len(edit.original)
        if stretches and position + _REACH < stretches[-1][1]:
            continue
        start = max(position - _REACH, 0)
        if stretches and start <= stretches[-1][1] + _REACH:
            start = stretches.pop()[0]
        stop = text.find("\n", position + _REACH)
        stretches.append((start, stop if stop > 0 else len(text) + 2 * _REACH))
    return stretches
