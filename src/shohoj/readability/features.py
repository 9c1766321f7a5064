"""The 20 text features of Sinha, Dasgupta and Basu (2014), Table 2.

Its row for polysyllabic words holds two measures, so there are 21 numbers.
"""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from shohoj.language.chains import entity_lemmas, find_chains
from shohoj.language.parts_of_speech import Tag, tag_words
from shohoj.language.phrases import find_phrases
from shohoj.readability.formulas import POLYSYLLABLE, SMOG_SENTENCES
from shohoj.records import Record
from shohoj.text.document import Document, segment
from shohoj.text.syllables import count_syllables
from shohoj.text.units import count_conjuncts, count_visual_units, is_bangla


@dataclass(frozen=True, slots=True)
class Features(Record):
    """docs/features.md defines each. All are None for a text without Bangla."""

    word_length: float | None
    syllables_per_word: float | None
    sentence_length: float | None
    polysyllables: int | None
    polysyllables_per_30_sentences: float | None
    conjuncts: int | None
    noun_phrases_per_sentence: float | None
    verb_phrases_per_sentence: float | None
    adjectives_per_sentence: float | None
    postpositions_per_sentence: float | None
    entities_per_sentence: float | None
    unique_entities_per_sentence: float | None
    clauses_per_sentence: float | None
    noun_phrases: int | None
    verb_phrases: int | None
    adjectives: int | None
    postpositions: int | None
    entities: int | None
    unique_entities: int | None
    lexical_chains: int | None
    lexical_chain_length: float | None  # None also where there is no chain


ALL = tuple(field.name for field in fields(Features))
CLASSIC, NON_CLASSIC = ALL[:6], ALL[6:]


def features(text: str) -> Features:
    """Measure `text`. `to_dict()` gives a row for a DataFrame."""
    return measure(segment(text))


def measure(document: Document) -> Features:
    if not any(map(is_bangla, document.forms)):
        return Features(**dict.fromkeys(ALL))
    sentences = document.sentence_count
    syllables = count_syllables(document.forms)[document.word_ids]
    is_number = document.per_word(lambda form: form[0].isdigit(), bool)
    polysyllables = int(np.sum((syllables >= POLYSYLLABLE) & ~is_number))
    tags = tag_words(document)
    phrases, names = find_phrases(document, tags), entity_lemmas(document)
    chain_lengths = [len(chain) for chain in find_chains(document, tags)]
    totals = {
        "noun_phrases": len(phrases.nouns),
        "verb_phrases": len(phrases.verbs),
        "adjectives": int(np.sum(tags == Tag.ADJ)),
        "postpositions": int(np.sum(tags == Tag.POSTP)),
        "entities": len(names),
        "unique_entities": len(set(names)),
    }
    rates: dict[str, Any] = {f"{name}_per_sentence": n / sentences for name, n in totals.items()}
    return Features(
        word_length=float(document.per_word(count_visual_units).mean()),
        syllables_per_word=float(syllables.mean()),
        sentence_length=document.word_count / sentences,
        polysyllables=polysyllables,
        polysyllables_per_30_sentences=polysyllables * SMOG_SENTENCES / sentences,
        conjuncts=int(document.per_word(count_conjuncts).sum()),
        clauses_per_sentence=len(phrases.clauses) / sentences,
        lexical_chains=len(chain_lengths),
        lexical_chain_length=float(np.mean(chain_lengths)) if chain_lengths else None,
        **rates,
        **totals,
    )
