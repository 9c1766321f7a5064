import pytest

import shohoj
from shohoj.simplification.results import Edit, apply_edits
from shohoj.training.archaize import archaize
from shohoj.training.sari import sari
from shohoj.training.simplifier_evaluation import score
from shohoj.training.simplifier_labels import Label, LabelledSentence, labelled_sentences

TEXT = "রাজা শয়ন করিলেন।"
LABELS = (Label("W", 5, 16, ("শুলেন",)), Label("R", 10, 16, ("করলেন",)))
SENTENCE = LabelledSentence(TEXT, 0, len(TEXT), LABELS)


@pytest.mark.parametrize(
    ("edits", "hard_words", "expected"),
    [
        ([], False, (None, 0, 0, 0)),
        ([(10, 16, "করলেন")], False, (1, 1, 0, 1)),
        ([(10, 16, "করলেন")], True, (1, 0, 0, 0)),
        ([(0, 4, "রানি"), (5, 16, "শুলেন")], True, (0.5, 1, 1, 0)),
    ],
)
def test_scores(edits, hard_words, expected):
    made = [Edit(start, end, TEXT[start:end], new, "word") for start, end, new in edits]
    found = score(lambda _: made, [SENTENCE], hard_words=hard_words)
    assert (found.precision, found.recall, found.damaged, found.exact_sentences) == expected


def test_sari_rewards_the_reference_and_only_keeping_for_a_copy():
    source, reference = list("abcdefgh"), list("abcdXfgh")
    assert sari([(source, reference, [reference])]) == (100, 100, 100)
    copied = sari([(source, source, [reference])])
    assert copied.add == copied.delete == 0
    assert copied.keep == pytest.approx(100 * (14 / 15 + 10 / 12 + 6 / 9 + 2 / 6) / 4)


def test_archaize_returns_the_way_back():
    text = "তাদের দল মাঠ থেকে ফিরে এসে কিছু খায়নি।"
    sadhu, edits = archaize(text)
    assert sadhu == "তাহাদের দল মাঠ হইতে ফিরিয়া আসিয়া কিছু খায় নাই।"
    assert apply_edits(sadhu, edits) == text


def test_register_on_the_labelled_sentences(corpora):
    found = score(
        lambda text: shohoj.simplify(text, register_only=True).edits,
        labelled_sentences(corpora, "dev"),
        hard_words=False,
    )
    assert found.recall >= 0.98
    assert found.damaged < 0.005
