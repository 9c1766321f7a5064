"""The two corpora of news with entities, split into training and held-out text."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np
import regex

from shohoj.language.entities import KINDS
from shohoj.language.tagger import Join, joins
from shohoj.text.document import Document, Ints
from shohoj.text.normalization import normalize
from shohoj.training.corpora import locate, read_text
from shohoj.training.tagging.annotated import TaggedSentence, align, read_columns
from shohoj.training.tagging.word_lists import stems, word_groups

_KINDS = {
    "PER": "person",
    "PERSON": "person",
    "LOC": "place",
    "GPE": "place",
    "ORG": "organisation",
}
_TOKEN = regex.compile(r"[\w\u200c\u200d]+|\S")
_HELD_OUT_SHARE = 0.2
_STRETCH, _LABELLED_SHARE = 21, 0.75


@dataclass(frozen=True)
class News:
    train: list[TaggedSentence]
    held_out: dict[str, list[TaggedSentence]]  # by corpus


def load_news(data: Path) -> News:
    banglakit = _fully_labelled(_banglakit(data))
    # Its sentences stand in the order of their articles, so one cut keeps articles apart.
    cut = round(len(banglakit) * (1 - _HELD_OUT_SHARE))
    held_out = {
        "Bengali-NER": read_columns(locate(data, "ner-rifat1493/test_data.txt")),
        "banglakit": banglakit[cut:],
    }
    seen = {_letters(sentence) for part in held_out.values() for sentence in part}
    train = read_columns(locate(data, "ner-rifat1493/train_data.txt")) + banglakit[:cut]
    return News([sentence for sentence in train if _letters(sentence) not in seen], held_out)


def _banglakit(data: Path) -> list[TaggedSentence]:
    """The file gives tags but no tokens; a sentence whose tokens we can't match is left out."""
    lines = read_text(locate(data, "ner-banglakit/main.jsonl")).split("\n")
    rows = ((_TOKEN.findall(text), tags) for text, tags in map(json.loads, filter(None, lines)))
    return [
        list(zip(tokens, tags, strict=True)) for tokens, tags in rows if len(tokens) == len(tags)
    ]


def _fully_labelled(sentences: list[TaggedSentence]) -> list[TaggedSentence]:
    """Long stretches of banglakit leave their names unlabelled, which well-known names reveal."""
    names = word_groups("names.tsv")
    known = {name for kind in ("given", "surname", "place") for name in names[kind]}
    tags = [
        [tag for token, tag in sentence if not known.isdisjoint(stems(normalize(token)))]
        for sentence in sentences
    ]
    met, missed = (
        np.convolve(counts, np.ones(_STRETCH), "same")
        for counts in ([len(found) for found in tags], [found.count("O") for found in tags])
    )
    return list(compress(sentences, missed <= (1 - _LABELLED_SHARE) * met))


def _letters(sentence: TaggedSentence) -> str:
    return regex.sub(r"\W", "", normalize("".join(token for token, _ in sentence)))


def with_labels(sentences: list[TaggedSentence]) -> tuple[Document, Ints]:
    """One corpus marks beginnings unreliably, so a run of words of one kind is one name."""
    document, tags = align(sentences)
    kinds = [_KINDS.get(tag.partition("-")[2]) for tag in tags]
    numbers = np.array([KINDS.index(kind) + 1 if kind else 0 for kind in kinds])
    return document, runs_to_labels(numbers, joins(document)[:-1] < Join.COMMA)


def runs_to_labels(kinds: Ints, may_continue: np.ndarray) -> Ints:
    """Labels from each word's kind, counted from 1. Zero and negative values stay as they are."""
    continues = may_continue & (kinds == np.roll(kinds, 1))
    return np.where(kinds > 0, 2 * kinds - 1 + continues, kinds)


def without_common_nouns(document: Document, labels: Ints, common: Collection[str]) -> Ints:
    """The corpora often label পুলিশ or আদালত alone as an organisation, but they are no names."""
    is_common = document.per_word(lambda word: any(stem in common for stem in stems(word)), bool)
    alone = (labels % 2 == 1) & (np.roll(labels, -1) != labels + 1)
    return np.where(is_common & alone, 0, labels)
