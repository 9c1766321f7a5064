import itertools
import unicodedata

import pytest

pytest.importorskip("torch")

import shohoj
from shohoj.errors import ShohojError
from shohoj.neural.fitting import Schedule
from shohoj.neural.job import Job
from shohoj.neural.pairs import fine_tuning_pairs, pretraining_pairs
from shohoj.neural.simplifier_training import train_simplifier
from shohoj.simplification.results import apply_edits

SUBJECTS = [("তাহারা", "তারা"), ("সে", "সে"), ("রহিম", "রহিম")]
OBJECTS = ["বই", "খাতা", "ছবি", "বাড়িতে"]
STEMS = ["কর", "ধর", "পড়", "দেখ", "বল"]
FIRST = [
    ([old, noun, stem + ending], [new, noun, stem + new_ending])
    for (old, new), noun, stem in itertools.product(SUBJECTS, OBJECTS, STEMS)
    for ending, new_ending in (("িল", "ল"), ("িতে", "তে"), ("ে", "ে"))
]
SECOND = [
    ([old, stem + "ে", "নাই"], [new, stem + "ে", "+নি"])
    for (old, new), stem in itertools.product(SUBJECTS, STEMS)
] * 3
SECOND += [(["সে", "পুস্তক", stem + "িল"], ["সে", "=বই", stem + "ল"]) for stem in STEMS] * 3


@pytest.fixture(scope="module", params=["lstm", "bert"])
def stages(request, tmp_path_factory):
    encoder = request.getfixturevalue("toy_encoder") if request.param == "bert" else None
    first, second = tmp_path_factory.mktemp("first"), tmp_path_factory.mktemp("second")
    schedule = Schedule(5, 16, 0.004, patience=5)
    train_simplifier(FIRST, Job(first), schedule, encoder=encoder, layers=1)
    train_simplifier(FIRST + SECOND, Job(second), schedule, encoder=encoder, start=first)
    return first, second


def test_it_rewrites_a_verb_never_seen_and_spares_a_noun(stages):
    text = "“তাহারা বাড়িতে  চলিল!” Hello ১২৩"
    result = shohoj.simplify(text, model=stages[0])
    assert result.text == "“তারা বাড়িতে  চলল!” Hello ১২৩" == apply_edits(text, result.edits)


def test_fine_tuning_adds_rewrites(stages):
    before, after = (shohoj.simplify("তাহারা দেখে নাই।", model=model) for model in stages)
    assert (before.text, after.text) == ("তারা দেখে নাই।", "তারা দেখেনি।")
    assert after.edits[-1].original == "দেখে নাই"


def test_a_hard_word_is_told_from_a_change_of_register(stages):
    result = shohoj.simplify("সে পুস্তক পড়িল।", model=stages[1])
    assert result.text == "সে বই পড়ল।"
    assert [edit.kind for edit in result.edits] == ["word", "register"]
    only = shohoj.simplify("সে পুস্তক পড়িল।", model=stages[1], register_only=True)
    assert only.text == "সে পুস্তক পড়ল।"


@pytest.mark.parametrize("text", ["সে দেখে। নাই", "সে দেখে, নাই", "নাই"])
def test_nothing_is_joined_across_punctuation(text, stages):
    assert shohoj.simplify(text, model=stages[1]).text == text


def test_a_sentence_of_any_length(stages):
    result = shohoj.simplify("তাহারা বই ধরিল " * 400, model=stages[1])
    assert result.text == "তারা বই ধরল " * 400


def test_the_spelling_of_the_input_is_kept(stages):
    assert shohoj.simplify("সে বই প\u09dcিল", model=stages[1]).text == "সে বই প\u09dcল"
    text = unicodedata.normalize("NFD", "সে বই পড়িল")
    assert shohoj.simplify(text, model=stages[1]).text == "সে বই পড়ল"


def test_a_simplifier_is_not_a_classifier(stages):
    with pytest.raises(ShohojError, match="simplifier model, not a sentence classifier"):
        shohoj.analyze("সে বই পড়ল।", model=stages[0])


@pytest.mark.parametrize("make", [pretraining_pairs, fine_tuning_pairs])
def test_pairs_from_the_corpora(make, corpora):
    pairs = make(corpora, 100, 0)
    assert len(pairs) == 100
    assert all(len(words) == len(targets) for words, targets in pairs)
    assert 50 < sum(words != targets for words, targets in pairs) < 100
