"""Combining edits: one round after another, and suggestions among them."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from shohoj.simplification.results import Edit


def compose(text: str, first: Sequence[Edit], second: Sequence[Edit]) -> list[Edit]:
    """Edits of `text` that do `first`, then `second` (whose offsets are into the result)."""
    shifts = [0, *accumulate(len(edit.replacement) - len(edit.original) for edit in first)]
    starts = [edit.start + shift for edit, shift in zip(first, shifts, strict=False)]
    ends = [edit.end + shift for edit, shift in zip(first, shifts[1:], strict=True)]
    composed: list[Edit] = []
    taken, reach = 0, -1  # the edits of `first` used so far; where the last composed one ends
    for edit in second:
        low = max(bisect_right(ends, edit.start), taken)
        high = max(bisect_right(starts, edit.end - 1), low)
        composed += first[taken:low]
        if edit.start < reach:  # a second edit within what one edit of `first` wrote
            previous = composed.pop()
            start = previous.start
            head = previous.replacement[: len(previous.replacement) - (reach - edit.start)]
            tail = previous.replacement[len(head) + edit.end - edit.start :]
        elif low < high and starts[low] < edit.start:
            start, tail = first[low].start, ""
            head = first[low].replacement[: edit.start - starts[low]]
        else:
            start, head, tail = edit.start - shifts[low], "", ""
        if low < high and ends[high - 1] > edit.end:
            tail = first[high - 1].replacement[edit.end - starts[high - 1] :]
        taken, reach = high, edit.end + len(tail)
        end = reach - shifts[high]
        alternatives = tuple(head + other + tail for other in edit.alternatives)
        replacement = head + edit.replacement + tail
        composed.append(Edit(start, end, text[start:end], replacement, edit.kind, alternatives))
    return composed + list(first[taken:])


def place_suggestions(
    edits: Sequence[Edit], suggestions: Iterable[Edit]
) -> tuple[list[Edit], list[Edit]]:
    """Drop the suggestions that overlap, but join one that ends in a register edit to that edit."""
    edits, starts = list(edits), [edit.start for edit in edits]
    placed: list[Edit] = []
    for offer in sorted(suggestions, key=lambda edit: edit.start):
        index = bisect_right(starts, offer.end - 1) - 1
        if index >= 0 and (edit := edits[index]).end > offer.start:
            earlier = (edits[index - 1].end if index else 0, placed[-1].end if placed else 0)
            covers = max(earlier) <= offer.start <= edit.start and edit.end == offer.end
            if covers and edit.kind != "word" and offer.kind != "split":
                edits[index], starts[index] = _widened(edit, offer), offer.start
        elif not placed or placed[-1].end <= offer.start:
            placed.append(offer)
    return edits, placed


def _widened(edit: Edit, offer: Edit) -> Edit:
    """`edit` over the whole of `offer`: স্তব্ধ হইয়া becomes স্তব্ধ হয়ে, or else চুপ হয়ে."""
    head = offer.original[: edit.start - offer.start]
    alternatives = (*(head + other for other in edit.alternatives), *offer.alternatives)
    return replace(
        offer, replacement=head + edit.replacement, kind=edit.kind, alternatives=alternatives
    )
