import gzip

import numpy as np
import pytest

pytest.importorskip("torch")

from shohoj.errors import ShohojError
from shohoj.neural.bilstm import train_bilstm
from shohoj.neural.fitting import Schedule
from shohoj.neural.job import Job
from shohoj.neural.loading import load_classifier
from shohoj.neural.near_duplicates import near_duplicates
from shohoj.neural.vector_training import fit_vectors
from shohoj.neural.vectors import load_vectors
from shohoj.text.normalization import normalize

GLOVE = "মা 1 0\nবা\u09dcি 0 2\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", GLOVE.encode()),
        ("word2vec.vec", f"2 2\n{GLOVE}".encode()),
        ("fasttext.vec.gz", gzip.compress(f"2 2\n{GLOVE}".encode(), mtime=0)),
    ],
    ids=["glove", "word2vec", "compressed"],
)
def test_text_files_in_any_spelling(name, content, tmp_path):
    (tmp_path / name).write_bytes(content)
    table = load_vectors(str(tmp_path / name), [normalize("বাড়ি"), "ফুল", "মা"])
    assert table.tolist() == [[0, 2], [0, 0], [1, 0]]


def test_bpemb_words_are_the_mean_of_their_pieces(tmp_path):
    (path := tmp_path / "bpe.txt").write_text("3 2\n▁ম 9 9\n▁মাছ 2 0\nটি 0 4\n", encoding="utf-8")
    assert load_vectors(str(path), ["মাছটি"]).tolist() == [[1, 2]]


@pytest.mark.parametrize(("method", "builds_words"), [("word2vec", False), ("fasttext", True)])
def test_trained_vectors_reload(method, builds_words, examples, tmp_path):
    fit_vectors([e.text.split() for e in examples], tmp_path / "v.bin", method, 8, 1, 0)
    known, unknown = load_vectors(str(tmp_path / "v.bin"), ["পাখি", "পাখিটি"])
    assert known.any()
    assert unknown.any() == builds_words


def test_an_encoder_can_start_a_bilstm(toy_encoder, split, tmp_path):
    train_bilstm(split, Job(tmp_path), Schedule(1, 300, 1e-7), vectors=toy_encoder)
    network = load_classifier(tmp_path)
    table = load_vectors(toy_encoder, list(network.rows))
    start = network.embedding.weight.detach().numpy()[1:]
    assert np.corrcoef(start.ravel(), (table - table.mean(axis=0)).ravel())[0, 1] > 0.99


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "cannot read"), ("", "is not a"), ("not a vector", "is not a"), ("cat 1 2", "Bangla")],
)
def test_unusable_files_are_explained(content, message, tmp_path):
    if content is not None:
        (tmp_path / "v.txt").write_text(content)
    with pytest.raises(ShohojError, match=message):
        load_vectors(str(tmp_path / "v.txt"), ["মা"])


def test_near_duplicates(tmp_path):
    (path := tmp_path / "v.txt").write_text("মা 1 0\nমাতা 5 1\nরাষ্ট্র 0 1\n", encoding="utf-8")
    found = list(near_duplicates(["রাষ্ট্র", "মাতা", "অজানা"], ["মা"], str(path), 0.9))
    assert found == [(pytest.approx(5 / 26**0.5), "মাতা", "মা")]
