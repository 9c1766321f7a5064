import pytest

from shohoj.text.normalization import normalize
from shohoj.text.spellings import Spellings
from shohoj.text.syllables import count_syllables


@pytest.mark.parametrize(
    ("word", "syllables"),
    [
        ("মা", 1),
        ("বই", 1),
        ("ঘর", 1),
        ("কলম", 2),
        ("খাওয়া", 2),
        ("সন্ধ্যা", 2),
        ("বাংলাদেশ", 3),
        ("বিশ্ববিদ্যালয়", 5),
        ("ঘুড়িগুলোকে", 5),
        ("computer", 3),
        ("table", 2),
        ("the", 1),
        ("১৯৭১", 4),
        ("中文", 1),
    ],
)
def test_counts(word, syllables):
    assert count_syllables([normalize(word)]).tolist() == [syllables]


def test_a_word_does_not_depend_on_its_neighbours_or_its_batch():
    words = ["কলম", "ঘর", "শব্দ", "ও", "বললেন"]
    alone = [int(count_syllables([word])[0]) for word in words]
    assert count_syllables(words * 2000).tolist() == alone * 2000


def test_no_words():
    assert count_syllables([]).tolist() == []


def test_equal_runs_of_letters_hash_alike_wherever_they_stand():
    owners, hashes = Spellings(["কলম", "নকল"]).ngrams(2)
    assert owners.tolist() == [0] * 4 + [1] * 4
    assert hashes[1] == hashes[6]
    assert len(set(hashes.tolist())) == 7
