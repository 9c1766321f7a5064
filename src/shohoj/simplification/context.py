"""A small logistic model that answers yes-or-no questions about a word from its sentence.

Its features never look at the form of the word itself, so that cholito text, where the
answer shows in the spelling, can label the cases where sadhu hides it.
"""

from functools import cache, lru_cache
from typing import Literal

from shohoj.language.sadhu import WORD_CACHE
from shohoj.language.verbs import cholito_readings
from shohoj.simplification.passage import Passage
from shohoj.storage import DATA, load_weights

Question = Literal["finite", "from", "negated_past", "own", "verb"]

PATH, KIND, VERSION = DATA / "context.npz", "context model", 1
_REACH = 10


def log_odds(question: Question, passage: Passage, index: int, key: str = "") -> float:
    """How strongly the context says yes; `key` names the word where that is a clue."""
    weights = _weights()
    return sum(weights.get(name, 0.0) for name in features(question, passage, index, key))


def features(question: Question, passage: Passage, index: int, key: str) -> list[str]:
    words, gaps, sentence = passage.words, passage.document.gaps, passage.sentence(index)
    left = words[max(sentence.start, index - _REACH) : index]
    right = words[index + 1 : min(sentence.stop, index + 1 + _REACH)]
    second_before, before = ["", "", *left][-2:]
    after, second_after = [*right, "", ""][:2]
    if not passage.before(index):
        before = "|"
    pause = gaps[index + 1].strip()[:1] if right else "end"
    finite_left, finite_right = _finite_distance(left[::-1]), _finite_distance(right)
    names = [
        "bias",
        f"key={key}",
        f"key={key[-2:]},pause={pause}",
        f"key={key[-2:]},after={word_class(after)}",
        f"key={key[-2:]},before={word_class(before)}",
        f"key={key},before={before}",
        f"key={key},after={after}",
        f"before={before}",
        f"before3={before[-3:]}",
        f"before={word_class(before)}",
        f"before2={second_before}",
        f"before2={word_class(second_before)},{word_class(before)}",
        f"after={pause}{after}",
        f"after={pause}{word_class(after)}",
        f"after={pause}{_lemma(after)}",
        f"after2={second_after}",
        f"after2={pause}{word_class(after)},{word_class(second_after)}",
        f"finite={finite_left},pause={pause}",
        f"finite={finite_right},pause={pause}.",
    ]
    typed = passage.document.words
    if typed[index] in typed[max(index - 1, 0) : index] + typed[index + 1 : index + 2]:
        names += ["doubled", f"key={key},doubled"]
    if question == "own":
        names += {f"left={word}" for word in left} | {f"right={word}" for word in right}
        names += {f"near={word_class(word)}" for word in left + right}
    return [f"{question} {name}" for name in names]


@lru_cache(WORD_CACHE)
def word_class(word: str) -> str:
    """A verb's tense and person, or any other word's last letter."""
    if readings := cholito_readings(word):
        cell = readings[0].cell
        return f"V:{cell.tense}:{cell.person}" if cell.person else f"v:{cell.tense}"
    return "V:be" if word.startswith(("আছ", "ছিল")) or word in ("নেই", "নয়", "নাই") else word[-1:]


@lru_cache(WORD_CACHE)
def _lemma(word: str) -> str:
    readings = cholito_readings(word)
    return f"L:{readings[0].verb.lemma}" if readings else ""


def _finite_distance(words: list[str]) -> int:
    """1 to 3 for the nearest finite verb, where 3 is any farther; 0 if there is none."""
    for distance, word in enumerate(words, 1):
        if word_class(word).startswith("V:"):
            return min(distance, 3)
    return 0


@cache
def _weights() -> dict[str, float]:
    arrays, _ = load_weights(PATH, KIND, VERSION)
    names = arrays["names"].tobytes().decode().split("\n")
    return dict(zip(names, arrays["weights"].tolist(), strict=True))
