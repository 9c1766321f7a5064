"""A coarse part of speech for every word."""

from enum import IntEnum
from functools import cache

import numpy as np

from shohoj.language.entities import name_mask
from shohoj.language.tagger import Tagger, joins
from shohoj.storage import DATA
from shohoj.text.document import Document, Ints

WEIGHTS = DATA / "parts_of_speech.npz"
FORMAT = "part-of-speech tagger"


class Tag(IntEnum):
    NOUN = 0
    PRON = 1  # also demonstratives
    VERB = 2  # also participles and verbal nouns
    ADJ = 3
    QUANT = 4  # numbers, and words of amount or degree
    ADV = 5
    POSTP = 6  # also nouns of position such as মধ্যে and উপর
    CONJ = 7
    PART = 8  # particles and interjections


def tag_words(document: Document) -> Ints:
    """The `Tag` of each word. Every word of a name is a noun."""
    tags = _shipped().probabilities(document, joins(document)).argmax(axis=1)
    return np.where(name_mask(document), Tag.NOUN, tags)


@cache
def _shipped() -> Tagger:
    return Tagger.load(WEIGHTS, FORMAT)
