"""One printable HTML file, with its font inside and no script."""

import base64
import math
import re
from collections import deque
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import PurePath
from statistics import fmean
from typing import Literal

from shohoj.readability.results import Report, Sentence
from shohoj.records import Span
from shohoj.web import STATIC
from shohoj.web.panel import panel
from shohoj.web.wording import class_name, number, say, word_reason

_MOST_BARS = 120
_OPENING_WORDS = 8
_UNNAMED = ("", "<text>", "<stdin>")
_FONT_URL = re.compile(r'url\("?\./([\w-]+\.woff2)"?\)')
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


# A file's name, its text, and the text's report.
Analysed = tuple[str, str, Report]


def render_report(
    texts: Sequence[Analysed], reader_grade: float, language: Literal["bn", "en"] = "bn"
) -> bytes:
    title = getattr(say("report"), language)
    articles = (_article(text, f"t{index}", reader_grade) for index, text in enumerate(texts, 1))
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{_styles()}</style></head><body>"
        f'<label class="swap"><input type="checkbox">{say("other language").html}</label>'
        f"{''.join(articles)}</body></html>\n"
    ).encode(errors="replace")


def _styles() -> str:
    def embed(match: re.Match[str]) -> str:
        font = base64.b64encode((STATIC / match[1]).read_bytes()).decode()
        return f"url(data:font/woff2;base64,{font})"

    return _FONT_URL.sub(embed, (STATIC / "report.css").read_text(encoding="utf-8"))


def _article(analysed: Analysed, prefix: str, reader_grade: float) -> str:
    name, text, report = analysed
    hard = any(sentence.label == "complex" for sentence in report.sentences)
    strays = report.register.spans
    summary = panel(report, reader_grade, hard_words=len(report.hard_words), strays=len(strays))
    # Reports are passed on, so the folders stay out.
    title = say("report").html if name in _UNNAMED else escape(PurePath(name).name)
    subtitle = say("report reader", class_name(reader_grade)).html
    if group := report.group_rating:
        figures = (number(x, 1) for x in (group.value, group.error, group.easiest, group.hardest))
        subtitle += f"<br>{say('group rating', *figures).html}"
    mixed = dict.fromkeys(escape(f"{span.text} → {span.suggestion}") for span in strays)
    parts = {
        "strip": f'<div class="strip">{"".join(_bars(report.sentences, prefix))}</div>',
        "text": f'<div class="text" lang="bn">{"".join(_highlighted(text, report, prefix))}</div>',
        "reasons": hard and f'<ol class="reasons">{"".join(_reasons(report, prefix))}</ol>',
        "mixed words": strays and f'<p lang="bn">{", ".join(mixed)}</p>',
    }
    return (
        f"<article><header><h1>{title}</h1><p>{subtitle}</p></header>"
        f'<div class="summary">{summary}</div>'
        + "".join(f"<h2>{say(key).html}</h2>{part}" for key, part in parts.items() if part)
        + "</article>"
    )


def _bars(sentences: Sequence[Sentence], prefix: str) -> Iterator[str]:
    size = max(1, math.ceil(len(sentences) / _MOST_BARS))
    for first in range(0, len(sentences), size):
        group = sentences[first : first + size]
        hard = sum(sentence.label == "complex" for sentence in group)
        label = "complex" if 2 * hard >= len(group) else "simple"
        height = fmean(sentence.difficulty for sentence in group)
        yield (
            f'<a class="bar-{label}" style="--height:{height:.2f}" href="#{prefix}-s{first}" '
            f'tabindex="-1" title="{escape(_opening(group[0]))}"></a>'
        )


def _highlighted(text: str, report: Report, prefix: str) -> Iterator[str]:
    underlined: dict[int, tuple[Span, str]] = {
        **{span.start: (span, "hard") for span in report.hard_words},
        **{span.start: (span, "stray") for span in report.register.spans},
    }
    words = deque(underlined[start] for start in sorted(underlined))
    position = hard = 0
    for index, sentence in enumerate(report.sentences):
        yield escape(text[position : sentence.start])
        yield f'<span id="{prefix}-s{index}" class="{sentence.label}">'
        position = sentence.start
        while words and words[0][0].start < sentence.end:
            word, kind = words.popleft()
            if word.start >= position:
                yield escape(text[position : word.start])
                yield f'<span class="{kind}">{escape(word.text)}</span>'
                position = word.end
        yield f"{escape(text[position : sentence.end])}</span>"
        position = max(position, sentence.end)
        if sentence.label == "complex":
            hard += 1
            yield f'<sup><a href="#{prefix}-r{index}">{number(hard).html}</a></sup>'
    yield escape(text[position:].rstrip())


def _reasons(report: Report, prefix: str) -> Iterator[str]:
    hard = (pair for pair in enumerate(report.sentences) if pair[1].label == "complex")
    for count, (index, sentence) in enumerate(hard, 1):
        items = "".join(
            f'<li>{reason.message.html}<span class="words" lang="bn">'
            f"{escape(', '.join(reason.words))}</span></li>"
            for reason in map(word_reason, sentence.reasons)
        )
        yield (
            f'<li id="{prefix}-r{index}"><a href="#{prefix}-s{index}">{number(count).html}</a>'
            f'<div><b lang="bn">{escape(_opening(sentence))}</b><ul>{items}</ul></div></li>'
        )


def _opening(sentence: Sentence) -> str:
    words = sentence.text.split(maxsplit=_OPENING_WORDS)
    return " ".join(words[:_OPENING_WORDS]) + (" …" if len(words) > _OPENING_WORDS else "")
