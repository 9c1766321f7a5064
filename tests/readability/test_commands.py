import json
import os

import pytest

import shohoj

EASY = "আমি ভাত খাই। মা গান গায়।"
HARD = "সংশ্লিষ্ট কর্তৃপক্ষের অনুমোদন ব্যতিরেকে উক্ত কার্যক্রম পরিচালনা আইনত দণ্ডনীয় অপরাধ হিসেবে বিবেচিত হবে।"


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_the_report_reads_without_colour(cli):
    output = cli("analyze", "-", stdin=f"{EASY} {HARD}").stdout
    assert "\x1b" not in output
    for expected in ("simple ", "complex ", "- rare words: সংশ্লিষ্ট", "67% of the", "Level", "SMOG"):
        assert expected in output


def test_colour_marks_sentences_and_the_text_cannot_steer_the_terminal(cli):
    text = f"আমি \x1b[2J ভাত খাই। {HARD}"
    output = cli("analyze", "--text", text, env=os.environ | {"FORCE_COLOR": "1", "NO_COLOR": ""})
    assert "\x1b[32msimple" in output.stdout and "\x1b[31mcomplex" in output.stdout
    assert "\x1b[2J" not in output.stdout


def test_json_mirrors_the_library(cli, write):
    words = write("easy.txt", "ভাত\r\nমা\r\n")
    result = cli("analyze", "--text", EASY, "--json", "--reader", "age-7", "--easy-words", words)
    report = shohoj.analyze(EASY, reader="age-7", easy_words=["ভাত", "মা"])
    assert json.loads(result.stdout) == report.to_dict()


def test_several_files_give_a_json_line_each(cli, write):
    files = [write("a.txt", EASY), write("b.txt", HARD)]
    lines = map(json.loads, cli("analyze", *files, "--json", "--summary").stdout.splitlines())
    assert [(line["file"], line["score"], "sentences" in line) for line in lines] == [
        (str(files[0]), 100, False),
        (str(files[1]), 0, False),
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--text", "hello"], "no Bangla"), (["--text", EASY, "--model", "x"], "unknown model")],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    result = cli("analyze", *arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_check_points_at_the_sentences_of_a_text_above_the_class(cli, write):
    easy, hard = write("easy.txt", EASY), write("hard.md", f"# খবর\n\nমা আসে। **{HARD}** {HARD}\n")
    result = cli("check", easy, hard, "--max-class", 5)
    first, second, _ = result.stdout.splitlines()
    assert result.returncode == 1
    assert first.startswith(f"{hard}:1:3: the text is above class 5")
    assert second.startswith(f"{hard}:3:11: hard for class 5: ")


def test_check_passes_an_easy_text_unless_strict(cli, write):
    path = write("story.txt", f"{EASY}\n" * 40 + HARD)
    passed, failed = (cli("check", path, "--max-class", 5, *more) for more in ([], ["--strict"]))
    assert (passed.returncode, passed.stdout) == (0, "")
    assert failed.returncode == 1 and failed.stdout.startswith(f"{path}:41:1: ")


def test_check_goes_on_after_a_bad_file(cli, write, tmp_path):
    result = cli("check", tmp_path / "missing.txt", write("hard.txt", HARD), "--max-class", 5)
    assert result.returncode == 2
    assert "missing.txt" in result.stderr and "hard.txt:1:1" in result.stdout
