import copy
import json
import unicodedata
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shohoj
from shohoj.readability import summary
from shohoj.readability.analysis import Analysis
from shohoj.readability.difficulty import complex_mask, shipped_model
from shohoj.readability.readers import named_reader
from shohoj.readability.tally import Tally
from shohoj.storage import DATA
from shohoj.text.document import segment
from shohoj.text.normalization import precompose

EXAMPLES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parents[2] / "examples").glob("*.txt"))
}
WORDS = sorted({word for text in EXAMPLES.values() for word in text.split()})
PARAGRAPHS = st.lists(st.sampled_from([*WORDS, "PDF", "২০২৪", "🙂", "ঝিংকুটি"]), max_size=30).map(
    " ".join
)
READER = named_reader("class-5")


def tally(text):
    return Analysis(segment(text), READER, shipped_model("graded")).tally


def difficulty(text):
    return shohoj.analyze(text).sentences[0].difficulty


def reasons(text, **options):
    (sentence,) = shohoj.analyze(text, **options).sentences
    return {reason.kind: [span.text for span in reason.spans] for reason in sentence.reasons}


def test_counts():
    counts = shohoj.analyze("আমি স্কুলে যাই। বাড়ি দূরে।").counts
    assert counts.to_dict() == {
        "words": 5,
        "sentences": 2,
        "characters": 20,
        "syllables": 9,
        "conjuncts": 1,
    }


def test_levels_follow_the_audience():
    story, news, notice, sadhu = (
        shohoj.analyze(EXAMPLES[name]).level for name in ("story", "news", "notice", "sadhu")
    )
    assert story.grade < 3 and 6 < news.grade < notice.grade
    assert notice.grade > 9 and sadhu.grade > 9
    assert story.ages[0] <= 8
    assert {"rare_words", "sentence_length"} <= {d.kind for d in notice.drivers if d.effect > 0}


def test_more_of_the_same_text_narrows_the_range_and_keeps_the_level():
    short, long = (shohoj.analyze((EXAMPLES["essay"] + "\n\n") * n).level for n in (1, 10))
    assert short.grade == long.grade
    assert short.low < long.low < long.grade < long.high < short.high


def test_an_older_reader_finds_less_of_a_text_hard():
    readers = ("class-1", "age-10", "class-9", "adult")
    reports = [shohoj.analyze(EXAMPLES["news"], reader=reader) for reader in readers]
    scores, hard = [r.score for r in reports], [len(r.hard_words) for r in reports]
    assert scores == sorted(scores) and scores[0] < scores[-1]
    assert hard == sorted(hard, reverse=True) and hard[0] > hard[-1]
    assert len({report.level.grade for report in reports}) == 1


def test_reasons_name_the_words_at_fault():
    found = reasons("তাহারা সেই অনির্বচনীয় দৃশ্য অবলোকন করিতেছিল।")
    assert found["rare_words"] == ["অনির্বচনীয়", "অবলোকন"]
    assert found["sadhu"] == ["তাহারা", "করিতেছিল"]
    assert "conjuncts" in reasons("রাষ্ট্রের স্বাস্থ্য ব্যবস্থায় দুর্নীতির প্রভাব অত্যন্ত স্পষ্ট।")
    assert "long" in reasons(" আর ".join(["আমরা সকালে মাঠে গিয়ে কাজ করি"] * 8) + "।")


def test_names_and_inflected_verbs_are_not_hard_words():
    text = "জ্যোতিরিন্দ্রনাথ আর তাহমিদুল ইসলাম খাচ্ছিলেন। পবন দাস ঘুমোচ্ছিলেন। তাহারা খেলিতেছিল।"
    assert shohoj.analyze(text).hard_words == ()


@pytest.mark.parametrize("name", ["করিম", "শ্রীকান্ত", "ঝলকেন্দ্রনাথ", "তাহমিদুল", "ভ্লাদিস্লাভ"])
def test_a_name_does_not_change_the_difficulty(name):
    frame = "সেদিন {} বিদ্যালয়ের অনুষ্ঠানে পুরস্কার পেল।"
    assert difficulty(frame.format(name)) == difficulty(frame.format("ফাতেমা"))


