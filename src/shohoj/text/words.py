"""Words, and the gaps of space and punctuation between them."""

import re

# The standard `re` is twice as fast as `regex` here, but must be told that signs are letters.
_SIGNS = "\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0670\u0900-\u0963\u200c\u200d"
_BANGLA = "\u0980-\u09f1"
_LATIN = "A-Za-z0-9"
_LETTERS = f"(?:[{_BANGLA}{_SIGNS}]++|[^\\W_\u09f2-\u09ff])++"
_ENDING = "(?:এর|এ|র|কে|তে|\u09df|য\u09bc|(?:\u09df|য\u09bc)ের|রা|দের|ট[িা](?:র|কে|তে)?|গুলি|তম)?[ইও]?"
_JOINT = "|".join(
    (
        r"(?<=\d)[.,:/-](?=\d)",
        f"(?<=[{_LATIN}])[-.@_](?=[{_LATIN}])",
        "['’](?![ইও]?[^\\w\u0980-\u09e3])",
        f"-(?={_ENDING}(?![\\w\u0980-\u09e3-]))",
    )
)
_URL = r"(?:https?://|www\.)[^\s<>\"”’)\]।|]*[^\s<>\"”’)\]।|.,;:!?]"
# Nearly every word takes this short way.
_PLAIN_WORD = f"[{_BANGLA}]++(?![^ ,।?!\n])(?!,\\d)"
_WORD = re.compile(f"({_PLAIN_WORD}|{_URL}|{_LETTERS}(?:(?=[-.,:/@_'’])(?:{_JOINT}){_LETTERS})*+)")

_FOOTNOTE_MARK = re.compile(r"\[\d{1,3}\]")
_LIST_MARKER = re.compile(
    r"[\n\r][ \t]*+(?:\(?(?:\d{1,3}|[ক-ঞa-h]|[ivx]{1,4})(?:\)|[.।৷|](?!\d))|[-*+](?=[ \t]))"
)
BULLET = "•"


def split_words(text: str) -> list[str]:
    """Gap, word, gap, ..., gap: pieces whose lengths add up to that of `text`.

    Footnote marks and list numbers are not words: the gaps show them as `]` and bullets.
    """
    text = _FOOTNOTE_MARK.sub(lambda mark: "]" * len(mark[0]), text)
    text = _LIST_MARKER.sub(lambda mark: mark[0][0].ljust(len(mark[0]), BULLET), "\n" + text)[1:]
    return _WORD.split(text)
