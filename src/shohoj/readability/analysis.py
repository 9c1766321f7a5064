"""The main job: from a text to its report."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from shohoj.language.entities import name_mask
from shohoj.language.register import RegisterMap
from shohoj.language.vocabulary import Kind
from shohoj.readability.difficulty import (
    DEFAULT_MODEL,
    SentenceModel,
    is_complex,
    load_model,
    rounded,
)
from shohoj.readability.easy_words import EasyWords
from shohoj.readability.formulas import POLYSYLLABLE
from shohoj.readability.level import shipped_level_model
from shohoj.readability.linear import LinearModel
from shohoj.readability.readers import DEFAULT_READER, Reader, load_reader
from shohoj.readability.reasons import find_reasons, hard_word_mask, word_spans
from shohoj.readability.results import Report, Sentence
from shohoj.readability.summary import summarize
from shohoj.readability.tally import Tally
from shohoj.readability.wording import read_wording
from shohoj.records import Span
from shohoj.text.document import Document, segment
from shohoj.text.syllables import count_syllables
from shohoj.text.units import is_bangla


def analyze(
    text: str,
    *,
    reader: str | os.PathLike[str] = DEFAULT_READER,
    model: str | os.PathLike[str] = DEFAULT_MODEL,
    easy_words: Iterable[str] | None = None,
) -> Report:
    """Tell who can read `text`, and which of its sentences and words are hard for `reader`.

    `reader` is "class-N", "age-N", "adult" or a profile's path. `model` is "graded", "paper" or a
    trained model's path. `easy_words` replaces the word list of the Dale-Chall formula.
    """
    listed = None if easy_words is None else EasyWords(easy_words)
    return Analysis(segment(text), load_reader(reader), load_model(model), listed).report()


class Analysis:
    """One document for one reader. Each part is computed when first asked for."""

    def __init__(
        self,
        document: Document,
        reader: Reader,
        model: SentenceModel,
        easy_words: EasyWords | None = None,
    ) -> None:
        self.document, self.reader, self.model = document, reader, model
        self._easy_words = easy_words
        self._wording = read_wording(document)

    def report(self) -> Report:
        summary = summarize(self.tally, self.reader)
        stray = self.registers.spans("cholito" if summary.register.dominant == "sadhu" else "sadhu")
        profile, grade = self.reader.profile, summary.level.grade
        return Report(
            reader=self.reader.name,
            model=self.model.name,
            counts=summary.counts,
            formulas=summary.formulas,
            sentences=self.sentences,
            score=summary.score,
            rating=summary.rating,
            level=summary.level,
            register=replace(summary.register, spans=stray),
            hard_words=self.hard_words,
            warnings=summary.warnings,
            group_rating=profile.rate(self.document, grade) if profile and grade else None,
        )

    @cached_property
    def registers(self) -> RegisterMap:
        return RegisterMap(self.document)

    @cached_property
    def difficulty(self) -> NDArray[np.float64]:
        if isinstance(self.model, LinearModel) and not self.model.is_literal:
            return self.model.judge(self._wording)
        return self.model.difficulty(self.document)

    @cached_property
    def is_complex(self) -> NDArray[np.bool_]:
        return is_complex(self.difficulty, self.reader)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        document, text = self.document, self.document.text
        reasons = find_reasons(
            document, self._wording, self._names, self._is_hard, self.is_complex, self.reader
        )
        columns = (document.sentence_starts, document.sentence_ends, rounded(self.difficulty))
        starts, ends, difficulties = (column.tolist() for column in columns)
        return tuple(
            Sentence(start, end, text[start:end], difficulty, "complex" if why else "simple", why)
            for start, end, difficulty, why in zip(starts, ends, difficulties, reasons, strict=True)
        )

    @cached_property
    def hard_words(self) -> tuple[Span, ...]:
        return tuple(word_spans(self.document, self._is_hard))

    @cached_property
    def tally(self) -> Tally:
        document, wording, ids = self.document, self._wording, self.document.word_ids
        entries = wording.entries
        syllables = count_syllables(document.forms)[ids]
        is_number, has_bangla = np.zeros(len(wording.forms), np.bool_), entries.kinds != Kind.OTHER
        for index in np.flatnonzero(~has_bangla).tolist():
            form = wording.forms[index]
            is_number[index], has_bangla[index] = form[0].isdigit(), is_bangla(form)
        is_number = is_number[ids]
        is_polysyllable = (syllables >= POLYSYLLABLE) & ~is_number
        narrated, spoken = (self.registers.count(spoken=spoken) for spoken in (False, True))
        return Tally(
            words=document.word_count,
            sentences=document.sentence_count,
            characters=int(wording.characters[ids].sum()),
            syllables=int(syllables.sum()),
            conjuncts=int(wording.conjuncts[ids].sum()),
            bangla_words=int(has_bangla[ids].sum()),
            unknown_words=int(((entries.kinds[ids] == Kind.UNKNOWN) & ~self._names).sum()),
            polysyllables=int(is_polysyllable.sum()),
            fog_words=int((is_polysyllable & ~self._names).sum()),
            unlisted_words=int((~self._is_easy()[ids] & ~self._names & ~is_number).sum()),
            simple_sentences=int((~self.is_complex).sum()),
            narrated_sadhu=narrated[0],
            narrated_cholito=narrated[1],
            spoken_sadhu=spoken[0],
            spoken_cholito=spoken[1],
            level_sums=shipped_level_model().sums(wording),
        )

    def _is_easy(self) -> NDArray[np.bool_]:
        wording = self._wording
        if self._easy_words:
            return self._easy_words.holds(wording.forms, wording.entries)
        return wording.vocabulary.is_easy[wording.entries.lemmas]

    @cached_property
    def _names(self) -> NDArray[np.bool_]:
        is_name = self._wording.entries.kinds[self.document.word_ids] == Kind.NAME
        names: NDArray[np.bool_] = is_name | name_mask(self.document)
        return names

    @cached_property
    def _is_hard(self) -> NDArray[np.bool_]:
        return hard_word_mask(self.document, self._wording, self._names, self.reader)
