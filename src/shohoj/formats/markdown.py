"""The prose of a Markdown file, with the place in the file of every piece of it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import Any, ClassVar

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from shohoj.formats.html import BLOCKS, NOT_PROSE
from shohoj.formats.limits import MAX_MARKDOWN_NESTING, too_deep
from shohoj.formats.placement import place
from shohoj.formats.source import Source, line_starts
from shohoj.simplification.results import Edit, apply_edits

_Rule = Callable[[StateInline, bool], bool]

_FRONT_MATTER = re.compile(
    r"(---|\+\+\+)[ \t]*(?>\r\n?|\n)(?=[^\s:=]+ ?[:=])"
    r"(?:[^\r\n]*(?>\r\n?|\n)){1,200}?(?:\1|\.\.\.)[ \t]*(?>\r\n?|\n)"
)
# The inline parser is quadratic on some input, so it gets a long paragraph in parts.
_PART = re.compile(r".{1,5000}(?:\Z|(?<=\S)(?= \S))|.{1,5000}", re.DOTALL)
_MARKUP = re.compile(r"[\n\\`*_~\[<&]")
_NOTE_OR_BOX = re.compile(r"\[\^[^\]\s]{1,50}\]:?|\[[ xX]\](?= )|\[![A-Z]+\]")
_LINE_JOINT = re.compile(r"[ \t]*+\\?(?:\r\n?|\n)[ \t>]*")
_TAG = re.compile(r"<(/?)([A-Za-z][A-Za-z0-9]*)")
_NEEDS_ESCAPE = re.compile(r"[\\`*_~\[\]<&|]")
_DELIMITERS = "*_~"


@dataclass
class _Pieces:
    """Piece i is `text[starts[i]:ends[i]]` and `markup[file_starts[i]:file_ends[i]]`."""

    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    file_starts: list[int] = field(default_factory=list)
    file_ends: list[int] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class MarkdownSource(Source):
    markup: str
    pieces: _Pieces = field(repr=False)

    suffixes: ClassVar[tuple[str, ...]] = (".md", ".markdown")

    def edited(self, edits: Sequence[Edit]) -> str:
        return apply_edits(self.markup, self._file_edits(edits))

    def _file_edits(self, edits: Sequence[Edit]) -> Iterator[Edit]:
        pieces, markup, done = self.pieces, self.markup, 0
        changes = place(edits, pieces.starts, pieces.ends)
        for piece, group in groupby(changes, key=lambda change: change.piece):
            old = self.text[pieces.starts[piece] : pieces.ends[piece]]
            start, end = pieces.file_starts[piece], pieces.file_ends[piece]
            is_literal = markup[start:end] == old
            new = apply_edits(
                old,
                (
                    Edit(c.start, c.end, "", _escape(c.replacement), "word")
                    if is_literal
                    else Edit(c.start, c.end, "", c.replacement, "word")
                    for c in group
                ),
            )
            # Emphasis around nothing would show as asterisks.
            while not new and start > done and markup[start - 1] in _DELIMITERS:
                if markup[start - 1] != markup[end : end + 1]:
                    break
                start, end = start - 1, end + 1
            yield Edit(start, end, "", new if is_literal else _escape(new), "word")
            done = end

    @property
    def _file_text(self) -> str:
        return self.markup

    def _file_offset(self, offset: int) -> int:
        pieces = self.pieces
        piece = bisect_right(pieces.starts, offset) - 1
        if piece < 0:
            return 0
        inside = pieces.file_starts[piece] + offset - pieces.starts[piece]
        return min(inside, pieces.file_ends[piece])


def read_markdown(plain: Source) -> MarkdownSource:
    markup = plain.text
    front_matter = _FRONT_MATTER.match(markup)
    body = front_matter.end() if front_matter else 0
    lines = line_starts(markup[body:])
    references: dict[str, Any] = {}
    tracer = _Tracer(markup)
    for token in _parser().parse(markup[body:], references):
        if token.level >= MAX_MARKDOWN_NESTING - 1:
            raise too_deep(plain.name, MAX_MARKDOWN_NESTING)
        if token.type in ("inline", "html_block") and token.map:
            first, last = token.map
            end = body + lines[last] if last < len(lines) else len(markup)
            tracer.enter_block(body + lines[first], end)
            for child in _inline_tokens(token, references):
                tracer.follow(child)
    return MarkdownSource(
        name=plain.name,
        text="".join(tracer.prose),
        encoding=plain.encoding,
        bijoy=plain.bijoy,
        markup=markup,
        pieces=tracer.pieces,
    )


class _Tracer:
    """Finds each token in the file, since the parser gives only the lines of a block."""

    def __init__(self, markup: str) -> None:
        self.prose: list[str] = []
        self.pieces = _Pieces()
        self._markup = markup
        self._length = self._cursor = self._block_end = 0
        self._separator = ""
        self._hidden_by = ""

    def enter_block(self, start: int, end: int) -> None:
        self._cursor, self._block_end = max(self._cursor, start), end
        self._separator, self._hidden_by = "\n\n", ""

    def follow(self, token: Token) -> None:
        if token.type == "text":
            # A table's parser has already taken the backslash from before a pipe.
            for part in filter(None, re.split(r"(\|)", token.content)):
                self._take(part, self._find(part))
        elif token.type == "text_special":
            self._take(token.content, self._find(token.markup))
        elif token.type in ("softbreak", "hardbreak"):
            self._break_line(" " if token.type == "softbreak" else "\n")
        else:
            for line in token.meta.get("source", token.markup).split("\n"):
                self._find(line.strip())
            if token.type == "html_inline" and (tag := _TAG.match(token.content)):
                self._follow_tag(tag[2].lower(), closes=bool(tag[1]))

    def _follow_tag(self, tag: str, *, closes: bool) -> None:
        if tag in NOT_PROSE and self._hidden_by in ("", tag):
            self._hidden_by = "" if closes else tag
        if tag in BLOCKS:
            self._separator = "\n\n"
        elif tag == "br":
            self._separator = self._separator or "\n"

    def _break_line(self, text: str) -> None:
        if joint := _LINE_JOINT.search(self._markup, self._cursor, self._block_end):
            self._cursor = joint.end()
            self._take(text, joint.start())

    def _find(self, source: str) -> int:
        start = self._markup.find(source, self._cursor, self._block_end)
        if start < 0:
            return self._cursor
        self._cursor = start + len(source)
        return start

    def _take(self, text: str, file_start: int) -> None:
        if self._hidden_by or (self._separator and text.isspace()):
            return
        if self._separator and self.prose:
            self.prose.append(self._separator)
            self._length += len(self._separator)
        self._separator = ""
        self.pieces.starts.append(self._length)
        self.prose.append(text)
        self._length += len(text)
        self.pieces.ends.append(self._length)
        self.pieces.file_starts.append(file_start)
        self.pieces.file_ends.append(self._cursor)


def _inline_tokens(block: Token, references: dict[str, Any]) -> Iterator[Token]:
    if not _MARKUP.search(block.content):
        yield Token("text", "", 0, content=block.content)
    elif not (block.type == "html_block" and block.content.lstrip().startswith(("<!", "<?"))):
        for part in _PART.findall(block.content.strip()):
            yield from _parser().inline.parse(part, _parser(), references, [])


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_MARKDOWN_NESTING})
    parser.enable(["table", "strikethrough"]).disable(["inline", "text_join"])
    rules = parser.inline.ruler
    rules.at("backticks", _recording(rules_inline.backtick))
    rules.at("image", _recording(rules_inline.image))
    rules.at("html_inline", _recording(rules_inline.html_inline))
    rules.at("link", _link)
    rules.before("link", "note_or_box", _recording(_note_or_box))
    return parser


def _recording(rule: _Rule) -> _Rule:
    """`rule`, made to note on its token the source that it consumed."""

    def record(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > count:
            state.tokens[-1].meta["source"] = state.src[start : state.pos]
        return matched

    return record


def _link(state: StateInline, silent: bool) -> bool:
    """A link's label is prose; what follows the label is not."""
    start = state.pos
    matched = rules_inline.link(state, silent)
    if matched and not silent:
        label_end = state.md.helpers.parseLinkLabel(state, start, True)
        state.tokens[-1].meta["source"] = state.src[label_end : state.pos]
    return matched


def _note_or_box(state: StateInline, silent: bool) -> bool:
    """Footnote marks, task boxes and alerts, which CommonMark leaves as text."""
    match = _NOTE_OR_BOX.match(state.src, state.pos, state.posMax)
    if match:
        state.pos = match.end()
        if not silent:
            state.push("note_or_box", "", 0)
    return bool(match)


def _escape(text: str) -> str:
    return _NEEDS_ESCAPE.sub(r"\\\g<0>", text)
