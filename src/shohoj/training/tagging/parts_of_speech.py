"""Train the part-of-speech tagger without a tagged corpus, and score it on one."""

import re
from collections.abc import Callable
from itertools import chain
from pathlib import Path

import numpy as np

from shohoj.language.parts_of_speech import FORMAT, Tag, tag_words
from shohoj.language.tagger import Tagger, joins
from shohoj.text.document import Document, Ints, segment
from shohoj.text.tables import read_table
from shohoj.training.corpora import locate
from shohoj.training.figures import Table
from shohoj.training.tagging.annotated import align, read_columns
from shohoj.training.tagging.entity_corpora import load_news
from shohoj.training.tagging.network import UNLABELLED, Labelled, fit
from shohoj.training.tagging.tag_lexicon import TagLexicon, Tags
from shohoj.training.tagging.word_lists import build_table, clusters, count_words, plain_books

_CORPORA = "bengaliAnalyzer, Wiktionary, literature, NCTB textbooks, the news of the NER corpora"
_WORDS_PER_BOOK = 4500
_EXAMPLE_COPIES = 25
_COMMON_WORDS = 2500
_FIRST_TAG_ODDS = 2
_SURE = 0.6
_HIDING = 0.12
_WRITTEN_TAG = re.compile("/([A-Z]+)")

# The IIT Kharagpur corpus has finer tags. RD stands for symbols, foreign words and the rest.
_COARSE = {
    Tag.NOUN: "NC NP RDF RDX",
    Tag.PRON: "PPR PRF PRC PRL PWH DAB DRL DWH",
    Tag.VERB: "VM VAUX NV LC LV",
    Tag.ADJ: "JJ",
    Tag.QUANT: "JQ RDS",
    Tag.ADV: "AMN ALC",
    Tag.POSTP: "PP NST",
    Tag.CONJ: "CCD CSB",
    Tag.PART: "CX CIN CCL",
}
_RUN, _RUNS_PER_DEVELOPMENT_RUN = 50, 5


def train_tagger(data: Path, output: Path, seed: int, progress: Callable[[str], None]) -> None:
    random = np.random.default_rng(seed)
    progress("reading the books")
    literature, textbooks = plain_books(data)
    news, _ = align(load_news(data).train)
    books = [*literature, *textbooks, news]
    counts = count_words(books)
    lexicon = TagLexicon(data, counts)
    possible = {word: lexicon.tags(word) for word in {*counts, *lexicon.listed, *lexicon.own}}
    headwords = {*lexicon.listed, *lexicon.own}
    common = {*lexicon.own, *(word for word, _ in counts.most_common(_COMMON_WORDS))}
    tabled = {
        word: tags for word, tags in possible.items() if word in headwords or counts[word] > 1
    }
    itself = {word: word for word in common}
    table = build_table([itself, tabled, *clusters(books, 5, seed)], headwords)
    examples = _examples(lexicon)

    def train(teacher: Tagger | None, epochs: int) -> Tagger:
        parts = [examples] * _EXAMPLE_COPIES
        for book in books:
            share = 1 if book is news else _WORDS_PER_BOOK / book.word_count
            parts.append(Labelled.of(book, _labels(book, possible, teacher)).sample(share, random))
        return fit(Labelled.join(parts), table, [_HIDING] * len(Tag), epochs=epochs, seed=seed)

    progress("training on the words that have one tag")
    teacher = train(None, 2)
    progress("training again, with the first tagger's choice for the other words")
    command = f"shohoj train tagger --data CORPORA --seed {seed}"
    train(teacher, 3).save(output, FORMAT, command=command, corpora=_CORPORA, seed=seed)


def _labels(book: Document, possible: dict[str, Tags], teacher: Tagger | None) -> Ints:
    """A word's only tag, or the one among its tags that the teacher is sure of."""
    priors = np.zeros((len(book.forms), len(Tag)), np.float32)
    for row, form in zip(priors, book.forms, strict=True):
        tags = possible[form] or (Tag.NOUN, Tag.ADJ, Tag.VERB, Tag.ADV, Tag.QUANT)
        row[list(tags)] = 1
        row[tags[0]] = _FIRST_TAG_ODDS
    odds = priors[book.word_ids]
    # At the start of a sentence ও has nothing to join, and is "he" or "that".
    first_words = book.bounds[:-1]
    odds[first_words[book.per_word("ও".__eq__, bool)[first_words]], Tag.CONJ] = 0
    if teacher is None:
        return np.where((odds > 0).sum(axis=1) == 1, odds.argmax(axis=1), UNLABELLED)
    odds *= teacher.probabilities(book, joins(book)) + 1e-6
    return np.where(odds.max(axis=1) > _SURE * odds.sum(axis=1), odds.argmax(axis=1), UNLABELLED)


def _examples(lexicon: TagLexicon) -> Labelled:
    pieces = _WRITTEN_TAG.split("\n\n".join(row[0] for row in read_table("tagged_sentences.tsv")))
    document = segment("".join(pieces[::2]))
    labels = _labels(document, {form: lexicon.tags(form) for form in document.forms}, None)
    tagged = np.searchsorted(document.ends, np.cumsum([len(piece) for piece in pieces[:-1:2]]))
    labels[tagged] = [Tag[name] for name in pieces[1::2]]
    return Labelled.of(document, labels)


def reference(data: Path, *, development: bool) -> tuple[Document, Ints]:
    """A fifth of the IIT Kharagpur corpus, in runs of sentences, or the untouched rest."""
    sentences = read_columns(locate(data, "pos-iitkgp/train_data_IITKGP.tsv"))
    document, names = align(
        sentence
        for number, sentence in enumerate(sentences)
        if (number // _RUN % _RUNS_PER_DEVELOPMENT_RUN == 0) == development
    )
    coarse = {name: tag for tag, fine in _COARSE.items() for name in fine.split()}
    return document, np.array([coarse.get(name, UNLABELLED) for name in names])


def evaluate_tagger(data: Path) -> list[Table]:
    lexicon = TagLexicon(data, count_words(chain(*plain_books(data))))
    overall = []
    for part, development in (("development", True), ("test", False)):
        document, truth = reference(data, development=development)
        scored = truth != UNLABELLED
        looked_up = document.per_word(lambda word: (*lexicon.tags(word), Tag.NOUN)[0])[scored]
        truth, tags = truth[scored], tag_words(document)[scored]
        scores = (np.mean(truth == guess) for guess in (Tag.NOUN, looked_up, tags))
        overall.append((part, len(truth), *scores))
    by_tag = []
    for tag in Tag:
        found, wanted = tags == tag, truth == tag
        hits = np.sum(found & wanted)
        by_tag.append((tag.name, wanted.sum(), hits / found.sum(), hits / wanted.sum()))
    return [
        Table(
            "Part-of-speech accuracy on the IIT Kharagpur corpus, without punctuation",
            ("Part", "Words", "Always noun", "Word lists alone", "Tagger"),
            overall,
        ),
        Table("By tag, on the test part", ("Tag", "Words", "Precision", "Recall"), by_tag),
    ]
