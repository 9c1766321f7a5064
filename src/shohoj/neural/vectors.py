"""Word vectors from a file or a Hugging Face encoder, through one loader."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import regex
from gensim.models import KeyedVectors
from gensim.models.fasttext import load_facebook_vectors
from numpy.typing import NDArray

from shohoj.errors import ShohojError
from shohoj.text.normalization import normalize

Table = NDArray[np.float32]

_FASTTEXT_MAGIC = (793712314).to_bytes(4, "little")
_WORD_START = "▁"  # how SentencePiece, and so BPEmb, marks a piece that begins a word
_FILE_SUFFIXES = {".bin", ".vec", ".txt", ".gz", ".bz2"}


def load_vectors(source: str, words: Sequence[str]) -> Table:
    """A row for each normalised word, of zeros where `source` has no vector for it."""
    path = Path(source)
    if not path.is_file() and path.suffix not in _FILE_SUFFIXES:
        return _encode(source, words)
    vectors = _read_file(path)
    rows: dict[str, int] = {}
    for row, key in enumerate(vectors.index_to_key):
        rows.setdefault(normalize(key or ""), row)
    has_pieces = sum(key.startswith(_WORD_START) for key in rows) > len(rows) / 10
    table = np.zeros((len(words), vectors.vector_size), np.float32)
    for index, word in enumerate(words):
        if has_pieces:
            if pieces := _longest_pieces(_WORD_START + regex.sub(r"\d", "0", word.lower()), rows):
                table[index] = vectors.vectors[pieces].mean(axis=0)
        elif word in rows:
            table[index] = vectors.vectors[rows[word]]
        elif word in vectors:  # fastText builds any word from its n-grams
            table[index] = vectors[word]
    if not table.any():
        raise ShohojError(f"{source} has a vector for none of the words; is it for Bangla?")
    return table


def _read_file(path: Path) -> Any:
    from smart_open import open as open_compressed

    try:
        with open_compressed(path.resolve(), "rb") as file:
            opening = file.readline(100)
        if opening.startswith(_FASTTEXT_MAGIC):
            return load_facebook_vectors(str(path.resolve()))
        return KeyedVectors.load_word2vec_format(
            str(path.resolve()),
            binary=".bin" in path.suffixes,
            no_header=len(opening.split()) > 2,
            unicode_errors="replace",
        )
    except OSError as error:
        raise ShohojError(f"cannot read {path}: {error.strerror or error}") from error
    except (ValueError, EOFError, AssertionError, NotImplementedError, TypeError) as error:
        raise ShohojError(f"{path} is not a word2vec, GloVe, fastText or BPEmb file") from error


def _longest_pieces(word: str, rows: dict[str, int]) -> list[int]:
    """The rows of the longest known pieces, from left to right."""
    pieces, start = [], 0
    while start < len(word):
        end = next((end for end in range(len(word), start, -1) if word[start:end] in rows), 0)
        if end:
            pieces.append(rows[word[start:end]])
        start = end or start + 1
    return pieces


def _encode(name: str, words: Sequence[str]) -> Table:
    """The mean of the encoder's last layer over each word, read alone."""
    import torch

    from shohoj.neural.encoder import Encoder
    from shohoj.neural.network import device, fast_precision, plan_batches, stack

    encoder = Encoder.pretrained(name, words).to(device()).eval()
    samples = [(pieces,) for pieces, _ in encoder.encode([[word] for word in words])]
    table = np.zeros((len(words), encoder.width), np.float32)
    with torch.no_grad(), fast_precision():
        for batch in plan_batches(samples, 256):
            table[batch] = encoder(*stack(samples, batch)).float().mean(1).cpu().numpy()
    return table
