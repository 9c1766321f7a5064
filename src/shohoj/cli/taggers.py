"""`shohoj train` and `shohoj evaluate` for the parts behind `features`."""

from shohoj.cli.models import Output
from shohoj.cli.options import Corpora, Seed
from shohoj.cli.terminal import print_table, warn
from shohoj.errors import needs_extra


def train_entities(data: Corpora, output: Output = None, seed: Seed = 0) -> None:
    """Rebuild the tagger of people, places and organisations."""
    with needs_extra("train"):
        from shohoj.language.entities import WEIGHTS
        from shohoj.training.tagging import entities
    entities.train_entities(data, output or WEIGHTS, seed, warn)


def train_tagger(data: Corpora, output: Output = None, seed: Seed = 0) -> None:
    """Rebuild the part-of-speech tagger."""
    with needs_extra("train"):
        from shohoj.language.parts_of_speech import WEIGHTS
        from shohoj.training.tagging import parts_of_speech
    parts_of_speech.train_tagger(data, output or WEIGHTS, seed, warn)


def train_chains(data: Corpora, output: Output = None, seed: Seed = 0) -> None:
    """Rebuild the noun lemmas and neighbours of the lexical chains."""
    with needs_extra("train"):
        from shohoj.language.topics import WEIGHTS
        from shohoj.training.tagging import topics
    topics.train_topics(data, output or WEIGHTS, seed)


def evaluate_entities(data: Corpora) -> None:
    """Score the entity tagger on held-out news and classics."""
    with needs_extra("train"):
        from shohoj.training.tagging import entities
    for table in entities.evaluate_entities(data):
        print_table(*table)


def evaluate_tagger(data: Corpora) -> None:
    """Score the part-of-speech tagger on the IIT Kharagpur corpus."""
    with needs_extra("train"):
        from shohoj.training.tagging import parts_of_speech
    for table in parts_of_speech.evaluate_tagger(data):
        print_table(*table)


def evaluate_chunker() -> None:
    """Score phrases and clauses on model-labelled sentences."""
    with needs_extra("train"):
        from shohoj.training.tagging import chunker
    print_table(*chunker.evaluate_chunker())
