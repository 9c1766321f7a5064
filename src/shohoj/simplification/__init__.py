"""Candidate replacements, the choice among them, and edits."""
