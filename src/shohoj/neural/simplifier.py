"""A trained tagger as a simplifier: from a document to edits."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

from shohoj.neural import taggers
from shohoj.neural.folders import kept_loaded, open_model
from shohoj.neural.rewrites import JOIN, PLAIN
from shohoj.simplification.results import Edit, EditKind
from shohoj.text.document import Document
from shohoj.text.normalization import is_precomposed, precompose

# A long sentence is read in windows, each with a few words of context on both sides.
_WINDOW, _CONTEXT = 32, 5
_WINDOWS_AT_ONCE = 2048
_ALTERNATIVE_FROM = 0.2


@dataclass(frozen=True)
class NeuralSimplifier:
    tagger: taggers.Tagger

    def edits(self, document: Document) -> list[Edit]:
        words = document.words
        retype = precompose if is_precomposed(document.text) else str
        ranked = dict(self._changes(document))
        edits: list[Edit] = []
        for index in sorted(ranked):
            best, *others = ranked[index]
            first, others = index, [other for other in others if not other.startswith(JOIN)]
            if best.startswith(JOIN):
                opens = index == document.bounds[document.sentence_ids[index]]
                if opens or not document.gaps[index].isspace() or _joins(ranked.get(index - 1)):
                    continue
                first, others = index - 1, []
                before = edits.pop().replacement if first in ranked else words[first]
                best = before + best.removeprefix(JOIN)
            span = document.span(first, index)
            kind: EditKind = "word" if best.startswith(PLAIN) else "register"
            best, *others = (
                retype(result.removeprefix(PLAIN))
                for result in (best, *(other for other in others if other != words[index]))
            )
            edits.append(Edit(span.start, span.end, span.text, best, kind, tuple(others)))
        return edits

    def _changes(self, document: Document) -> Iterator[tuple[int, list[str]]]:
        """Each word that changes, with its likely results, best first."""
        words, windows = document.words, _windows(document)
        while chunk := list(islice(windows, _WINDOWS_AT_ONCE)):
            readings = self.tagger.prepare([words[seen.start : seen.stop] for seen, _ in chunk])
            samples = [(reading.inputs, reading.choices) for reading in readings]
            for number, chances in self.tagger.predict(samples):
                (seen, decided), reading = chunk[number], readings[number]
                for index, at, results in zip(
                    seen, reading.positions, reading.results, strict=False
                ):
                    if index in decided and chances[at].argmax():
                        best, *others = (-chances[at]).argsort()
                        likely = [best, *(n for n in others if chances[at, n] > _ALTERNATIVE_FROM)]
                        yield index, [results[n] for n in likely]


@kept_loaded
def load_simplifier(folder: Path) -> NeuralSimplifier:
    with open_model(folder, taggers.KINDS, "simplifier") as card:
        return NeuralSimplifier(taggers.load(folder, card.kind, card.settings))


def _joins(results: list[str] | None) -> bool:
    return results is not None and results[0].startswith(JOIN)


def _windows(document: Document) -> Iterator[tuple[range, range]]:
    """The words that the network sees, and those among them that it decides."""
    for start, end in pairwise(document.bounds.tolist()):
        for first in range(start, end, _WINDOW):
            seen = range(max(start, first - _CONTEXT), min(end, first + _WINDOW + _CONTEXT))
            yield seen, range(first, first + _WINDOW)
