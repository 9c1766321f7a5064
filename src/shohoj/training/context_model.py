"""Fit the context model on cholito prose, where spelling answers what sadhu leaves open."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from shohoj.language.register import SADHU
from shohoj.language.sadhu import lookalikes
from shohoj.language.verbs import cholito_readings, sadhu_readings
from shohoj.simplification import context
from shohoj.simplification.context import Question
from shohoj.simplification.modernize import present_readings
from shohoj.simplification.passage import Passage
from shohoj.storage import Arrays, save_weights
from shohoj.text.document import segment
from shohoj.text.normalization import normalize
from shohoj.training.corpora import classics, paper_sources, textbooks

_ATTACHED_NEGATION = re.compile("([ঀ-৥]+)নি(?![ঀ-৥])")
_LABELS: dict[str, tuple[Question, str, bool]] = {
    "থেকে": ("from", "", True),
    "হতে": ("from", "", False),
    "নিজের": ("own", "নিজের", True),
    "আপনার": ("own", "নিজের", False),
    "নিজেকে": ("own", "নিজেকে", True),
    "আপনাকে": ("own", "নিজেকে", False),
}
_BECOMING = frozenset({"হয়ে", "হইয়া", "হওয়া", "হওয়ার", "হইবার"})
_SMALLEST_WEIGHT = 0.05
_HELD_OUT_SHARE = 0.15


class Example(NamedTuple):
    features: list[str]
    answer: bool
    book: int


class Score(NamedTuple):
    question: str
    examples: int
    majority: float
    accuracy: float


def train_context_model(data: Path, output: Path, seed: int) -> list[Score]:
    """Score each question on books left out, then fit on all of them and save."""
    examples: dict[Question, list[Example]] = defaultdict(list)
    for book, (text, questions) in enumerate(_books(data)):
        for question, features, answer in _examples(text):
            if question in questions:
                examples[question].append(Example(features, answer, book))
    scores = []
    weights: dict[str, float] = {}
    for question, all_examples in sorted(examples.items()):
        books = sorted({example.book for example in all_examples})
        left_out = set(random.Random(seed).sample(books, round(len(books) * _HELD_OUT_SHARE)))
        trial = _fit([example for example in all_examples if example.book not in left_out])
        test = [e for e in all_examples if e.book in left_out and len(e.features) > 1]
        answers = np.array([example.answer for example in test])
        guesses = np.array([sum(trial.get(f, 0.0) for f in e.features) > 0 for e in test])
        majority = float(max(answers.mean(), 1 - answers.mean()))
        accuracy = float((guesses == answers).mean())
        scores.append(Score(question, len(all_examples), majority, accuracy))
        weights |= _fit(all_examples)
    arrays: Arrays = {
        "names": np.frombuffer("\n".join(weights).encode(), np.uint8),
        "weights": np.array(list(weights.values()), np.float16),
    }
    save_weights(
        output,
        context.KIND,
        context.VERSION,
        arrays,
        command="shohoj train context",
        corpora=["literature", "BengaliReadability", "nctb-schooltext"],
        seed=seed,
    )
    return scores


def _books(data: Path) -> Iterator[tuple[str, set[str]]]:
    """Each text, with the questions that its spelling answers reliably."""
    everything = {"finite", "from", "negated_past", "own", "verb"}
    for book in classics(data):
        if not book.is_verse and not book.is_held_out:
            # Older cholito also has আপনার for "own".
            yield book.read(), everything - {"own"}
    for label in ("simple", "complex"):
        for text in paper_sources(data, label, punctuated=True).values():
            # Today's writers often spell the finite ওঠে as উঠে.
            yield text, everything - {"finite"}
    for textbook in textbooks(data):
        if "bangla" not in textbook.subject:
            yield "\n\n".join(textbook.chapters()), {"negated_past", "verb"}


def _examples(text: str) -> Iterator[tuple[Question, list[str], bool]]:
    passage = Passage(segment(_ATTACHED_NEGATION.sub(_detach, normalize(text))))
    document = passage.document
    labels = {form: found for form in document.forms if (found := list(_labels(form)))}
    # A sentence with any sadhu word in it is no evidence of cholito usage.
    is_cholito = document.sum_by_sentence(passage.register.markers == SADHU) == 0
    usable = is_cholito[document.sentence_ids] & (passage.register.around < 0)
    for index in np.flatnonzero(usable & document.per_word(labels.__contains__, bool)).tolist():
        for question, key, answer in labels[document.words[index]]:
            if question != "negated_past" or _follows_present(passage, index):
                yield question, context.features(question, passage, index, key), answer
    # হতে is rare, but any form of হওয়া shows which words can stand before it: পার, বড়, রাজি.
    for index in np.flatnonzero(document.per_word(_BECOMING.__contains__, bool)).tolist():
        if before := passage.before(index):
            yield "from", [f"from before={before}"], False


def _detach(match: re.Match[str]) -> str:
    readings = cholito_readings(match[0])
    return f"{match[1]} নি" if readings and readings[0].clitic == "নি" else match[0]


def _follows_present(passage: Passage, index: int) -> bool:
    return bool(passage.before(index)) and any(present_readings(passage, index - 1))


def _labels(word: str) -> Iterator[tuple[Question, str, bool]]:
    if (plain := word.rstrip("ইও")) in _LABELS:
        question, key, answer = _LABELS[plain]
        yield question, key or word.removeprefix(plain), answer
        return
    if word in ("নি", "নেই"):
        yield "negated_past", "", word == "নি"
    if word in lookalikes("ask"):
        yield "verb", word.rstrip("ইও"), False
    elif word in _verbs_of_lookalikes():
        yield "verb", _verbs_of_lookalikes()[word].rstrip("ইও"), True
    for verb, _, clitic in cholito_readings(word)[:1]:
        distinct = verb.third != verb.participle and word in (verb.third, verb.participle)
        if distinct and not clitic and word not in lookalikes("not a marker"):
            yield "finite", verb.lemma, word == verb.third


@cache
def _verbs_of_lookalikes() -> dict[str, str]:
    words = sorted(lookalikes("ask"))
    return {reading.cholito: word for word in words for reading in sadhu_readings(word)[:1]}


def _fit(examples: list[Example]) -> dict[str, float]:
    vectorizer = CountVectorizer(analyzer=list, min_df=3)
    matrix = vectorizer.fit_transform(example.features for example in examples)
    model: Any = LogisticRegression(C=0.5, solver="liblinear", dual=True, fit_intercept=False)
    model.set_params(random_state=0, max_iter=300).fit(matrix, [e.answer for e in examples])
    pairs = zip(vectorizer.get_feature_names_out(), model.coef_[0].tolist(), strict=True)
    return {name: weight for name, weight in pairs if abs(weight) >= _SMALLEST_WEIGHT}
