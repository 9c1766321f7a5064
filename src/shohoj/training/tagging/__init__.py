"""Training and evaluation of the entity and part-of-speech taggers."""
