"""Bytes to text."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from shohoj.errors import ShohojError
from shohoj.formats.limits import MAX_FILE_BYTES, check_size

_ENCODINGS = ["utf_16", "utf_8", "cp1252"]


class Decoded(NamedTuple):
    text: str
    encoding: str  # the codec that writes the text back in the same form


def decode(data: bytes, name: str) -> Decoded:
    from charset_normalizer import from_bytes

    # Bijoy looks like noise to the library, so take the first encoding that fits, not its best.
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda found: _ENCODINGS.index(found.encoding), default=None)
    if match is None or "\0" in str(match):
        raise ShohojError(f"{name} is not text, or is damaged; save it as UTF-8")
    signed_utf8 = match.bom and match.encoding == "utf_8"
    return Decoded(str(match), "utf_8_sig" if signed_utf8 else match.encoding)


def stream_lines(path: Path) -> Iterator[str]:
    """The lines of a file too large to decode at once: UTF-8, unless a byte-order mark says not.

    Other bytes come as surrogate escapes, so that they spoil one record and not the file.
    """
    from charset_normalizer.utils import identify_sig_or_bom

    with path.open("rb") as head:
        is_utf16 = identify_sig_or_bom(head.read(4))[0] == "utf_16"
    encoding, errors = ("utf_16", "replace") if is_utf16 else ("utf_8_sig", "surrogateescape")
    with path.open(encoding=encoding, errors=errors, newline="") as file:
        while line := file.readline(MAX_FILE_BYTES + 1):
            check_size(len(line), f"a line of {path}")
            yield line
