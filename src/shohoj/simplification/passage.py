"""A document being rewritten word by word."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shohoj.language.register import RegisterMap
from shohoj.language.sadhu import modern_form
from shohoj.simplification.results import Edit, EditKind
from shohoj.text.document import Document, pick
from shohoj.text.normalization import NUKTA, is_precomposed, precompose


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
        self.words = pick(self._modern_forms, document.word_ids)
        self._is_precomposed = is_precomposed(document.text)
        spaces = {gap for gap in set(document.gaps) if gap.isspace()}
        joined = np.fromiter(map(spaces.__contains__, document.gaps), bool, len(document.gaps))
        joined[document.bounds] = False
        self._joined: list[bool] = [*joined.tolist(), False]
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
        return self.words[index - 1] if self._joined[index] else ""

    def after(self, index: int) -> str:
        return self.words[index + 1] if self._joined[index + 1] else ""

    def edit(self, change: Change) -> Edit:
        start = self.document.starts.item(change.first)
        end = self.document.ends.item(change.last)
        original = self.document.text[start:end]
        replacement = original if change.text is None else self.retype(change.text)
        alternatives = change.alternatives and tuple(map(self.retype, change.alternatives))
        return Edit(start, end, original, replacement, change.kind, alternatives)

    def retype(self, new_text: str) -> str:
        """With ড় ঢ় য় typed as the document types them, so that searching the result works."""
        return precompose(new_text) if self._is_precomposed and NUKTA in new_text else new_text
