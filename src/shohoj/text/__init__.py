"""Normalisation, sentences, words, conjuncts and syllables."""
