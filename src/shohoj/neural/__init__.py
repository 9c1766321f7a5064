"""The papers' neural models and our own. Everything here needs the `neural` extra."""
