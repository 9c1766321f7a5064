"""Training pairs for the simplifiers: each word of a sentence beside what it should become."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

from shohoj.neural.rewrites import JOIN, PLAIN
from shohoj.readability.readers import DEFAULT_READER, Reader, load_reader
from shohoj.simplification.results import Edit
from shohoj.simplification.simplifier import Simplifier
from shohoj.text.document import segment
from shohoj.text.normalization import normalize
from shohoj.text.tables import read_table
from shohoj.training.archaize import archaize
from shohoj.training.corpora import classics

Pair = tuple[list[str], list[str]]
Pairing = Callable[[str], tuple[str, Iterable[Edit]]]

_LINES_IN_A_PASSAGE = 20
_MAX_WORDS = 30
_ENOUGH_EXAMPLES = 2
_ORDINARY_SHARE = 0.25
_CHOLITO_SHARE = 0.12
_NEGATION = "নি"


def pretraining_pairs(data: Path, count: int, seed: int) -> list[Pair]:
    """Real cholito as the answer, and the same text turned back into sadhu as the question."""
    return _select(_pairs(data, "cholito", archaize, seed), count, seed)


def fine_tuning_pairs(data: Path, count: int, seed: int) -> list[Pair]:
    """Real sadhu as the rules simplify it, and some real cholito, whose register must stay."""
    cholito = (
        (words, targets)
        for words, targets in _pairs(data, "cholito", _by_the_rules, seed)
        if all(new == old or new.startswith(PLAIN) for old, new in zip(words, targets, strict=True))
    )
    modern = list(islice(cholito, int(count * _CHOLITO_SHARE)))
    return _select(_pairs(data, "sadhu", _by_the_rules, seed), count - len(modern), seed) + modern


def _by_the_rules(text: str) -> tuple[str, list[Edit]]:
    """The register edits, and plain words for single words that need no such edit.

    Leaving out the plain words then gives exactly the register edits.
    """
    converter = Simplifier(reader=Reader("adult", 13), register_only=True)
    edits = list(converter.simplify(text).edits)
    taken = {at for edit in edits for at in range(edit.start, edit.end)}
    for edit in Simplifier(reader=load_reader(DEFAULT_READER)).simplify(text).edits:
        is_free = edit.kind == "word" and taken.isdisjoint(range(edit.start, edit.end))
        if is_free and segment(edit.original).word_count == 1:
            edits.append(replace(edit, replacement=PLAIN + edit.replacement))
    return text, edits


def align(text: str, edits: Iterable[Edit]) -> Iterator[Pair]:
    """The sentences of `text` whose edits can be told word by word."""
    document = segment(text)
    starts = {start: index for index, start in enumerate(document.starts.tolist())}
    targets = list(document.words)
    for edit in edits:
        first, new = starts[edit.start], normalize(edit.replacement)
        if edit.end == document.ends[first]:
            targets[first] = new
        elif edit.end != document.ends[first + 1]:
            targets[first] = ""
        elif " " not in new and new.endswith(_NEGATION):
            targets[first : first + 2] = new.removesuffix(_NEGATION), JOIN + _NEGATION
        else:
            targets[first], _, targets[first + 1] = new.rpartition(" ")
    for start, end in pairwise(document.bounds.tolist()):
        if end - start <= _MAX_WORDS and all(targets[start:end]):
            yield document.words[start:end], targets[start:end]


def _pairs(data: Path, register: str, pairing: Pairing, seed: int) -> Iterator[Pair]:
    """From passages in random order, and never from a book that has a labelled sentence."""
    labelled = {row[1] for row in read_table("evaluation/sentences.tsv")}
    passages = []
    for book in classics(data):
        is_spared = book.is_verse or book.is_held_out or book.title in labelled
        if book.register == register and not is_spared:
            lines = book.read().split("\n")
            steps = range(0, len(lines), _LINES_IN_A_PASSAGE)
            passages += ["\n".join(lines[start : start + _LINES_IN_A_PASSAGE]) for start in steps]
    random.Random(seed).shuffle(passages)
    for passage in passages:
        yield from align(*pairing(passage))


def _select(pairs: Iterable[Pair], count: int, seed: int) -> list[Pair]:
    """Every sentence with a change that is still new, and a share of the others."""
    chance = random.Random(seed)
    seen: Counter[tuple[str, str]] = Counter()
    chosen: list[Pair] = []
    for words, targets in pairs:
        changes = [pair for pair in zip(words, targets, strict=True) if pair[0] != pair[1]]
        is_new = any(seen[change] < _ENOUGH_EXAMPLES for change in changes)
        if is_new or chance.random() < _ORDINARY_SHARE:
            seen.update(changes)
            chosen.append((words, targets))
            if len(chosen) >= count:
                break
    return chosen
