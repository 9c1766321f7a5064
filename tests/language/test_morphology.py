import pytest
from hypothesis import given
from hypothesis import strategies as st

from shohoj.language.conjugation import CELLS
from shohoj.language.lexicon import PARTS_OF_SPEECH, SHIPPED_TABLES, Use, shipped_lexicon
from shohoj.language.nouns import Inflection, inflect, noun_readings
from shohoj.language.register import archaic_form
from shohoj.language.sadhu import conversion, modern_form
from shohoj.language.verbs import cholito_readings, find_verb
from shohoj.text.tables import read_table

LETTERS = st.text("কখগছতদবযরলহইউও়ািুেোঁ্ঃ", min_size=1, max_size=12)
PAIRS = """
করিতেছিলেন করছিলেন  কাটিয়াছি কেটেছি  আঁকিয়া এঁকে  লিখিবার লেখার  শুনিতাম শুনতাম  দেখিলেও দেখলেও
ঘুমাইতেছে ঘুমাচ্ছে  শিখাইল শেখাল  বুঝাইয়া বুঝিয়ে  খাওয়াইয়া খাইয়ে  কামড়াইয়া কামড়ে  হইয়াছে হয়েছে
গিয়াছিল গিয়েছিল  যাইতে যেতে  আসিল এল  দিতেছি দিচ্ছি  লইবে নেবে  শুইল শুল  গাহিতেছে গাইছে  রহিল রইল
তাহাকেও তাকেও  যাঁহারা যাঁরা  ভালোবাসিয়া ভালোবেসে
""".split()  # noqa: SIM905


@pytest.mark.parametrize(("sadhu", "cholito"), list(zip(PAIRS[::2], PAIRS[1::2], strict=True)))
def test_sadhu_forms_become_cholito(sadhu, cholito):
    assert modern_form(sadhu) == cholito


@pytest.mark.parametrize(
    ("cholito", "sadhu"),
    [("করছে", "করিতেছে"), ("গিয়েছে", "গিয়াছে"), ("খেলাম", "খাইলাম"), ("তাদের", "তাহাদের")],
)
def test_cholito_forms_turn_back(cholito, sadhu):
    assert archaic_form(cholito) == sadhu


@pytest.mark.parametrize("word", ["পরিবার", "দলিল", "গণিত", "কোথাও", "টাঙ্গাইল", "দুনিয়া", "কিনা"])
def test_lookalikes_are_not_sadhu(word):
    assert conversion(word) is None


@pytest.mark.parametrize("lemma", ["কাটা", "লেখা", "শোয়া", "যাওয়া", "বোঝানো", "চমকানো"])
def test_every_conjugated_form_is_recognised(lemma):
    verb = find_verb(lemma)
    for cell in CELLS:
        assert (verb, cell, "") in cholito_readings(cell.of(verb))


@pytest.mark.parametrize(
    ("noun", "forms"),
    [
        ("ঘর", "ঘরের ঘরে ঘরেরা"),
        ("মা", "মায়ের মায়ে মায়েরা"),
        ("নৌকা", "নৌকার নৌকায় নৌকারা"),
        ("পাখি", "পাখির পাখিতে পাখিরা"),
        ("বউ", "বউয়ের বউয়ে বউয়েরা"),
        ("জগৎ", "জগতের জগতে জগতেরা"),
    ],
)
def test_noun_endings_fit_the_stem(noun, forms):
    inflections = [Inflection(case="genitive"), Inflection(case="locative"), Inflection("রা")]
    for inflection, form in zip(inflections, forms.split(), strict=True):
        assert inflect(noun, inflection) == form
        assert noun == "মা" or (noun, inflection) in noun_readings(form)


@given(LETTERS)
def test_any_string_has_sound_readings(word):
    assert modern_form(word)
    assert all(word.startswith(stem[:-1]) for stem, _ in noun_readings(word))
    assert archaic_form(word) != word


def test_the_lexicon_is_well_formed():
    entries = shipped_lexicon().entries
    assert len(entries) == sum(len(read_table(table)) for table in SHIPPED_TABLES) >= 4000
    for entry in entries.values():
        assert entry.pos in PARTS_OF_SPEECH, entry
        assert entry.use in list(Use), entry
        assert 1 <= entry.grade <= 13, entry
        assert all(entry.equivalents), entry
        if entry.pos == "verb":
            assert all(map(find_verb, [entry.word, *entry.equivalents])), entry
