import unicodedata
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shohoj
from shohoj.simplification.composition import compose
from shohoj.simplification.results import Edit, apply_edits
from shohoj.text.normalization import normalize, precompose

STORY = (Path(__file__).parents[2] / "examples/sadhu.txt").read_text(encoding="utf-8")
PIECES = STORY.split() + "নাই হইতে উঠে অপেক্ষা শয়ন করে না । , “ ” - 😀 \u200c PDF".split()  # noqa: SIM905
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join)


@pytest.mark.cases("register")
def test_register_cases(case):
    assert shohoj.simplify(case[0], register_only=True).text == case[1]


@pytest.mark.cases("words")
def test_word_cases(case):
    assert shohoj.simplify(case[0]).text == case[1]


@given(TEXTS | st.text(), st.booleans(), st.booleans())
def test_edits_replay_and_settle(text, register_only, gloss):
    result = shohoj.simplify(text, register_only=register_only, gloss=gloss)
    assert apply_edits(text, result.edits) == result.text
    everything = sorted(result.edits + result.suggestions, key=lambda edit: edit.start)
    assert all(text[edit.start : edit.end] == edit.original for edit in everything)
    assert all(first.end <= second.start for first, second in pairwise(everything))
    if not gloss:
        assert shohoj.simplify(result.text, register_only=register_only).text == result.text


@st.composite
def edits_of(draw, text):
    cuts = sorted(draw(st.lists(st.integers(0, len(text)), max_size=8)))
    spans = [(start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=False) if start < end]
    new = st.text("XYZ", min_size=1, max_size=5)
    return [Edit(start, end, text[start:end], draw(new), "word") for start, end in spans]


@given(st.data())
def test_composed_edits_do_both_rounds(data):
    text = "abcdefghijkl"
    first = data.draw(edits_of(text))
    between = apply_edits(text, first)
    second = data.draw(edits_of(between))
    assert apply_edits(text, compose(text, first, second)) == apply_edits(between, second)


def test_look_alike_encodings_simplify_the_same():
    clean = shohoj.simplify(STORY).text
    assert shohoj.simplify(precompose(STORY)).text == precompose(clean)
    messy = unicodedata.normalize("NFD", STORY).replace("ল", "ল\u00ad")
    assert normalize(shohoj.simplify(messy).text) == clean


def test_the_reader_decides_what_is_hard():
    assert shohoj.simplify("জননীর কথা শোনো।", reader="class-3").text == "মায়ের কথা শোনো।"
    assert shohoj.simplify("জননীর কথা শোনো।", reader="adult").edits == ()


def test_region():
    text = "সে অশ্রুজল মুছল।"
    assert shohoj.simplify(text, region="bd").text == "সে চোখের পানি মুছল।"
    assert shohoj.simplify(text, region="in").text == "সে চোখের জল মুছল।"
    with pytest.raises(shohoj.ShohojError, match="bd or in"):
        shohoj.simplify(text, region="uk")


def test_an_unsure_word_is_only_offered():
    (offer,) = shohoj.simplify("এতে বড় অবকাশ নেই।").suggestions
    assert offer.replacement == offer.original == "অবকাশ"
    assert "সুযোগ" in offer.alternatives


def test_gloss_keeps_the_authors_words():
    once = shohoj.simplify("জননী তরণীতে উঠিলেন।", gloss=True).text
    assert once == "জননী (মা) তরণীতে (নৌকায়) উঠিলেন।"
    assert shohoj.simplify(once, gloss=True).text == once


def test_a_long_sentence_is_offered_a_safe_split():
    left = "আমরা সকালে সবাই মিলে নদীর ধারে মেলা দেখতে গিয়েছিলাম"
    right = "কিন্তু বৃষ্টির জন্য সেখানে সেদিন একটি দোকানও খোলা ছিল না।"
    (split,) = shohoj.simplify(f"{left}, {right}").suggestions
    assert (split.kind, split.original, split.alternatives) == ("split", ", কিন্তু", ("। কিন্তু",))
    assert shohoj.simplify(f"যদিও {left}, {right}").suggestions == ()


def test_difficulty_falls():
    result = shohoj.simplify(STORY)
    assert result.before.grade == shohoj.analyze(STORY).level.grade
    assert result.after.grade < result.before.grade


@pytest.mark.parametrize("text", ["", " \n", "Hello there."])
def test_no_bangla_is_a_warning(text):
    result = shohoj.simplify(text)
    assert (result.text, result.edits, len(result.warnings)) == (text, (), 1)
