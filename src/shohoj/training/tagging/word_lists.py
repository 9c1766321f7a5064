"""What dictionaries and plain text say about words, gathered into a tagger's table."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix, hstack
from sklearn.cluster import MiniBatchKMeans
from sklearn.preprocessing import normalize as unit_rows
from sklearn.utils.extmath import randomized_svd

from shohoj.language.tagger import Floats
from shohoj.language.word_clues import AFFIX_ROWS, WordTable, word_keys
from shohoj.text.document import Document, Ints, segment
from shohoj.text.normalization import normalize
from shohoj.text.tables import read_table
from shohoj.training.corpora import classics, locate, read_text, textbooks

_CLASSIFIERS = ("", "টা", "টি", "খানা", "খানি", "গুলো", "গুলি", "গুলা", "গণ", "সমূহ", "টুকু")
_CASES = ("", "র", "ের", "য়ের", "কে", "ে", "য়", "য়ে", "তে", "েতে", "-এর", "-এ", "-কে", "-র")
_PLURALS = ("রা", "েরা", "দের", "দেরকে", "দিগকে", "দিগের", "সহ")
ENDINGS = frozenset(
    ending + emphasis
    for ending in (*(c + case for c in _CLASSIFIERS for case in _CASES), *_PLURALS)
    for emphasis in ("", "ই", "ও")
) - {""}
_ANALYZER_TAGS = {
    "বিশেষ্য": "NOUN",
    "বিশেষণ": "ADJ",
    "ক্রিয়াবিশেষণ": "ADV",
    "ক্রিয়াবিশেষ্য": "VERBAL",
    "অব্যয়": "PART",
}
_WIKTIONARY_TAGS = {"noun": "NOUN", "adj": "ADJ", "adv": "ADV", "name": "PROPN", "num": "QUANT"}
_CONTEXT_WORDS = 600


def plain_books(data: Path) -> tuple[list[Document], list[Document]]:
    """The classics that are not held out, and the textbooks."""
    return (
        [segment(book.read()) for book in classics(data) if not book.is_held_out],
        [segment("\n\n".join(book.chapters())) for book in textbooks(data)],
    )


def word_groups(table: str) -> dict[str, list[str]]:
    """A shipped table whose rows give a class and some of its words, as each class's words."""
    groups: dict[str, list[str]] = defaultdict(list)
    for name, words in read_table(table):
        groups[name] += words.split()
    return groups


def dictionary(data: Path) -> dict[str, tuple[str, ...]]:
    """Each headword's parts of speech in bengaliAnalyzer and Wiktionary."""
    tags: dict[str, dict[str, None]] = defaultdict(dict)
    for word, *names in _rows(data, "wordListPoS.csv"):
        tags[word] |= {_ANALYZER_TAGS[name]: None for name in names if name in _ANALYZER_TAGS}
    for line in normalize(read_text(locate(data, "wiktionary/bn-en.tsv"))).splitlines():
        names = re.findall(r"<i>(\w+)</i>", line)
        word = re.split(r"[|\t]", line)[0]
        tags[word] |= {_WIKTIONARY_TAGS[name]: None for name in names if name in _WIKTIONARY_TAGS}
    return {word: tuple(found) for word, found in tags.items() if found and " " not in word}


def _rows(data: Path, name: str) -> Iterator[list[str]]:
    text = normalize(read_text(locate(data, f"bengalianalyzer/{name}")))
    return filter(None, csv.reader(text.splitlines()))


def stems(word: str) -> Iterator[str]:
    """`word`, then what is left of it without each ending that fits, longest first."""
    yield word
    yield from (word[:cut] for cut in range(len(word) - 1, 1, -1) if word[cut:] in ENDINGS)


def count_words(books: Iterable[Document]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for book in books:
        counts.update(dict(zip(book.forms, np.bincount(book.word_ids).tolist(), strict=True)))
    return counts


def cooccurrences(ids: Ints, contexts: Ints, step: int, shape: tuple[int, int]) -> csr_matrix:
    """How often each context stands `step` places after each word. Negative ids are skipped."""
    others = np.roll(contexts, -step)
    both = (ids >= 0) & (others >= 0)
    return coo_matrix((np.ones(both.sum(), np.float32), (ids[both], others[both])), shape).tocsr()


def context_vectors(counts: csr_matrix, size: int, seed: int) -> Floats:
    """Unit vectors from the positive pointwise mutual information of words and contexts."""
    cells = counts.tocoo()
    by_word = np.asarray(counts.sum(axis=1)).ravel()
    by_context = np.asarray(counts.sum(axis=0)).ravel() ** 0.75
    expected = by_word[cells.row] * by_context[cells.col] / by_context.sum()
    cells.data = np.maximum(np.log(cells.data / expected), 0).astype(np.float32)
    left, strengths, _ = randomized_svd(cells.tocsr(), size, n_iter=3, random_state=seed)
    vectors: Floats = unit_rows(left * np.sqrt(strengths))
    return vectors


def clusters(books: Sequence[Document], least: int, seed: int) -> list[dict[str, int]]:
    """A coarse and a fine grouping of the words seen `least` times, by the words beside them."""
    words = [word for word, count in count_words(books).most_common() if count >= least]
    rank = {word: position for position, word in enumerate(words)}
    columns = []
    for book in books:
        ranks = book.per_word(lambda word: rank.get(word, -1))
        columns.append(np.insert(ranks, book.bounds[1:], -2))
    ids = np.concatenate(columns)
    contexts = np.where(ids == -2, _CONTEXT_WORDS, np.where(ids < _CONTEXT_WORDS, ids, -1))
    shape = (len(words), _CONTEXT_WORDS + 1)
    counts = hstack([cooccurrences(ids, contexts, step, shape) for step in (-2, -1, 1, 2)])
    vectors = context_vectors(counts.tocsr(), 48, seed)
    groupings = (MiniBatchKMeans(size, batch_size=4096, random_state=seed) for size in (64, 512))
    return [dict(zip(words, g.fit_predict(vectors).tolist(), strict=True)) for g in groupings]


def build_table(columns: Sequence[Mapping[str, Hashable]], headwords: Collection[str]) -> WordTable:
    """Each column gives some words a class; each class gets a row of the embeddings."""
    words = sorted({word for column in columns for word in column})
    keys, positions = np.unique(word_keys(words), return_index=True)
    words = [words[position] for position in positions.tolist()]
    classes: dict[Hashable, int] = {}
    rows = [
        [
            classes.setdefault((number, column.get(word)), AFFIX_ROWS + len(classes))
            for word in (*words, "")
        ]
        for number, column in enumerate(columns)
    ]
    is_headword = np.array([word in headwords for word in words] + [False])
    endings = np.sort(word_keys(list(ENDINGS)))
    return WordTable(keys, np.array(rows, np.uint16).T.copy(), is_headword, endings)
