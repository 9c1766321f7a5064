"""The local server, its editor, and the HTML report."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
