"""Tell who can read a Bangla text, show what makes it hard, and rewrite it more simply."""

from shohoj.errors import ShohojError
from shohoj.formats.reading import read

__version__ = "1.0.0"

__all__ = [
    "ShohojError",
    "read",
]
