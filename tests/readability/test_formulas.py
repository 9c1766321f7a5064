from dataclasses import replace

import pytest

import shohoj
from shohoj.readability.formulas import score_formulas
from shohoj.readability.tally import Tally
from shohoj.training import formula_figures

TALLY = Tally(
    words=400,
    bangla_words=400,
    sentences=40,
    characters=2000,
    syllables=600,
    polysyllables=48,
    fog_words=40,
    unlisted_words=80,
)


@pytest.mark.parametrize(
    ("name", "score", "ages"),
    [
        ("ari", 7.12, (13, 14)),
        ("flesch_reading_ease", 69.785, (13, 15)),
        ("flesch_kincaid", 6.01, (12, 13)),
        ("gunning_fog", 8.0, (13, 14)),
        ("smog", 9.3871, (15, 16)),
        ("dale_chall", 7.2905, (14, 16)),
    ],
)
def test_worked_example(name, score, ages):
    formula = score_formulas(TALLY)[name]
    assert (formula.score, formula.ages) == (pytest.approx(score), ages)


def test_smog_needs_thirty_sentences():
    assert score_formulas(replace(TALLY, sentences=29))["smog"].score is None
    assert score_formulas(replace(TALLY, sentences=30))["smog"].score is not None


def test_dale_chall_adds_its_constant_only_past_five_percent():
    formula = score_formulas(replace(TALLY, unlisted_words=20))["dale_chall"]
    assert formula.score == pytest.approx(1.2855)


def test_fog_does_not_count_names():
    def fog(text):
        return shohoj.analyze(text).formulas["gunning_fog"].score

    assert fog("রবীন্দ্রনাথ আজ ভাত খান।") == fog("সে আজ ভাত খায়।") < fog("পর্যটকেরা আজ ভাত খান।")


def test_a_users_easy_words_match_by_stem():
    def dale_chall(words):
        report = shohoj.analyze("তরণীগুলো ঝিংকুটিতে ভাসছিল।", easy_words=words)
        return report.formulas["dale_chall"].score

    assert dale_chall(["তরণী", "ঝিংকুটি", "ভাসা"]) == pytest.approx(3 * 0.0496)
    assert dale_chall(["মা"]) > 10


def test_an_easy_word_list_needs_bangla():
    with pytest.raises(shohoj.ShohojError, match="no Bangla words"):
        shohoj.analyze("আমি যাই।", easy_words=["cat"])


def test_ari_matches_every_row_of_the_papers_table(corpora):
    *documents, placed = formula_figures.evaluate(corpora)[0].rows
    assert " ".join(row[1] for row in documents) == "1 1 3 3 6 4 6 6 12 11 1 2 12 3"
    assert placed[1] == 8
