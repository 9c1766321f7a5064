import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shohoj.language.entities import KINDS, find_entities, name_mask
from shohoj.text.document import segment


def names(text):
    document = segment(text)
    found = find_entities(document)
    return [
        (document.span(first, last).text, KINDS[kind])
        for first, last, kind in zip(found.first, found.last, found.kinds, strict=True)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("পবন দাস বাজারে গেলেন।", [("পবন দাস", "person")]),
        ("কানন দেবী গান গাইলেন।", [("কানন দেবী", "person")]),
        ("ঝন্টু মিয়া শিমুলতলী গ্রামে থাকে।", [("ঝন্টু মিয়া", "person"), ("শিমুলতলী", "place")]),
        ("সে ঢাকা বিশ্ববিদ্যালয়ের ছাত্র।", [("ঢাকা বিশ্ববিদ্যালয়ের", "organisation")]),
        ("আমরা সিলেট, খুলনা ও রংপুরে যাব।", [(n, "place") for n in ("সিলেট", "খুলনা", "রংপুরে")]),
        ("শুনিয়া হরিচরণবাবু কহিলেন, বেশ।", [("হরিচরণবাবু", "person")]),
    ],
)
def test_finds_names_with_their_kind(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "কাননে পুষ্প ফুটিয়াছে।",
        "জননী তরণী বাহিয়া চলিলেন।",
        "মৃদু পবন বহিতেছে।",
        "তাহার হৃদয়ে আর কোনো আশা নাই।",
        "তরুর ছায়ায় পথিক বিশ্রাম করিল।",
        "নিশীথে গগনে শশী উদিত হইল।",
        "হাঁড়িটা ঢাকা দাও।",
        "পুলিশ চোর ধরেছে।",
    ],
)
def test_ordinary_and_literary_words_are_no_names(text):
    assert names(text) == []


def test_a_sentence_is_tagged_alike_anywhere_in_a_long_text():
    sentences = ["রহিম পবন", "দাস আসিল", "সে ঢাকা বিশ্ববিদ্যালয়ের ছাত্র", "কানন দেবী এলেন"]
    alone = np.concatenate([name_mask(segment(sentence)) for sentence in sentences])
    together = name_mask(segment("। ".join(sentences * 1000)))
    assert np.array_equal(together, np.tile(alone, 1000))


@given(st.text("রহিম ঢাকা।,-\n১a\x00😀্" + "ক" * 5, max_size=120))
def test_spans_cover_exactly_the_mask_and_stay_in_a_sentence(text):
    document = segment(text)
    found = find_entities(document)
    covered = [i for a, b in zip(found.first, found.last, strict=True) for i in range(a, b + 1)]
    assert len(found.mask) == document.word_count
    assert covered == np.flatnonzero(found.mask).tolist()
    assert np.array_equal(document.sentence_ids[found.first], document.sentence_ids[found.last])


def test_held_out_news(corpora):
    from shohoj.training.tagging.entities import evaluate_entities

    news, classics = evaluate_entities(corpora)
    by_word = [row for row in news.rows if row[1] == "words inside a name"]
    assert [row[-1] > 0.75 for row in by_word] == [True, True]
    assert max(row[-1] for row in classics.rows) < 0.03
