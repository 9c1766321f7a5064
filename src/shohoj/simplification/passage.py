"""A document being rewritten word by word."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shohoj.language.register import RegisterMap
from shohoj.language.sadhu import modern_form
from shohoj.simplification.results import Edit, EditKind
from shohoj.text.document import Document


class Change(NamedTuple):
    """New text for words `first` to `last`; None leaves them, and only offers alternatives."""

    first: int
    last: int
    text: str | None
    kind: EditKind
    alternatives: tuple[str, ...] = ()


class Passage:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.register = RegisterMap(document)
        self._modern_forms = [modern_form(form) for form in document.forms]
        # The words in today's forms, so that rules and models need to know one register only.
        self.words = [self._modern_forms[form] for form in document.word_ids.tolist()]
        self._sentence_ids: list[int] = document.sentence_ids.tolist()
        self._bounds: list[int] = document.bounds.tolist()

    def where(self, is_wanted: Callable[[str], object]) -> list[int]:
        """The words whose modern form is wanted, which is asked once for each distinct form."""
        wanted = np.fromiter(map(is_wanted, self._modern_forms), bool, len(self._modern_forms))
        indices: list[int] = np.flatnonzero(wanted[self.document.word_ids]).tolist()
        return indices

    def bracketed(self) -> set[int]:
        """The words in round brackets that open within their sentence."""
        inside = set()
        for index, gap in enumerate(self.document.gaps[:-1]):
            continues = index - 1 in inside and index > self.sentence(index).start
            if gap.rfind("(") > gap.rfind(")") or (continues and ")" not in gap):
                inside.add(index)
        return inside

    def sentence(self, index: int) -> range:
        """The words of the sentence that holds word `index`."""
        sentence = self._sentence_ids[index]
        return range(self._bounds[sentence], self._bounds[sentence + 1])

    def before(self, index: int) -> str:
        """The word before, if only space lies between; else an empty string."""
        return self.words[index - 1] if self._joined(index) else ""

    def after(self, index: int) -> str:
        return self.words[index + 1] if self._joined(index + 1) else ""

    def _joined(self, index: int) -> bool:
        return (
            0 < index < len(self.words)
            and self.document.gaps[index].isspace()
            and self._sentence_ids[index - 1] == self._sentence_ids[index]
        )

    def edit(self, change: Change) -> Edit:
        start = self.document.starts.item(change.first)
        end = self.document.ends.item(change.last)
        original = self.document.text[start:end]
        replacement = original if change.text is None else change.text
        return Edit(start, end, original, replacement, change.kind, change.alternatives)
