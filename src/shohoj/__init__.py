"""Tell who can read a Bangla text, show what makes it hard, and rewrite it more simply."""

from shohoj.errors import ShohojError
from shohoj.formats.reading import read
from shohoj.readability.analysis import analyze
from shohoj.readability.features import Features, features
from shohoj.readability.results import Report
from shohoj.rewriting import simplify
from shohoj.simplification.results import Edit, Simplification, apply_edits

__version__ = "1.0.0"

__all__ = [
    "Edit",
    "Features",
    "Report",
    "ShohojError",
    "Simplification",
    "analyze",
    "apply_edits",
    "features",
    "read",
    "simplify",
]
