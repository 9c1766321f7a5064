"""Train the entity tagger on news and self-labelled books, and score it on held-out text."""

from collections.abc import Callable, Set
from pathlib import Path

import numpy as np

from shohoj.language import entities
from shohoj.language.lexicon import Use, shipped_lexicon
from shohoj.language.tagger import Tagger, joins
from shohoj.language.word_clues import WordTable
from shohoj.text.document import Document, segment
from shohoj.training.corpora import classics
from shohoj.training.figures import Table
from shohoj.training.tagging.entity_books import BookLabeller, with_other_names
from shohoj.training.tagging.entity_corpora import load_news, with_labels, without_common_nouns
from shohoj.training.tagging.network import Labelled, fit
from shohoj.training.tagging.word_lists import (
    build_table,
    clusters,
    count_words,
    dictionary,
    plain_books,
    word_groups,
)

_CORPORA = "Bengali-NER, banglakit, bengaliAnalyzer, Wiktionary, literature, NCTB textbooks"
_NAME_CLASSES = ("given", "either", "surname", "byname", "title", "place", "organisation")
_WORDS_PER_BOOK = 3000
_NEWS_COPIES = 3
_COMMON_WORDS = 3000
# Unknown words are names far more often than known words are.
_HIDING = [0.04] + [0.3] * (entities.LABELS - 1)


def train_entities(data: Path, output: Path, seed: int, progress: Callable[[str], None]) -> None:
    random = np.random.default_rng(seed)
    names, listed = word_groups("names.tsv"), dictionary(data)
    document, labels = with_labels(load_news(data).train)
    news = Labelled.of(document, without_common_nouns(document, labels, set(names["common"])))
    progress("reading the books")
    literature, textbooks = plain_books(data)
    books = literature + textbooks
    table = _word_table(books, document, names, listed, seed)
    ordinary = [word for word, tags in listed.items() if "PROPN" not in tags]
    uses = count_words(books)
    labeller = BookLabeller(books, names, ordinary)

    def train(teacher: Tagger | None, epochs: int) -> Tagger:
        parts = [news] * _NEWS_COPIES + [with_other_names(news, names, random)]
        for number, book in enumerate(books):
            text = labeller.label(book, teacher, is_literary=number < len(literature))
            share = _WORDS_PER_BOOK / book.word_count
            parts.append(text.sample(share, random))
            if number < len(literature):
                has_rarity = book.sum_by_sentence(book.per_word(lambda word: uses[word] < 3)) > 0
                parts.append(text.sample(has_rarity * share, random))
            has_name = np.bincount(text.sentence_ids, text.labels > 0) > 0
            parts.append(with_other_names(text.sample(has_name * share, random), names, random))
        return fit(Labelled.join(parts), table, _HIDING, epochs=epochs, seed=seed)

    progress("training on the news and on names from the lists")
    teacher = train(None, 2)
    progress("training again, with the books as the first tagger labels them")
    command = f"shohoj train entities --data CORPORA --seed {seed}"
    train(teacher, 4).save(output, entities.FORMAT, command=command, corpora=_CORPORA, seed=seed)


def _word_table(
    books: list[Document],
    news: Document,
    names: dict[str, list[str]],
    listed: dict[str, tuple[str, ...]],
    seed: int,
) -> WordTable:
    classes = {name: kind for kind in _NAME_CLASSES for name in names[kind]}
    own_rows = {word for word, count in count_words([news]).items() if count > 1} | set(classes)
    own_rows |= {word for word, _ in count_words(books).most_common(_COMMON_WORDS)}
    itself = {word: word for word in own_rows}
    return build_table([itself, listed, classes, *clusters(books, 5, seed)], {*listed, *classes})


def evaluate_entities(data: Path) -> list[Table]:
    return [_on_news(data), _on_literature(data)]


def _on_news(data: Path) -> Table:
    rows = []
    for corpus, sentences in load_news(data).held_out.items():
        document, labels = with_labels(sentences)
        truth = entities.decode(np.eye(entities.LABELS, dtype=np.float32)[labels], joins(document))
        sides = (entities.find_entities(document), truth)
        words = [set(np.flatnonzero(side.mask).tolist()) for side in sides]
        rows.append((corpus, "words inside a name", *_scores(*words)))
        spans = [set(zip(side.first, side.last, side.kinds, strict=True)) for side in sides]
        rows.append((corpus, "whole names, with their kind", *_scores(*spans)))
        for number, kind in enumerate(entities.KINDS):
            of_kind = ({span for span in side if span[2] == number} for side in spans)
            rows.append((corpus, f"whole names: {kind}", *_scores(*of_kind)))
    header = ("Corpus", "Unit", "Count", "Precision", "Recall", "F1")
    return Table("Entities in held-out news", header, rows)


def _on_literature(data: Path) -> Table:
    """No classic has labels. Hard words that are nobody's name show the rate of false alarms."""
    lexicon, rows = shipped_lexicon(), []

    def is_hard_word(word: str) -> bool:
        entry = lexicon.find(word)
        return entry is not None and entry.use != Use.NAME

    for book in classics(data):
        if book.is_held_out:
            document = segment(book.read())
            is_name, is_hard = entities.name_mask(document), document.per_word(is_hard_word, bool)
            rows.append((book.title, is_name.mean(), is_hard.sum(), is_name[is_hard].mean()))
    header = ("Book", "Share of words in names", "Hard words", "Share of those taken for names")
    return Table("Entities in held-out classics", header, rows)


def _scores(found: Set[object], truth: Set[object]) -> tuple[int, float, float, float]:
    hits = len(found & truth)
    return len(truth), hits / len(found), hits / len(truth), 2 * hits / (len(found) + len(truth))
