"""Scoring any simplifier's edits against the labelled sentences."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from shohoj.simplification.results import Edit, apply_edits
from shohoj.text.document import segment
from shohoj.training.sari import Sari, sari
from shohoj.training.simplifier_labels import HARD_WORD, NEEDED, OPTIONAL, Label, LabelledSentence

System = Callable[[str], Iterable[Edit]]


class Place(NamedTuple):
    """A stretch of a sentence where labels or edits overlap, and what became of it."""

    start: int
    end: int
    labels: list[Label]
    edits: list[Edit]
    output: str
    is_acceptable: bool  # every needed register edit is made, and nothing unlabelled
    is_simplified: bool  # and every hard word is replaced


class Scores(NamedTuple):
    precision: float | None
    recall: float
    hard_words: float
    damaged: float
    exact_sentences: float
    word_accuracy: float
    sari: Sari


def score(system: System, sentences: Sequence[LabelledSentence], *, hard_words: bool) -> Scores:
    """With `hard_words`, a sentence needs its hard words replaced as well as its register."""
    count: Counter[str] = Counter()
    triples = []
    for sentence in sentences:
        found = list(places(sentence, system(sentence.context)))
        source = _words(sentence.context[sentence.start : sentence.end])
        count.update(words=len(source), others=len(source), sentences=1)
        wrong_before = count["wrong words"]
        for place in found:
            size = len(_words(sentence.context[place.start : place.end]))
            kinds = [label.kind for label in place.labels]
            is_right = place.is_simplified if hard_words else place.is_acceptable
            needed = NEEDED in kinds or (hard_words and HARD_WORD in kinds)
            count["edits"] += len(place.edits)
            count["right edits"] += len(place.edits) * place.is_acceptable
            count["needed"] += needed
            count["done"] += needed and is_right
            count["hard"] += kinds.count(HARD_WORD)
            count["replaced"] += kinds.count(HARD_WORD) * place.is_simplified
            count["others"] -= size * needed
            count["damaged"] += size * (not needed and not is_right)
            count["wrong words"] += size * (not is_right)
        count["exact"] += count["wrong words"] == wrong_before
        output = _rewritten(sentence, [edit for place in found for edit in place.edits])
        triples.append((source, output, _references(sentence, hard_words=hard_words)))
    return Scores(
        count["right edits"] / count["edits"] if count["edits"] else None,
        count["done"] / max(count["needed"], 1),
        count["replaced"] / max(count["hard"], 1),
        count["damaged"] / count["others"],
        count["exact"] / count["sentences"],
        1 - count["wrong words"] / count["words"],
        sari(triples),
    )


def places(sentence: LabelledSentence, edits: Iterable[Edit]) -> Iterator[Place]:
    inside = [edit for edit in edits if sentence.start <= edit.start and edit.end <= sentence.end]
    groups: list[list[Label | Edit]] = []
    items: list[Label | Edit] = [*sentence.labels, *inside]
    for item in sorted(items, key=lambda item: item.start):
        if not groups or item.start >= max(other.end for other in groups[-1]):
            groups.append([])
        groups[-1].append(item)
    for group in groups:
        start, end = group[0].start, max(item.end for item in group)
        labels = [item for item in group if isinstance(item, Label)]
        made = [item for item in group if isinstance(item, Edit)]
        output = apply_edits(sentence.context[:end], made)[start:]
        verdicts = (
            _fold(output) in map(_fold, _outputs(sentence.context, start, end, labels, required))
            for required in ({NEEDED}, {NEEDED, HARD_WORD})
        )
        yield Place(start, end, labels, made, output, *verdicts)


def _outputs(
    text: str, start: int, end: int, labels: list[Label], required: set[str]
) -> Iterator[str]:
    """Every rewriting of `text[start:end]` that leaves no label of a `required` kind unmet."""
    ahead = [label for label in labels if label.start >= start]
    unmet = [label for label in ahead if label.kind in required]
    if not unmet:
        yield text[start:end]
    for label in ahead:
        if not any(_is_passed_over(other, label) for other in unmet):
            for rest in _outputs(text, label.end, end, labels, required):
                yield from (text[start : label.start] + new + rest for new in label.replacements)


def _is_passed_over(unmet: Label, chosen: Label) -> bool:
    if unmet.end <= chosen.start:
        return True
    # A register edit inside a hard phrase does not simplify it.
    return unmet.kind == HARD_WORD != chosen.kind and unmet.start < chosen.end


def _references(sentence: LabelledSentence, *, hard_words: bool) -> list[list[str]]:
    """With and without the optional edits, by the first and by the last choice of each label."""
    references = []
    for choice in (0, -1):
        for optional in ((), (OPTIONAL,)):
            kinds = (HARD_WORD,) * hard_words + (NEEDED, *optional)
            edits: list[Edit] = []
            for kind in kinds:
                for label in sentence.labels:
                    free = all(e.end <= label.start or label.end <= e.start for e in edits)
                    if label.kind == kind and free:
                        new = label.replacements[choice]
                        edits.append(Edit(label.start, label.end, "", new, "word"))
            references.append(_rewritten(sentence, sorted(edits, key=lambda edit: edit.start)))
    return references


def _rewritten(sentence: LabelledSentence, edits: list[Edit]) -> list[str]:
    return _words(apply_edits(sentence.context[: sentence.end], edits)[sentence.start :])


def _words(text: str) -> list[str]:
    return segment(text).words


def _fold(text: str) -> str:
    """Spacing and hyphens are left to taste: তা-ই, সব সময়."""
    return "".join(_words(text)).replace("-", "")
