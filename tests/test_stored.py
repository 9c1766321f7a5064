"""Files as each format version wrote them must open in every release. Never regenerate one."""

from pathlib import Path

import pytest

import shohoj

VERSION_1 = Path(__file__).parent / "stored/1"
TEXT = "মা পাখি ফুল। রাষ্ট্র তত্ত্ব দর্শন।"


def difficulties(model):
    return [sentence.difficulty for sentence in shohoj.analyze(TEXT, model=model).sentences]


def test_a_sentence_model():
    assert difficulties(VERSION_1 / "ensemble/linear.npz") == pytest.approx([0, 1], abs=0.01)


def test_a_neural_folder():
    pytest.importorskip("torch")
    assert difficulties(VERSION_1 / "ensemble") == pytest.approx([0.009, 0.990], abs=0.003)


def test_a_neural_simplifier():
    pytest.importorskip("torch")
    result = shohoj.simplify("তাহারা দেখে নাই। সে পুস্তক পড়িল।", model=VERSION_1 / "bert-simplifier")
    assert result.text == "তারা দেখেনি। সে বই পড়ল।"


def test_a_reader_profile():
    report = shohoj.analyze(TEXT, reader=VERSION_1 / "profile.json")
    assert (report.reader, report.group_rating.value) == ("young", 1.75)


def test_word_lists():
    lists = {"lexicon": VERSION_1 / "lexicon.csv", "keep": VERSION_1 / "keep.csv"}
    assert shohoj.simplify("জননী উঠানে বসিলেন।", **lists).text == "জননী আঙিনায় বসলেন।"
