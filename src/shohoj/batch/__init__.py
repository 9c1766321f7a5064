"""Scoring, filtering and simplifying a corpus: in order, in flat memory, and resumably."""
