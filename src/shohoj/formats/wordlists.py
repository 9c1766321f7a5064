"""A user's own lexicon and keep-list, from a spreadsheet or from Python values."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from shohoj.errors import ShohojError
from shohoj.formats.spreadsheet import Table, parse_number, read_table
from shohoj.language.lexicon import PARTS_OF_SPEECH, Entry, Use
from shohoj.language.nouns import stems
from shohoj.language.sadhu import modern_form
from shohoj.language.verbs import find_verb
from shohoj.text.document import segment
from shohoj.text.normalization import normalize

VERSION = 1

LexiconSource = str | os.PathLike[str] | Mapping[str, str]
KeepSource = str | os.PathLike[str] | Iterable[str]

_WORD = ("word", "words", "phrase", "hard", "hard word", "complex", "শব্দ", "কঠিন শব্দ")
_PLAIN = ("plain", "simple", "replacement", "easy", "meaning", "সহজ", "সহজ শব্দ", "অর্থ")
# In Bangla these are also words that a list without a header may hold.
_PLAIN_HEADERS = tuple(name for name in _PLAIN if name.isascii())
_EVERY_READER = 99


def load_lexicon(source: LexiconSource | None) -> tuple[Entry, ...]:
    if source is None:
        return ()
    if isinstance(source, Mapping):
        rows = [(f"lexicon entry {word!r}", word, plain, "", "") for word, plain in source.items()]
    else:
        table = _read(source, (*_WORD, *_PLAIN_HEADERS))
        word, plain = table.column(*_WORD), table.column(*_PLAIN)
        if table.header and (word is None or plain is None):
            raise ShohojError(f"{table.name} needs a column named word and one named plain")
        columns = (word, plain, table.column("pos"), table.column("class"))
        rows = []
        for number, cells in table.rows:
            picked = [cells[column] if column is not None else "" for column in columns]
            word_cell, plain_cell, pos, grade = picked if table.header else [*cells, "", "", ""][:4]
            rows.append((f"{table.name}, row {number}", word_cell, plain_cell, pos, grade))
    entries = {place: _entry(place, *cells) for place, *cells in rows}
    _refuse_chains(entries)
    return tuple(entries.values())


def load_keep_list(source: KeepSource | None) -> tuple[str, ...]:
    phrases: Iterable[str] = source or ()  # type: ignore[assignment]
    if isinstance(source, str | os.PathLike):
        table = _read(source, _WORD)
        column = table.column(*_WORD)
        phrases = [
            cell
            for _, cells in table.rows
            for cell in (cells if column is None else [cells[column]])
        ]
    return tuple(filter(None, (" ".join(segment(phrase).words) for phrase in phrases)))


def _read(path: str | os.PathLike[str], headers: tuple[str, ...]) -> Table:
    table = read_table(Path(path), headers, headless=True)
    if not table.rows:
        raise ShohojError(f"{table.name} lists no words")
    if (column := table.column("version")) is not None:
        for number, cells in table.rows:
            if cells[column] and parse_number(cells[column]) != VERSION:
                raise ShohojError(
                    f"{table.name}, row {number}: this Shohoj reads version {VERSION} "
                    f"of word lists, not {cells[column]}"
                )
    return table


def _entry(place: str, word: str, plain: str, pos: str, grade: str) -> Entry:
    word = " ".join(map(modern_form, segment(word).words))
    equivalents = [" ".join(part.split()) for part in normalize(plain).split("|") if part.strip()]
    if not word or not equivalents:
        raise ShohojError(f"{place}: give a word and its replacement, in two columns")
    are_verbs = " " in word and all(map(find_verb, [word, *equivalents]))
    pos = pos.lower() or ("verb" if are_verbs else "noun")
    if pos not in PARTS_OF_SPEECH:
        raise ShohojError(f"{place}: pos is {pos!r}, not one of {', '.join(PARTS_OF_SPEECH)}")
    if pos == "verb" and not are_verbs:
        raise ShohojError(f"{place}: write both sides with a known verbal noun: শয়ন করা, শোয়া")
    known_from = parse_number(grade) if grade else _EVERY_READER
    if known_from is None or (grade and known_from not in range(1, 14)):
        raise ShohojError(f"{place}: class is {grade!r}, not a number from 1 to 13")
    return Entry(word, pos, int(known_from), Use.USER, "|".join(equivalents))


def _refuse_chains(entries: Mapping[str, Entry]) -> None:
    """A replacement that is replaced in turn would change again at every run."""
    words = {entry.word for entry in entries.values()}
    for place, entry in entries.items():
        parts = entry.equivalents[0].split()
        for start in range(len(parts)):
            for end in range(start + 1, min(start + 6, len(parts)) + 1):
                if again := words.intersection(stems(" ".join(parts[start:end]))):
                    raise ShohojError(
                        f"{place}: the replacement holds {min(again)}, which is replaced too"
                    )
