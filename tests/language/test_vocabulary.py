import pytest

from shohoj.language.lexicon import shipped_lexicon
from shohoj.language.vocabulary import Kind, everyday_classes, shipped_vocabulary, word_grades


def test_words_get_harder_in_the_order_that_children_learn_them():
    first, middle, last = word_grades(["পাখি", "সংবিধান", "অনির্বচনীয়"])
    assert first <= 2 < middle < last


@pytest.mark.parametrize(
    ("lemma", "form"),
    [
        ("পাখি", "পাখিগুলোকেও"),
        ("তরণী", "তরণীগুলোতেই"),
        ("খাওয়া", "খাচ্ছিলেন"),
        ("খাওয়া", "খাইতেছিলাম"),
        ("ছাগল", "ছাগলগুলোকেও"),
    ],
)
def test_an_inflection_is_as_familiar_as_its_lemma(lemma, form):
    grades = word_grades([lemma, form])
    assert grades[0] == grades[1]


def test_an_unseen_compound_is_a_little_harder_than_its_parts():
    part, compound = word_grades(["ঘুড়ি", "ঘুড়িমেলা"])
    assert part < compound <= 6


def test_the_lexicon_overrules_the_statistics():
    listed = shipped_lexicon().entries.values()
    entries = [e for e in listed if " " not in e.word and e.use == "replace"]
    entries = [e for e in entries if e.word not in everyday_classes()]
    assert word_grades([e.word for e in entries]).tolist() == [e.grade for e in entries]


def test_a_new_word_can_be_given_a_class_in_all_its_forms():
    taught = shipped_vocabulary().with_classes({"ঝিংকুটি": 7, "পাখি": 9})
    assert taught.look_up(["ঝিংকুটিগুলোর", "পাখিরা", "মা"]).grades.tolist() == [7, 9, 1]


def test_kinds():
    forms = ["নদী", "ফাতেমার", "ঝলকেন্দ্রনাথের", "ঝিংকুটি", "২০২৪", "Dhaka"]
    entries = shipped_vocabulary().look_up(forms)
    expected = [Kind.WORD, Kind.NAME, Kind.NAME, Kind.UNKNOWN, Kind.OTHER, Kind.OTHER]
    assert entries.kinds.tolist() == expected
    assert entries.grades[1:].tolist() == [1, 1, 13, 1, 1]
