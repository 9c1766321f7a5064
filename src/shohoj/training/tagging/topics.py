"""Find the nouns of the corpora, and the pairs of them that occur in the same company."""

from collections import Counter
from pathlib import Path

import numpy as np

from shohoj.language import topics
from shohoj.language.nouns import stems
from shohoj.language.parts_of_speech import Tag, tag_words
from shohoj.language.tagger import Floats
from shohoj.storage import save_weights
from shohoj.text.units import is_bangla
from shohoj.training.tagging.annotated import align
from shohoj.training.tagging.entity_corpora import load_news
from shohoj.training.tagging.word_lists import (
    context_vectors,
    cooccurrences,
    dictionary,
    plain_books,
    word_groups,
)

_CORPORA = "bengaliAnalyzer, Wiktionary, literature, NCTB textbooks, the news of the NER corpora"
_LEAST_USES, _USES_FOR_A_VECTOR = 3, 20
# A stem this much rarer than its supposed inflection is a coincidence: হেলমেট is not of হেলমে.
_RAREST_STEM = 1 / 30
_WINDOW, _DIMENSIONS = 4, 128
_NEAREST, _LEAST_SIMILARITY = 8, 0.6


def train_topics(data: Path, output: Path, seed: int) -> None:
    literature, textbooks = plain_books(data)
    books = [*literature, *textbooks, align(load_news(data).train)[0]]
    words = [word for book in books for word in book.words]
    tags = np.concatenate([tag_words(book) for book in books])
    uses = Counter(word for word, tag in zip(words, tags.tolist(), strict=True) if tag == Tag.NOUN)
    names = {name for listed in word_groups("names.tsv").values() for name in listed}
    headwords = {*dictionary(data), *names}
    lemmas = {form: _lemma(form, uses, headwords) for form in uses if is_bangla(form[0])}
    for _ in range(2):
        lemmas = {form: lemmas.get(lemma, lemma) for form, lemma in lemmas.items()}
    totals: Counter[str] = Counter()
    for form, lemma in lemmas.items():
        totals[lemma] += uses[form]
    nouns = sorted(noun for noun, count in totals.items() if count >= _LEAST_USES)
    frequent = [
        number
        for number, noun in enumerate(nouns)
        if totals[noun] >= _USES_FOR_A_VECTOR and noun in headwords and noun not in names
    ]

    row = {nouns[number]: position for position, number in enumerate(frequent)}
    ids = np.array([row.get(lemmas.get(word, ""), -1) for word in words])
    ids = ids[np.isin(tags, (Tag.NOUN, Tag.ADJ))]
    shape = (len(row), len(row))
    steps = (step for step in range(-_WINDOW, _WINDOW + 1) if step)
    counts = sum(cooccurrences(ids, ids, step, shape) for step in steps)
    pairs = _mutual_neighbours(context_vectors(counts, _DIMENSIONS, seed))
    arrays = {
        "nouns": np.frombuffer("\n".join(nouns).encode(), np.uint8),
        "pairs": np.array(frequent, np.uint32)[pairs],
    }
    about = {
        "command": f"shohoj train chains --data CORPORA --seed {seed}",
        "corpora": _CORPORA,
        "seed": seed,
    }
    save_weights(output, topics.FORMAT, topics.VERSION, arrays, **about)


def _lemma(form: str, uses: Counter[str], headwords: set[str]) -> str:
    """The longest stem in a dictionary, or else the shortest that is used as a noun itself."""
    likely = [stem for stem in stems(form) if uses[stem] >= _RAREST_STEM * uses[form]]
    listed = [stem for stem in likely if stem in headwords]
    # Dictionaries list some inflected forms, such as মনে and বন্ধুর, as other words.
    if len(listed) > 1:
        is_case = form.endswith(("ে", "য়", "ের")) and uses[listed[1]] > uses[form] / 4
        if is_case or (len(listed[1]) > 2 and uses[listed[1]] > uses[form]):
            return listed[1]
    return listed[0] if listed else likely[-1]


def _mutual_neighbours(vectors: Floats) -> np.ndarray:
    similarity = vectors @ vectors.T
    np.fill_diagonal(similarity, 0)
    bar = np.maximum(np.partition(similarity, -_NEAREST)[:, -_NEAREST], _LEAST_SIMILARITY)
    is_near = similarity >= bar[:, None]
    return np.argwhere(np.triu(is_near & is_near.T))
