"""Formulas, features, sentence difficulty, class level and readers."""
