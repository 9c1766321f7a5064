"""Every figure of `shohoj evaluate simplifier`."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from shohoj.language.lexicon import Use, shipped_lexicon
from shohoj.language.sadhu import modern_form
from shohoj.language.verbs import cholito_readings
from shohoj.simplification.results import Simplification
from shohoj.text.document import segment
from shohoj.text.tables import read_table
from shohoj.training.corpora import classics, locate, read_text, textbooks
from shohoj.training.figures import Table
from shohoj.training.simplifier_evaluation import System, score
from shohoj.training.simplifier_labels import Split, labelled_sentences, surroundings

Simplify = Callable[..., Simplification]

_HEADER = ("System", "Precision", "Recall", "Damaged", "Exact sentences", "Word accuracy")
_SARI = ("SARI", "add", "keep", "delete")


def labelled_tables(
    simplify: Simplify, data: Path, split: Split, model: Path | None = None
) -> list[Table]:
    """The default simplifier beside doing nothing, and beside a neural `model` if given."""
    sentences = labelled_sentences(data, split)
    tables = []
    for hard_words, task in ((False, "Register"), (True, "Register and hard words")):
        shohoj = partial(simplify, register_only=not hard_words)
        systems: list[tuple[str, System]] = [
            ("Do nothing", lambda _: ()),
            ("Shohoj", _edits_of(shohoj)),
        ]
        if model is not None:
            systems.append((model.resolve().name, _edits_of(partial(shohoj, model=model))))
        rows: list[list[object]] = []
        for name, system in systems:
            found = score(system, sentences, hard_words=hard_words)
            shares = [found.precision, found.recall, found.damaged, found.exact_sentences]
            shares += [found.word_accuracy] + [found.hard_words] * hard_words
            sari = (f"{value:.1f}" for value in (found.sari.score, *found.sari))
            rows.append([name, *map(_percent, shares), *sari])
        header = (*_HEADER, *["Hard words"] * hard_words, *_SARI)
        tables.append(Table(f"{task}: {len(sentences)} {split} sentences", header, rows))
    return tables


def judged_table(simplify: Simplify, data: Path) -> Table:
    """The verdicts on a sample. A mistake still counts once mended, or mending would flatter it."""
    books = {book.title: book.read() for book in classics(data) if book.is_held_out}
    rows = read_table("evaluation/judgements.tsv")
    verdicts, made = Counter(verdict for *_, verdict in rows), 0
    for title, start, length, replacement, _ in rows:
        context, shift = surroundings(books[title], int(start), int(start) + int(length))
        judged = (int(start) - shift, segment(replacement).words)
        edits = simplify(context).edits
        made += any((edit.start, segment(edit.replacement).words) == judged for edit in edits)
    shares = (1 - verdicts["wrong"] / len(rows), verdicts["right"] / len(rows))
    return Table(
        "Sampled replacements in the held-out books, model-judged",
        ("Judged", "Still made", "Meaning kept", "Meaning kept and natural"),
        [(len(rows), made, *map(_percent, shares))],
    )


def whole_text_tables(simplify: Simplify, data: Path) -> list[Table]:
    news = read_text(locate(data, "ner-banglakit/main.jsonl")).strip().split("\n")
    modern = {
        "News": "\n".join(json.loads(line)[0] for line in news),
        "Class 8 textbooks, without Bangla literature and grammar": "\n\n".join(
            chapter
            for book in textbooks(data)
            if book.grade == 8 and "bangla" not in book.subject
            for chapter in book.chapters()
        ),
    }
    changed = []
    for name, text in modern.items():
        words, edits = segment(text).word_count, simplify(text, register_only=True).edits
        changed.append((name, words, len(edits), _percent(len(edits) / words, 3)))
    twice = []
    for book in classics(data):
        if book.is_held_out:
            once = simplify(book.read())
            replaced = sum(edit.kind == "word" for edit in once.edits)
            twice.append((book.title, len(once.edits), replaced, len(simplify(once.text).edits)))
    return [
        Table("Modern text, register only", ("Text", "Words", "Edits", "Share"), changed),
        Table("Held-out books", ("Book", "Edits", "Hard words", "Edits on a second run"), twice),
    ]


def lexicon_table(data: Path) -> Table:
    """The lexicon's size, and how many of its forms occur in the corpora."""
    lexicon = shipped_lexicon()
    texts = [book.read() for book in classics(data)]
    texts += ["\n\n".join(book.chapters()) for book in textbooks(data)]
    heads = {word.split()[0] for word in lexicon.entries if " " in word}
    forms: set[str] = set()
    pairs: set[tuple[str, str]] = set()
    for document in map(segment, texts):
        forms.update(document.forms)
        words = document.words
        pairs.update(pair for pair in pairwise(words) if pair[0] in heads)
    entries = [lexicon.find(modern_form(form)) for form in forms]
    for head, verb in pairs:
        for reading in cholito_readings(modern_form(verb))[:1]:
            entries.append(lexicon.entries.get(f"{head} {reading.verb.lemma}"))
    rows = [
        (name, sum(e.use != Use.SUGGEST for e in found), len(found))
        for name, found in (
            ("Lemmas and phrases", list(lexicon.entries.values())),
            ("Their forms in the corpora", list(filter(None, entries))),
        )
    ]
    return Table("The lexicon", ("", "Replaced where safe", "With those only suggested"), rows)


def _edits_of(simplify: Simplify) -> System:
    return lambda text: simplify(text).edits


def _percent(share: float | None, digits: int = 2) -> str | None:
    return None if share is None else f"{share:.{digits}%}"
