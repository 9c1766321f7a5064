"""Morphology, register, vocabulary, tags, phrases, entities and lexical chains."""
