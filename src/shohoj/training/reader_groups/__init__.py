"""Sinha, Dasgupta and Basu's study of a group of readers, run on a sheet of ratings."""
