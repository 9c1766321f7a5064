import pytest

from shohoj.text.normalization import normalize
from shohoj.text.units import count_characters, count_conjuncts, count_visual_units


@pytest.mark.parametrize(
    ("word", "characters", "units", "conjuncts"),
    [
        ("বাড়ি", 4, 2, 0),
        ("স্বাতন্ত্র্য", 12, 3, 2),
        ("উৎসব", 4, 4, 1),
        ("ভর্ৎসনা", 7, 4, 1),
        ("ব্যাগ", 5, 2, 0),
        ("ব্যাখ্যা", 8, 2, 1),
        ("র\u200c্যালি", 6, 2, 0),
        ("PDF", 3, 3, 0),
    ],
)
def test_counts(word, characters, units, conjuncts):
    word = normalize(word)
    assert count_characters(word) == characters
    assert count_visual_units(word) == units
    assert count_conjuncts(word) == conjuncts


def test_all_published_conjunct_counts(corpora):
    (path,) = corpora.glob("BengaliReadability/Other resources/Consonant Conjunct Dataset/*.txt")
    rows = [line.split(",") for line in path.read_text(encoding="utf-8-sig").splitlines()]
    assert len(rows) == 341
    assert [word for word, count in rows if count_conjuncts(normalize(word)) != int(count)] == []
