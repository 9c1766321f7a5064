import pytest
from hypothesis import given
from hypothesis import strategies as st

import shohoj
from shohoj.formats.bijoy import convert_runs, is_bijoy_font, to_unicode
from shohoj.formats.pdf.garbling import suspect_shares
from shohoj.formats.reading import parse
from shohoj.text.normalization import normalize

CODES = bytes(range(9, 256)).decode("cp1252", "ignore")


@pytest.mark.cases("bijoy")
def test_words(case):
    assert to_unicode(case[0]) == normalize(case[1])


def test_addresses_and_unicode_lines_are_left():
    unicode_line = "আমার ফোনে SMS এসেছে ২০২৪ সালে"
    text = f"†`Lyb www.example.org I a@example.org\n{unicode_line}"
    assert to_unicode(text) == f"দেখুন www.example.org ও a@example.org\n{unicode_line}"


@pytest.mark.parametrize(
    "font", ["SutonnyMJ", "sutonnymj", "KarnaphuliMJ Bold", "SutonnyMJ-Italic"]
)
def test_bijoy_fonts(font):
    assert is_bijoy_font(font)


@pytest.mark.parametrize("font", ["SutonnyOMJ", "Nikosh", "Times New Roman"])
def test_other_fonts(font):
    assert not is_bijoy_font(font)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16"])
def test_a_text_file_keeps_its_lines_and_columns(encoding):
    source = parse("Kg©\r\nAvgiv †bŠKvq hvB|".encode(encoding), "a.txt", bijoy=True)
    assert source.text == normalize("কর্ম\r\nআমরা নৌকায় যাই।")
    assert source.locate(source.text.index("নৌ")) == (2, 7)
    assert parse(source.render([]), "b.txt").text == source.text


def test_bijoy_among_unicode_is_noticed():
    text = "আমরা যাই।\nAvgiv cÖwZw`b †bŠKvq K‡i ¯‹z‡j hvB|\nWe always row very slowly towards town."
    assert "--bijoy" in parse(text.encode(), "a.txt").warnings[0]
    assert not parse("\n".join(text.split("\n")[::2]).encode(), "a.txt").warnings


def test_a_real_passage(corpora):
    text = shohoj.read(corpora / "bijoy" / "passage.cp1252.txt", bijoy=True)
    impossible, unknown, _ = suspect_shares(text)
    assert impossible == 0
    assert unknown < 0.005


@given(st.text(CODES + "কি"))
def test_any_codes_keep_their_words_apart(text):
    converted = to_unicode(text)
    assert len(converted.split()) == len(text.split())
    assert converted.count("\n") == text.count("\n")


@given(st.lists(st.integers(0, 40)).map(sorted))
def test_runs_may_be_cut_anywhere(cuts):
    text = "wbw`©ó mg‡q, KZ©„cÿ †cŠu‡Q wM‡qwQj|"
    runs = [(text[a:b], True) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    assert "".join(convert_runs(runs)) == to_unicode(text)
