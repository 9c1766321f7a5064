"""Rhymed verse, which is read line by line however long its sentences are."""

import re

import numpy as np
from numpy.typing import NDArray

from shohoj.text.document import Document

_LINE_BREAK = re.compile("\n")
_LONGEST_LINE = 7
# A consonant and its vowel, in either order. Most words of prose end in one of a few vowels alone.
_RHYME_LETTERS = 2


def verse_lines(document: Document) -> NDArray[np.float64]:
    """For each sentence, its number of lines if it is verse, and otherwise 1.

    A sentence of verse fills whole short lines, and two of them rhyme. Wrapped prose rarely does.
    """
    lines = np.ones(document.sentence_count)
    breaks = [match.start() for match in _LINE_BREAK.finditer(document.text)]
    opens_line = np.zeros(document.word_count + 1, np.bool_)
    opens_line[[0, -1]] = True
    opens_line[np.searchsorted(document.starts, breaks)] = True
    edges, bounds = np.flatnonzero(opens_line), document.bounds
    places = np.searchsorted(edges, bounds)
    fills_lines = opens_line[bounds[:-1]] & opens_line[bounds[1:]] & (np.diff(places) > 1)
    for sentence in np.flatnonzero(fills_lines).tolist():
        own = edges[places[sentence] : places[sentence + 1] + 1]
        if np.diff(own).max() <= _LONGEST_LINE:
            last_words = {document.forms[form] for form in document.word_ids[own[1:] - 1].tolist()}
            rhymes = {word[-_RHYME_LETTERS:] for word in last_words}
            if len(rhymes) < len(last_words):
                lines[sentence] = len(own) - 1
    return lines
