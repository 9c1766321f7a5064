"""The summary of an analysis as HTML, for the editor's side panel and the report."""

from shohoj.readability.readers import ADULT, nearest_class
from shohoj.readability.results import Level, Report
from shohoj.readability.summary import NO_SMOG, Summary
from shohoj.web.wording import age_range, class_name, number, say, translate

_TICKS = (1, 3, 5, 8, 10)


def headline(report: Report | Summary) -> str:
    if report.level.grade is None or report.score is None:
        return ""
    return say("headline", class_name(report.level.grade), number(report.score)).html


def panel(report: Report | Summary, reader_grade: float, *, hard_words: int, strays: int) -> str:
    sections = [_level(report, reader_grade)]
    if report.score is not None:
        sections += (
            _score(report, hard_words, strays),
            _drivers(report),
            _counts(report),
            _formulas(report),
        )
    return "".join(f"<section>{section}</section>" for section in sections if section)


def _level(report: Report | Summary, reader_grade: float) -> str:
    level, title = report.level, f"<h2>{say('level').html}</h2>"
    warnings = [text for text in report.warnings if report.counts.words and text != NO_SMOG]
    cautions = "".join(f'<p class="caution">{translate(text).html}</p>' for text in warnings)
    if level.grade is None or level.low is None or level.high is None:
        return f'{title}<p class="aside">{say("no level").html}</p>{cautions}'
    above = " above" if nearest_class(level.grade) > reader_grade else ""
    low, high = class_name(level.low), class_name(level.high)
    spread = "" if low == high else f'<p class="aside">{say("level range", low, high).html}</p>'
    return (
        f'{title}<p class="figure level{above}"><b>{class_name(level.grade).html}</b>'
        f"<span>{age_range(level.ages).html}</span></p>"
        f"{_scale(level, reader_grade)}{spread}{cautions}"
    )


def _scale(level: Level, reader_grade: float) -> str:
    def mark(kind: str, label: str = "", **grades: float | None) -> str:
        style = ";".join(
            f"--{name}:{((grade or 1) - 1) / (ADULT - 1):.3f}" for name, grade in grades.items()
        )
        return f'<span class="{kind}" style="{style}">{label}</span>'

    marks = (
        mark("range", low=level.low, high=level.high),
        mark("target", say("reader").html, at=reader_grade),
        mark("point", at=level.grade),
        *(mark("tick", number(grade).html, at=grade) for grade in _TICKS),
        mark("tick", say("past school").html, at=ADULT),
    )
    return f'<div class="scale" aria-hidden="true">{"".join(marks)}</div>'


def _score(report: Report | Summary, hard_words: int, strays: int) -> str:
    simple = round(report.counts.sentences * (report.score or 0) / 100)
    # The keys are also the CSS classes of the highlights.
    marks = {
        "simple": simple,
        "complex": report.counts.sentences - simple,
        "hard": hard_words,
        "stray": strays,
    }
    legend = "".join(
        f'<div><dt><span class="{kind}">{say(kind).html}</span></dt>'
        f"<dd>{number(count).html}</dd></div>"
        for kind, count in marks.items()
    )
    return (
        f'<h2>{say("score").html}</h2><p class="figure score">'
        f"<b>{say('percent', number(report.score)).html}</b>"
        f"<span>{translate(report.rating or '').html}</span></p>"
        f'<div class="share" style="--share:{report.score}"><span></span></div>'
        f'<dl class="legend">{legend}</dl>'
    )


def _drivers(report: Report | Summary) -> str:
    items = "".join(
        f'<li class="{"raises" if driver.effect > 0 else "lowers"}">'
        f"{translate(driver.message).html}</li>"
        for driver in report.level.drivers
    )
    if report.register.label:
        items += f"<li>{say(f'register {report.register.label}').html}</li>"
    return items and f"<h2>{say('drivers').html}</h2><ul>{items}</ul>"


def _counts(report: Report | Summary) -> str:
    items = "".join(
        f"<div><dt>{say(name).html}</dt><dd>{number(count).html}</dd></div>"
        for name, count in report.counts.to_dict().items()
    )
    return f'<dl class="counts">{items}</dl>'


def _formulas(report: Report | Summary) -> str:
    header = "".join(f"<th>{say(key).html}</th>" for key in ("formulas", "value", "age heading"))
    rows = "".join(
        f"<tr><th>{say(name).html}</th><td>{number(formula.score, 1).html}</td>"
        f"<td>{age_range(formula.ages).html}</td></tr>"
        for name, formula in report.formulas.items()
    )
    no_smog = f" {translate(NO_SMOG).html}" if NO_SMOG in report.warnings else ""
    return (
        f"<table><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>"
        f'<p class="aside">{say("formula note").html}{no_smog}</p>'
    )
