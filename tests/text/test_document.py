import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shohoj.text.document import segment
from shohoj.text.normalization import normalize, precompose

MESSY = st.text(
    "অআইকখগতডবযরলশ\u09dc\u09df\u09bc\u0981্ািেোৗৎ১২ab1 \n\r।৷|?!.,-'\"“”()[]😀\u200c\u200d\u00ad\ufeff"
)
PROSE = 'বড়ো নৌকায় উৎসব হলো। ড. রায় বললেন, "আরও চাঁদা?" ২০২৪-এর র\u200d্যালি।'
LOOK_ALIKES = {
    "NFD": lambda text: unicodedata.normalize("NFD", text),
    "precomposed": precompose,
    "reversed o": lambda text: text.replace("ো", "\u09be\u09c7"),
    "b with nukta": lambda text: text.replace("রা", "ব\u09bcা"),
    "old khanda ta": lambda text: text.replace("ৎ", "ত্\u200d"),
    "a with aa sign": lambda text: text.replace("আ", "অ\u09be"),
    "early candrabindu": lambda text: text.replace("াঁ", "\u0981\u09be"),
    "non-joiner in rya": lambda text: text.replace("\u200d", "\u200c"),
    "stray joiners": lambda text: text.replace(" ", "\u200c \u200d").replace("ল", "\u00adল"),
}


@pytest.mark.cases("sentences")
def test_sentence_count(case):
    text, expected, _ = case
    text = text.replace("\\n", "\n").replace("\\r", "\r")
    assert segment(text).sentence_count == int(expected)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("২০২৪-এর PDF-টি ১,২০০ টাকায় কিনেছি।", "২০২৪-এর PDF-টি ১,২০০ টাকায় কিনেছি"),
        ("বাবা-মা এলেন৷মা-ই হ'ল 'রানি'", "বাবা মা এলেন মা-ই হ'ল রানি"),
        ("নদী বড়।[৩] 👨‍👩‍👧 ৳৫০ e-mail", "নদী বড় ৫০ e-mail"),
    ],
)
def test_words(text, words):
    assert segment(text).words == words.split()


def test_sentences_keep_their_quotes_and_footnotes():
    text = "“যাও।” সে গেল ।[২] (পরে এল।)\n"
    document = segment(text)
    spans = zip(document.sentence_starts, document.sentence_ends, strict=True)
    assert [text[start:end] for start, end in spans] == ["“যাও।”", "সে গেল ।[২]", "(পরে এল।)"]


@pytest.mark.parametrize("retype", LOOK_ALIKES.values(), ids=LOOK_ALIKES)
def test_look_alikes_segment_the_same(retype):
    assert retype(PROSE) != PROSE
    clean, retyped = segment(PROSE), segment(retype(PROSE))
    assert retyped.words == clean.words
    assert retyped.bounds.tolist() == clean.bounds.tolist()


@given(MESSY)
def test_offsets_slice_the_original(text):
    document = segment(text)
    for index, word in enumerate(document.words):
        assert segment(document.span(index).text).words[:1] in ([word], [])
        sentence = document.sentence_ids[index]
        assert document.sentence_starts[sentence] <= document.starts[index]
        assert document.ends[index] <= document.sentence_ends[sentence] <= len(text)
    assert (document.sentence_ends[:-1] <= document.sentence_starts[1:]).all()


@given(st.text())
def test_any_text_normalises_to_nfc(text):
    assert unicodedata.is_normalized("NFC", normalize(text))
    assert all(segment(text).words)
