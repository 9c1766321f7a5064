import re
from dataclasses import replace

import pytest

import shohoj
from shohoj.readability.results import GroupRating
from shohoj.web.report import render_report

SCRIPT = "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def written(cli, examples, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    text = f"😀 {SCRIPT} & {examples['essay']}"
    source, output = folder / "a&amp;b.txt", folder / "report.html"
    source.write_text(text, encoding="utf-8")
    assert cli("analyze", source, "--reader", "class-4", "--html", output).returncode == 0
    return text, source, output


def test_highlights_are_those_of_the_analysis(blank_page, written):
    text, source, output = written
    report = shohoj.analyze(text, reader="class-4")
    blank_page.goto(output.as_uri())

    def texts(selector):
        return blank_page.locator(selector).all_text_contents()

    for label in ("simple", "complex"):
        expected = [sentence.text for sentence in report.sentences if sentence.label == label]
        assert texts(f".text .{label}") == expected != []
    assert texts(".text .stray") == [span.text for span in report.register.spans] != []
    assert texts(".text .hard") == [span.text for span in report.hard_words] != []
    assert len(texts(".strip a")) == len(report.sentences)
    assert len(texts(".reasons > li")) == len(texts(".text .complex"))
    assert texts("h1") == [source.name]
    blank_page.locator("sup").evaluate_all("marks => marks.forEach(mark => mark.remove())")
    assert texts(".text") == [text.rstrip()]


def test_report_is_self_contained_and_has_no_script(written):
    html = written[2].read_text(encoding="utf-8")
    assert "<script" not in html
    assert set(re.findall(r'(?:url\(|src="|href=")(.)', html)) == {"#", "d"}


def test_report_swaps_language_in_a_browser(blank_page, written):
    blank_page.goto(written[2].as_uri())
    assert "কারা পড়তে পারবে" in blank_page.inner_text(".summary")
    blank_page.click(".swap")
    assert not re.search("[ক-হ০-৯]", blank_page.inner_text(".summary"))


def test_report_shows_a_reader_groups_rating(examples):
    text = examples["news"]
    report = replace(shohoj.analyze(text), group_rating=GroupRating(3.2, 1, 5, 0.5, 4.1))
    assert "rate it 3.2 ± 0.5" in render_report([("news", text, report)], 4.1).decode()


def test_report_never_replaces_its_input(cli, written):
    text, source, _ = written
    assert cli("analyze", source, "--html", source).returncode == 2
    assert source.read_text(encoding="utf-8") == text
