"""How well the `graded` model does on books it has never seen, and whether its guarantees hold."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from shohoj.readability.difficulty import complex_mask, rounded, shipped_model
from shohoj.readability.readers import DEFAULT_READER, named_reader
from shohoj.readability.wording import Floats, Wording
from shohoj.rewriting import simplify
from shohoj.text.document import segment
from shohoj.text.normalization import normalize
from shohoj.training.books import FOLDS, Book
from shohoj.training.corpora import classics, locate, read_text
from shohoj.training.figures import Table
from shohoj.training.graded_model import STORY_SUBJECTS, GradedTask
from shohoj.training.ngram_design import as_document

Chooser = Callable[[Book], bool]


def _is_early(book: Book) -> bool:
    return book.shelf == "picture book" or book.grade in (1, 2)


def _is_upper(book: Book) -> bool:
    return book.grade == 9.5


_CONTRASTS: Sequence[tuple[str, Chooser, Chooser]] = (
    ("Early readers against classes 9-10", _is_early, _is_upper),
    (
        "The same, without the stories of classes 9-10",
        _is_early,
        lambda book: _is_upper(book) and book.subject not in STORY_SUBJECTS,
    ),
    (
        "Picture books against class 9-10 social studies",
        lambda book: book.shelf == "picture book",
        lambda book: _is_upper(book) and book.subject in ("civics", "history", "economics"),
    ),
    (
        "Textbooks of classes 1-4 against classes 9-10",
        lambda book: book.grade in (1, 2, 3, 4),
        _is_upper,
    ),
)


def evaluate(data: Path, task: GradedTask, seed: int) -> list[Table]:
    books = [book for sample in task.samples for book in sample.books]
    wordings = [task.wording(fold) for fold in range(FOLDS)]
    found = np.concatenate([task.fit((f,)).judge(wording) for f, wording in enumerate(wordings)])
    lengths = np.vstack([_lengths(wording) for wording in wordings])
    rows = []
    for name, is_easy, is_hard in _CONTRASTS:
        easy, hard = (np.array([choose(book) for book in books]) for choose in (is_easy, is_hard))
        chosen = easy | hard
        baseline = (
            LogisticRegression().fit(lengths[chosen], hard[chosen]).decision_function(lengths)
        )
        scores = (roc_auc_score(hard[chosen], by[chosen]) for by in (found, baseline))
        rows.append((name, easy.sum(), hard.sum(), *scores))
    header = ("Sentences", "Easy", "Hard", "AUC", "AUC of sentence and word length")
    return [
        Table("Sentence difficulty, whole books and subjects left out", header, rows),
        _simple_shares(books, found),
        Table("Guarantees", ("Change", "Sentences", "Share"), [*_names(data, seed), _sadhu(data)]),
    ]


def _lengths(wording: Wording) -> Floats:
    words = np.maximum(wording.measures.words, 1)
    characters = np.bincount(wording.sentence_ids, wording.characters[wording.word_ids], len(words))
    return np.column_stack((np.log(words), characters / words))


def _simple_shares(books: Sequence[Book], found: NDArray[np.float64]) -> Table:
    readers = [named_reader(name) for name in ("class-2", "class-5", "class-9", "adult")]
    names = np.array([book.audience for book in books])
    order = dict.fromkeys(book.audience for book in sorted(set(books), key=Book.order))
    rows = [
        (name, *(f"{np.mean(found[names == name] <= reader.threshold):.0%}" for reader in readers))
        for name in order
    ]
    return Table("Held-out sentences called simple", ("Books", *(r.name for r in readers)), rows)


def _names(data: Path, seed: int) -> list[Sequence[object]]:
    """Swap one word of a person's name for one of another, in news that people have tagged."""
    lines = normalize(read_text(locate(data, "ner-rifat1493/test_data.txt"))).splitlines()
    sentences: list[list[list[str]]] = [[]]
    for line in lines:
        if len(fields := line.split()) == 2:
            sentences[-1].append(fields)
        elif not fields:
            sentences.append([])
    names = sorted({word for rows in sentences for word, tag in rows if tag == "B-PER"})
    random = np.random.default_rng(seed)
    before, after = [], []
    for rows in sentences:
        words, tags = [word for word, _ in rows], [tag for _, tag in rows]
        if "B-PER" in tags:
            for name in random.choice(names, 5):
                place = tags.index("B-PER")
                before.append(" ".join(words))
                after.append(" ".join([*words[:place], name, *words[place + 1 :]]))
    reader, model = named_reader(DEFAULT_READER), shipped_model("graded")
    labels = [complex_mask(as_document(version), reader, model) for version in (before, after)]
    return [("Labels changed by another name", len(before), np.mean(labels[0] != labels[1]))]


def _sadhu(data: Path) -> Sequence[object]:
    before: list[str] = []
    after: list[str] = []
    for book in classics(data):
        if book.is_held_out and book.register == "sadhu":
            text = book.read()
            document, edits = segment(text), simplify(text, register_only=True).edits
            owners = np.searchsorted(
                document.sentence_ends, [edit.start for edit in edits], "right"
            )
            changed: dict[int, str] = {}
            for sentence, edit in reversed(list(zip(owners.tolist(), edits, strict=True))):
                start, end = document.sentence_starts[sentence], document.sentence_ends[sentence]
                old = changed.get(sentence, text[start:end])
                changed[sentence] = (
                    old[: edit.start - start] + edit.replacement + old[edit.end - start :]
                )
            before += [
                text[document.sentence_starts[s] : document.sentence_ends[s]] for s in changed
            ]
            after += changed.values()
    sadhu, cholito = (
        rounded(shipped_model("graded").difficulty(as_document(v))) for v in (before, after)
    )
    easier = sadhu < cholito
    return "Sadhu easier than its cholito version", len(before), f"{easier.sum()} sentences"
