"""Corpora that label tokens, aligned with Shohoj's own words."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from shohoj.text.document import Document, Ints, segment
from shohoj.training.corpora import read_text

TaggedSentence = list[tuple[str, str]]


def read_columns(path: Path) -> list[TaggedSentence]:
    """A token and its tag on each line, and a blank line after each sentence."""
    sentences: list[TaggedSentence] = [[]]
    for line in read_text(path).splitlines():
        if len(cells := line.split()) == 2:
            sentences[-1].append((cells[0], cells[1]))
        elif not cells:
            sentences.append([])
    return [sentence for sentence in sentences if sentence]


def align(sentences: Iterable[TaggedSentence]) -> tuple[Document, list[str]]:
    """The sentences as one document, and for each word the tag of the token that it starts in."""
    pieces, tags = [], []
    for sentence in sentences:
        for position, (token, tag) in enumerate(sentence):
            if position + 1 == len(sentence):
                space = "\n\n"
            else:
                following = sentence[position + 1][0]
                space = "" if token == "-" or following in ("-", ".", ",") else " "
            pieces.append(token + space)
            tags.append(tag)
    document = segment("".join(pieces))
    ends: Ints = np.cumsum([len(piece) for piece in pieces])
    return document, [tags[i] for i in np.searchsorted(ends, document.starts, "right").tolist()]