@pytest.mark.parametrize(
    ("sadhu", "cholito"),
    [
        ("সে ভাত খাইল।", "সে ভাত খেল।"),
        ("তাহারা মাঠে খেলিতেছে।", "তারা মাঠে খেলছে।"),
        ("আমি কাজটি করি নাই।", "আমি কাজটি করিনি।"),
        ("আমি যাইবনা।", "আমি যাব না।"),
    ],
)
def test_sadhu_is_harder_than_its_cholito(sadhu, cholito):
    assert difficulty(sadhu) > difficulty(cholito)


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: unicodedata.normalize("NFD", text),
        precompose,
        lambda text: text.replace("ো", "\u09be\u09c7").replace("।", "৷").replace("\n", "\r\n"),
        lambda text: text.replace("া", "া\u00ad"),
    ],
)
def test_look_alike_spellings_score_the_same(retype):
    text = "\n\n".join(EXAMPLES.values())
    assert tally(retype(text)) == tally(text)


@settings(max_examples=60)
@given(PARAGRAPHS, PARAGRAPHS)
def test_tallies_of_paragraphs_add_up(first, second):
    first += "।"
    total = tally(first) + tally(second)
    assert total == tally(f"{first}\n\n{second}")
    assert Tally.from_list(json.loads(json.dumps(total.to_list()))) == total


@pytest.mark.parametrize("numbers", [[], [-1] * 29, [0.5] * 29, [2**60] * 29])
def test_a_malformed_tally_is_refused(numbers):
    with pytest.raises(shohoj.ShohojError, match="whole numbers"):
        Tally.from_list(numbers)


@settings(max_examples=80)
@given(PARAGRAPHS | st.text() | st.text(st.characters(min_codepoint=0x980, max_codepoint=0x9FF)))
def test_any_text_gets_a_consistent_report(text):
    report = shohoj.analyze(text)
    json.dumps(report.to_dict(), allow_nan=False)
    named = [span for s in report.sentences for reason in s.reasons for span in reason.spans]
    for span in (*report.sentences, *report.hard_words, *named):
        assert text[span.start : span.end] == span.text
    labels = complex_mask(segment(text), READER, shipped_model("graded")).tolist()
    for sentence, is_complex in zip(report.sentences, labels, strict=True):
        assert (sentence.label == "complex") == is_complex == (sentence.difficulty > 0.5)
        assert bool(sentence.reasons) == is_complex


@pytest.mark.parametrize(
    ("text", "warning"),
    [("", summary.BLANK), (" ।\n", summary.BLANK), ("Only English here.", summary.NO_BANGLA)],
)
def test_text_without_bangla_has_no_scores(text, warning):
    report = shohoj.analyze(text)
    assert report.warnings == (warning,)
    assert {report.score, report.rating, report.level.grade} == {None}
    assert {formula.score for formula in report.formulas.values()} == {None}


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("আমি যাই।", summary.SHORT_TEXT),
        ("আমি যাই।", summary.NO_SMOG),
        ("The word for easy is সহজ.", summary.MOSTLY_NOT_BANGLA),
        ("আমি ভাত খাই " * 30, summary.UNPUNCTUATED),
        ("আমরা ঠ্খঝ ঘ্ঢূ ছ্ঞৃপ খাই। " * 9, summary.MANY_UNKNOWN),
    ],
)
def test_warnings(text, warning):
    assert warning in shohoj.analyze(text).warnings


def test_reports_are_immutable_values():
    report = shohoj.analyze(EXAMPLES["essay"])
    assert copy.deepcopy(report) == report
    with pytest.raises(FrozenInstanceError):
        report.score = 0
    with pytest.raises(TypeError):
        report.formulas["ari"] = None


def test_a_model_can_be_named_by_its_path():
    by_name = shohoj.analyze(EXAMPLES["essay"], model="paper")
    assert (
        shohoj.analyze(EXAMPLES["essay"], model=DATA / "paper.npz").sentences == by_name.sentences
    )
    assert by_name.sentences != shohoj.analyze(EXAMPLES["essay"]).sentences


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"model": "best"}, "unknown model 'best'"),
        ({"model": DATA / "level.npz"}, "is a level model file, not a sentence model"),
        ({"model": DATA / "word_parts.tsv"}, "not a Shohoj sentence model"),
        ({"reader": "class-0"}, "unknown reader"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(shohoj.ShohojError, match=message):
        shohoj.analyze("আমি যাই।", **options)
