import pytest

from shohoj.language.chains import entity_lemmas, find_chains
from shohoj.language.parts_of_speech import Tag, tag_words
from shohoj.language.phrases import find_phrases
from shohoj.language.topics import lemma
from shohoj.text.document import segment


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("আমি আজ দুটি নতুন বই কিনেছি।", "PRON ADV QUANT ADJ NOUN VERB"),
        ("পাহাড় হইতে ঝরনা নামিয়াছে।", "NOUN POSTP NOUN VERB"),
        ("কাজটা কঠিন হইতে পারে।", "NOUN ADJ VERB VERB"),
        ("ছুরি দিয়ে আম ও লেবু কাটো।", "NOUN POSTP NOUN CONJ NOUN VERB"),
        ("ও আমাকে চেনে না।", "PRON PRON VERB PART"),
    ],
)
def test_tags_follow_the_context(text, tags):
    assert [Tag(tag).name for tag in tag_words(segment(text))] == tags.split()


def test_tagger_reaches_its_target(corpora):
    from shohoj.training.tagging.parts_of_speech import evaluate_tagger

    *_, looked_up, tagged = evaluate_tagger(corpora)[0].rows[-1]
    assert tagged > max(0.85, looked_up)


def chunks(text, kind):
    document = segment(text)
    runs = getattr(find_phrases(document, tag_words(document)), kind)
    return [document.span(run[0], run[-1]).text for run in runs]


def test_noun_phrases_take_their_modifiers_and_possessors():
    text = "আমার ছোট ভাই এই লাল ঘুড়িটা ছাদে ওড়ায়।"
    assert chunks(text, "nouns") == ["আমার ছোট ভাই", "এই লাল ঘুড়িটা", "ছাদে"]


def test_verb_phrases_take_auxiliaries_and_negation():
    text = "সে ভাত খেয়ে ঘুমিয়ে পড়ল, তাই খেলতে পারল না।"
    assert chunks(text, "verbs") == ["খেয়ে", "ঘুমিয়ে পড়ল", "খেলতে পারল না"]


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("সে কাজ করে বাড়ি গেল।", ["সে কাজ করে বাড়ি গেল"]),
        ("সে কাজ করে, আমি দেখি।", ["সে কাজ করে", "আমি দেখি"]),
        ("তুমি ডাকলে আমি আসব।", ["তুমি ডাকলে", "আমি আসব"]),
        ("আমটা ছোট কিন্তু স্বাদ ভালো।", ["আমটা ছোট", "কিন্তু স্বাদ ভালো"]),
        ("বনে ছিল এক বাঘ।", ["বনে ছিল এক বাঘ"]),
        ("আহা!", ["আহা"]),
    ],
)
def test_clauses(text, clauses):
    assert chunks(text, "clauses") == clauses


def test_chunker_on_labelled_sentences():
    from shohoj.training.tagging.chunker import evaluate_chunker

    assert min(min(row[-2:]) for row in evaluate_chunker().rows) > 0.8


@pytest.mark.parametrize(
    ("form", "expected"),
    [("নদীর", "নদী"), ("বইগুলো", "বই"), ("ছেলেরা", "ছেলে"), ("সরকার", "সরকার"), ("মাটি", "মাটি")],
)
def test_lemma(form, expected):
    assert lemma(form) == expected


def test_inflections_of_a_name_are_one_entity():
    text = "রহিম সিলেটে থাকে। সিলেট সুন্দর। আমি রহিমকে চিনি।"
    assert entity_lemmas(segment(text)) == ["রহিম", "সিলেট", "সিলেট", "রহিম"]


def chains(text):
    document = segment(text)
    return [[document.words[i] for i in run] for run in find_chains(document, tag_words(document))]


def test_chains_join_inflections_and_synonyms():
    assert chains("ওটা একটা তরণী। নৌকাটি বড়। নৌকায় বই আছে।") == [["তরণী", "নৌকাটি", "নৌকায়"]]


def test_neighbours_join_only_within_three_sentences():
    assert chains("ধান পেকেছে। গম পাকেনি।") == [["ধান", "গম"]]
    assert chains("ধান পেকেছে। " + "সে এল। " * 3 + "গম পাকেনি।") == []
