"""Bytes to text."""

from typing import NamedTuple

from shohoj.errors import ShohojError


class Decoded(NamedTuple):
    text: str
    encoding: str  # the codec that writes the text back in the same form


def decode(data: bytes, name: str) -> Decoded:
    from charset_normalizer import from_bytes

    # Bijoy looks like noise to the library, hence the threshold.
    match = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise ShohojError(f"{name} is not text, or is damaged; save it as UTF-8")
    signed_utf8 = match.bom and match.encoding == "utf_8"
    return Decoded(str(match), "utf_8_sig" if signed_utf8 else match.encoding)
