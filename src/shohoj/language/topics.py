"""The lemma of a noun, and the nouns that are close to it in meaning."""

from collections.abc import Mapping
from functools import cache, lru_cache

from shohoj.language.lexicon import Use, shipped_lexicon
from shohoj.language.nouns import noun_readings
from shohoj.storage import DATA, load_weights

WEIGHTS = DATA / "topics.npz"
FORMAT, VERSION = "noun neighbours", 1

# Few words end in these letters, so they come off a stem that is not known, too.
_CLEAR_ENDINGS = ("ের", "কে", "দের", "েরা")


@lru_cache(maxsize=1 << 16)
def lemma(noun: str) -> str:
    """`noun` without its case, number and emphatic endings."""
    base, hyphen, _ = noun.partition("-")
    readings = list(noun_readings(base if hyphen else noun))
    for stem, _ in readings:
        if stem in neighbours() or stem in synonyms():
            return stem
    stem, inflection = readings[-1]
    is_clear = noun.endswith(_CLEAR_ENDINGS) or inflection.marker.startswith("গুল")
    return stem if is_clear else readings[0][0]


@cache
def synonyms() -> Mapping[str, str]:
    """The plain word for each hard noun that has one sure equivalent."""
    return {
        entry.word: entry.equivalents[0]
        for entry in shipped_lexicon().entries.values()
        if entry.pos == "noun" and entry.use != Use.SUGGEST and " " not in entry.equivalents[0]
    }


@cache
def neighbours() -> Mapping[str, list[str]]:
    """Every noun of the corpora, with those that occur in the same company."""
    arrays, _ = load_weights(WEIGHTS, FORMAT, VERSION)
    nouns = arrays["nouns"].tobytes().decode().split("\n")
    near: dict[str, list[str]] = {noun: [] for noun in nouns}
    for first, second in arrays["pairs"].tolist():
        near[nouns[first]].append(nouns[second])
        near[nouns[second]].append(nouns[first])
    return near
