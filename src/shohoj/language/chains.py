"""Lexical chains: the runs of repeated and related nouns that hold a text together."""

import numpy as np

from shohoj.language.entities import find_entities
from shohoj.language.nouns import stems
from shohoj.language.parts_of_speech import Tag
from shohoj.language.topics import lemma, neighbours, synonyms
from shohoj.text.document import Document, Ints
from shohoj.text.units import is_bangla

# As in Galley and McKeown, a weaker relation than synonymy holds over three sentences.
_REACH = 3


def entity_lemmas(document: Document) -> list[str]:
    """Each name without its ending, so that ঢাকা and ঢাকায় are the same."""
    entities, words = find_entities(document), document.words
    names = [
        words[first : last + 1]
        for first, last in zip(entities.first.tolist(), entities.last.tolist(), strict=True)
    ]
    last_words = {name[-1] for name in names}

    def bare(word: str) -> str:
        # No list holds every name, but the text itself often shows the bare form.
        shown = [stem for stem in stems(word)[1:] if stem in last_words]
        return shown[-1] if shown and word not in neighbours() else lemma(word)

    return [" ".join([*name[:-1], bare(name[-1])]) for name in names]


def find_chains(document: Document, tags: Ints) -> list[list[int]]:
    """The words of each chain of two or more. A name stands in a chain as its last word."""
    entities = find_entities(document)
    names = dict(zip(entities.last.tolist(), entity_lemmas(document), strict=True))
    is_member = (tags == Tag.NOUN) & ~entities.mask & document.per_word(is_bangla, bool)
    is_member[entities.last] = True
    members = np.flatnonzero(is_member)

    chains: list[list[int]] = []
    chain_of: dict[str, list[int]] = {}
    last_seen: dict[str, int] = {}
    for word, sentence in zip(
        members.tolist(), document.sentence_ids[members].tolist(), strict=True
    ):
        noun = names.get(word) or lemma(document.words[word])
        concept = noun if word in names else synonyms().get(noun, noun)
        if concept not in chain_of:
            related = () if word in names else neighbours().get(concept, ())
            recent = [n for n in related if n in last_seen and sentence - last_seen[n] <= _REACH]
            if recent:
                chain_of[concept] = chain_of[max(recent, key=last_seen.__getitem__)]
            else:
                chain_of[concept] = []
                chains.append(chain_of[concept])
        chain_of[concept].append(word)
        last_seen[concept] = sentence
    return [chain for chain in chains if len(chain) > 1]
