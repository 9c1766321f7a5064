import numpy as np
import pytest

import shohoj
from shohoj.readability.difficulty import shipped_model
from shohoj.text.syllables import count_syllables
from shohoj.training import paper_model, syllables
from shohoj.training.corpora import classics
from shohoj.training.ngram_design import as_document
from shohoj.training.paper_task import Example, load_paper_task


def test_each_string_stays_one_sentence():
    document = as_document(["আমি যাই। তুমি থাকো।", "!", "এসো"])
    assert np.diff(document.bounds).tolist() == [4, 0, 1]


def test_a_fitted_model_learns_its_labels_and_survives_saving(tmp_path):
    people = ["আমি", "তুমি", "সে", "মা", "বাবা", "ভাই", "বোন", "নানা"]
    examples = [
        Example(f"{person} {word} চায়", word == "কলম", None)
        for person in people
        for word in ("কলম", "কমল")
    ]
    paper_model.fit(examples).save(tmp_path / "mine.npz")
    report = shohoj.analyze("দাদা কমল চায়। দাদা কলম চায়।", model=tmp_path / "mine.npz")
    assert [sentence.label for sentence in report.sentences] == ["simple", "complex"]


def test_syllables_are_learnt_from_totals_alone():
    pairs = [first + second for first in "কঘজফবমনস" for second in "রলমনতদ"]
    words = dict.fromkeys(pairs, 1) | {pair + "ম": 2 for pair in pairs}
    assert count_syllables(["চল", "চরম"], syllables.fit(words)).tolist() == [1, 2]


def test_a_missing_corpus_is_named(cli, tmp_path):
    result = cli("train", "level", "--data", tmp_path, "-o", tmp_path / "level.npz")
    assert result.returncode == 2 and "docs/corpora.md" in result.stderr


def test_the_paper_model_beats_the_paper(corpora):
    test = load_paper_task(corpora).test
    assert paper_model.balanced_accuracy(shipped_model("paper"), test) > 0.874


@pytest.mark.parametrize("genre", ["উপন্যাস", "প্রবন্ধ"])
def test_bankim_is_above_class_nine(corpora, genre):
    (book,) = (b for b in classics(corpora) if (b.author, b.genre) == ("bankim", genre))
    assert shohoj.analyze(book.read()).level.grade > 9
