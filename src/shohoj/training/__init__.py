"""Corpora, fitting and evaluation: the code that rebuilds the shipped data."""
