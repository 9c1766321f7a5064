"""Edits to the prose, shared out among the pieces of a file that the prose was made from."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import regex

from shohoj.simplification.results import Edit

_WORDS = re.compile(r"\s+|\S+")
_LETTERS = regex.compile(r"\X")


class Change(NamedTuple):
    """Put `replacement` in place of `start` to `end`, counted within piece number `piece`."""

    piece: int
    start: int
    end: int
    replacement: str


class _Part(NamedTuple):
    start: int
    old: str
    new: str


def place(
    edits: Iterable[Edit], starts: Sequence[int], ends: Sequence[int], *, whole_words: bool = False
) -> Iterator[Change]:
    """The changes, in order, to pieces that hold `text[starts[i]:ends[i]]`.

    An edit that crosses pieces is cut down to what differs, so that the rest keeps its formatting.
    """

    def pieces_of(part: _Part) -> range:
        if not part.old:  # an insertion continues what stands before it
            first = max(bisect_right(starts, part.start - 1) - 1, 0)
            return range(first, first + 1)
        return range(bisect_right(ends, part.start), bisect_right(starts, _end(part) - 1))

    for edit in edits:
        whole = _Part(edit.start, edit.original, edit.replacement)
        for part in _by_word(whole) if whole_words or len(pieces_of(whole)) > 1 else [whole]:
            if not whole_words and len(pieces_of(part)) > 1 and len(part.old.split()) == 1:
                part = _trim(part, _LETTERS.findall(part.old), _LETTERS.findall(part.new))
            if part.old == part.new:
                continue
            replacement = part.new
            for piece in pieces_of(part):
                low, high = starts[piece], ends[piece]
                start, end = (min(max(at, low), high) - low for at in (part.start, _end(part)))
                yield Change(piece, start, end, replacement)
                replacement = ""


def _end(part: _Part) -> int:
    return part.start + len(part.old)


def _by_word(part: _Part) -> Iterator[_Part]:
    old, new = _WORDS.findall(part.old), _WORDS.findall(part.new)
    if len(old) != len(new):
        yield _trim(part, old, new)
        return
    start = part.start
    for old_word, new_word in zip(old, new, strict=True):
        yield _Part(start, old_word, new_word)
        start += len(old_word)


def _trim(part: _Part, old: list[str], new: list[str]) -> _Part:
    """`part` without the units that `old` and `new` share at either end."""
    start = part.start
    while old and new and old[0] == new[0]:
        start += len(old[0])
        del old[0], new[0]
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    return _Part(start, "".join(old), "".join(new))
