"""The tables match the library's English, so these tests fail when a message is reworded."""

import re
from typing import get_args

import pytest

import shohoj
from shohoj.formats.pdf import source as pdf
from shohoj.formats.reading import PARTLY_BIJOY
from shohoj.readability import summary
from shohoj.readability.results import Reason, ReasonKind
from shohoj.web.wording import number, translate, word_reason


def is_translated(phrase):
    return not re.search("[a-z0-9]", phrase.bn)


def test_ratings_and_warnings_have_bangla():
    warnings = [
        text for name, text in vars(summary).items() if name.isupper() and type(text) is str
    ]
    assert summary.SHORT_TEXT in warnings
    for message in (*warnings, *(word for _, word in summary.RATINGS)):
        assert is_translated(translate(message)), message


@pytest.mark.parametrize("reader", ["class-1", "class-6", "adult"])
def test_drivers_and_reasons_have_bangla(examples, reader):
    reports = [shohoj.analyze(text, reader=reader) for text in examples.values()]
    phrases = [translate(driver.message) for report in reports for driver in report.level.drivers]
    phrases += (
        word_reason(reason).message
        for report in reports
        for sentence in report.sentences
        for reason in sentence.reasons
    )
    assert phrases
    assert [phrase.en for phrase in phrases if not is_translated(phrase)] == []


@pytest.mark.parametrize("kind", sorted(set(get_args(ReasonKind)) - {"long"}))
def test_every_kind_of_reason_has_bangla(kind):
    assert is_translated(word_reason(Reason(kind, "", ())).message)


def test_file_warnings_have_bangla_and_name_no_option():
    warnings = (PARTLY_BIJOY, pdf.READ_BY_OCR, pdf.SOME_GARBLED, pdf.SOME_SCANNED)
    for message in (*warnings, *shohoj.simplify("hello").warnings):
        phrase = translate(message)
        assert is_translated(phrase), message
        assert "--" not in phrase.en


def test_an_unknown_message_stays_in_english():
    assert translate("a.txt is odd {0}").bn == "a.txt is odd {0}"


def test_bangla_numbers_are_grouped_by_lakh():
    assert (number(1234567).bn, number(1234567).en) == ("১২,৩৪,৫৬৭", "1,234,567")
    assert (number(-1234.56, 1).bn, number(-0.01, 1).en) == ("-১,২৩৪.৬", "0.0")
