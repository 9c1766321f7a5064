"""Chakraborty et al.'s Table 3 rebuilt, in their way of counting and in ours."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from shohoj.language.entities import name_mask
from shohoj.readability.analysis import analyze
from shohoj.readability.formulas import POLYSYLLABLE, score_formulas
from shohoj.readability.results import Formula
from shohoj.readability.tally import Tally
from shohoj.text.document import segment
from shohoj.text.normalization import normalize
from shohoj.text.syllables import count_syllables
from shohoj.training.corpora import locate, read_text
from shohoj.training.figures import Table
from shohoj.training.paper_documents import PaperDocument, paper_documents

_HEADER = ("Document", "ARI", "FE", "FK", "GF", "SMOG", "DC")
_SHOWN_WITH_DECIMAL = ("flesch_reading_ease", "dale_chall")
_RAW_WORD = re.compile("[\u0980-\u09ff\u200c\u200d]+|[A-Za-z0-9]+")


def paper_tally(text: str, easy_words: frozenset[str]) -> Tally:
    """Raw code points, a sentence for each of ।?!, and easy words matched as they are spelled."""
    words = _RAW_WORD.findall(text)
    forms = [normalize(word) for word in words]
    syllables = count_syllables(forms)
    document = segment(text)
    names = {
        word for word, is_name in zip(document.words, name_mask(document), strict=True) if is_name
    }
    polysyllables = [form for form, n in zip(forms, syllables, strict=True) if n >= POLYSYLLABLE]
    return Tally(
        words=len(words),
        bangla_words=len(words),
        sentences=sum(bool(piece.strip()) for piece in re.split("[।?!]", text)),
        characters=sum(map(len, words)),
        syllables=int(syllables.sum()),
        polysyllables=len(polysyllables),
        fog_words=sum(form not in names for form in polysyllables),
        unlisted_words=sum(form not in easy_words for form in forms),
    )


def evaluate(data: Path) -> list[Table]:
    documents = paper_documents(data)
    path = locate(
        data, "BengaliReadability/Other resources/Easy Word List/dale_chall_3396words.txt"
    )
    easy_words = frozenset(normalize(read_text(path)).split())
    theirs = [score_formulas(paper_tally(document.text, easy_words)) for document in documents]
    ours = [analyze(document.text).formulas for document in documents]
    return [
        _table("Table 3 in the paper's counting", documents, theirs),
        _table("Table 3 in Shohoj's counting", documents, ours),
    ]


def _table(
    title: str, documents: Sequence[PaperDocument], scores: Sequence[Mapping[str, Formula]]
) -> Table:
    rows: list[Sequence[object]] = []
    placed = [0] * (len(_HEADER) - 1)
    for document, formulas in zip(documents, scores, strict=True):
        cells = []
        for column, (name, formula) in enumerate(formulas.items()):
            shown, printed = _as_printed(name, formula.score), document.published[column]
            cells.append(shown if shown == _as_printed(name, printed) else f"{shown} ({printed})")
            placed[column] += document.is_placed_by(formula.ages)
        rows.append((document.name, *cells))
    return Table(title, _HEADER, [*rows, ("Placed at the right age", *placed)])


def _as_printed(name: str, score: float | None) -> str:
    if score is None:
        return "-"
    return f"{score:.1f}" if name in _SHOWN_WITH_DECIMAL else str(math.ceil(score))
