import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

pytest.importorskip("torch")

import shohoj
from shohoj.errors import ShohojError
from shohoj.neural import fitting
from shohoj.neural.bilstm import train_bilstm
from shohoj.neural.classifier import labels, split_task, texts
from shohoj.neural.encoder_classifier import train_encoder
from shohoj.neural.ensemble_training import train_ensemble
from shohoj.neural.evaluation import classifier_table
from shohoj.neural.fasttext_classifier import train_fasttext
from shohoj.neural.fitting import Schedule
from shohoj.neural.job import Job
from shohoj.neural.loading import load_classifier, read_card
from shohoj.text.document import segment
from shohoj.training.paper_task import PaperTask

QUICK = Schedule(2, 16, 0.01)


def accuracy(folder, split):
    return np.mean((load_classifier(folder).log_odds(texts(split.test)) > 0) == labels(split.test))


@pytest.fixture(scope="module")
def trained(split, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bilstm")
    train_bilstm(split, Job(folder), QUICK, lengths=True)
    return folder


@pytest.mark.parametrize("head", ["last", "attention", "pooling"])
def test_bilstm_learns_and_reloads(head, split, tmp_path):
    train_bilstm(split, Job(tmp_path), QUICK, head=head)
    assert accuracy(tmp_path, split) > 0.95
    assert {path.name for path in tmp_path.iterdir()} == {"model.json", "weights.safetensors"}


def test_fasttext_learns_and_reloads(split, tmp_path):
    train_fasttext(split, Job(tmp_path), word_ngrams=2, epochs=10, buckets=2000)
    assert accuracy(tmp_path, split) > 0.95
    assert load_classifier(tmp_path).model.get_dimension() == 1


def test_encoder_is_trimmed_learns_and_goes_on(split, toy_encoder, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    train_encoder(split, Job(first), Schedule(3, 16, 0.003, decay=True), name=toy_encoder, layers=2)
    assert accuracy(first, split) > 0.95
    settings = read_card(first).settings["encoder"]
    assert settings["config"]["num_hidden_layers"] == 2
    assert 5 not in settings["pieces"]

    options = {"name": "", "start": first, "frozen": 1, "sentences": 64}
    train_encoder(split, Job(second), Schedule(1, 16, 0.001), **options)
    assert read_card(second).training["sentences"] == 64
    before, after = (load_classifier(folder).state_dict() for folder in (first, second))
    changed = " ".join(name for name in before if not before[name].equal(after[name]))
    assert "layer.1." in changed
    assert "layer.0." not in changed
    assert load_classifier(second).difficulty(segment("পাখি " * 2000)).shape == (1,)


@pytest.mark.parametrize("bayes", [False, True])
def test_ensemble_is_self_contained(bayes, split, trained, tmp_path):
    member = shutil.copytree(trained, tmp_path / "member")
    train_ensemble(split, Job(tmp_path / "all"), [member], bayes=bayes)
    shutil.rmtree(member)
    table = classifier_table(PaperTask(split.train, [], split.test), [tmp_path / "all"], None)
    assert [row[0] for row in table.rows] == [
        "all: linear",
        *["all: bayes"] * bayes,
        "all: member",
        "all",
    ]
    assert all(float(row[2]) > 95 for row in table.rows)
    odd = segment("। Hello there. ১২৩। পাখি")
    assert np.isfinite(load_classifier(tmp_path / "all").difficulty(odd)).all()
    assert accuracy(tmp_path / "all", split) > 0.95


def test_unseen_sources_are_not_even_validated_on(split, trained, tmp_path):
    unseen = split_task(PaperTask(split.train, split.valid, split.test), "sources")
    assert {e.source for e in unseen.test}.isdisjoint(e.source for e in unseen.train + unseen.valid)
    with pytest.raises(ShohojError, match="has seen the source files"):
        train_ensemble(unseen, Job(tmp_path), [trained])


def test_analyze_takes_a_model_folder(trained):
    report = shohoj.analyze("আজ মা, পাখি আবার! সেই রাষ্ট্র তত্ত্ব এখানে।", model=trained)
    assert [sentence.label for sentence in report.sentences] == ["simple", "complex"]
    assert shohoj.analyze("", model=trained).sentences == ()


def test_a_model_is_loaded_once_until_it_is_replaced(split, trained, tmp_path):
    folder = shutil.copytree(trained, tmp_path / "model")
    assert load_classifier(folder) is load_classifier(folder)
    shutil.rmtree(folder)
    train_bilstm(split, Job(folder), QUICK, head="last")
    assert load_classifier(folder).head == "last"


def test_training_stops_early_and_keeps_the_best_epoch(split, tmp_path):
    contrary = replace(split, valid=[replace(e, is_complex=not e.is_complex) for e in split.valid])
    train_bilstm(contrary, Job(tmp_path / "long"), Schedule(50, 64, 0.002, patience=2))
    train_bilstm(contrary, Job(tmp_path / "short"), Schedule(1, 64, 0.002))
    assert read_card(tmp_path / "long").training["epochs"] == 3
    assert weights(tmp_path / "long") == weights(tmp_path / "short")


def weights(folder):
    return (folder / "weights.safetensors").read_bytes()


def test_interrupted_training_resumes_to_the_same_weights(split, trained, tmp_path, monkeypatch):
    def interrupt(message):
        if message.startswith("epoch 2,"):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fitting, "_SECONDS_BETWEEN_CHECKPOINTS", -1)
        train_bilstm(split, Job(tmp_path, progress=interrupt), QUICK, lengths=True)
    with pytest.raises(ShohojError, match="not fully trained"):
        load_classifier(tmp_path)
    with pytest.raises(ShohojError, match="other settings"):
        train_bilstm(split, Job(tmp_path, seed=1), QUICK, lengths=True)
    messages = []
    train_bilstm(split, Job(tmp_path, progress=messages.append), QUICK, lengths=True)
    assert messages[0] == "resuming in epoch 2"
    assert weights(tmp_path) == weights(trained)


def test_training_overwrites_nothing(trained, tmp_path):
    with pytest.raises(ShohojError, match="already holds a model"):
        Job(trained)
    (tmp_path / "notes.txt").touch()
    with pytest.raises(ShohojError, match="not empty"):
        Job(tmp_path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 99}, "upgrade Shohoj"),
        ({"format": "other"}, "not a Shohoj model"),
        ({"kind": "lstm-simplifier"}, "not a sentence classifier"),
        ({"settings": {}}, "damaged"),
        ({"files": {"weights.safetensors": 1}}, "missing or damaged"),
    ],
)
def test_unusable_folders_are_explained(change, message, trained, tmp_path):
    card = shutil.copytree(trained, tmp_path / "copy") / "model.json"
    card.write_text(json.dumps(json.loads(card.read_bytes()) | change))
    with pytest.raises(ShohojError, match=message):
        load_classifier(card.parent)


def test_train_and_evaluate_from_the_command_line(cli, toy_corpora, tmp_path):
    done = cli("train", "bilstm", tmp_path, "--data", toy_corpora, "--epochs", 2, "--rate", 0.01)
    assert (done.returncode, done.stdout) == (0, "")
    assert "epoch 2" in done.stderr
    assert read_card(tmp_path).training["command"].startswith("shohoj train bilstm")
    row = cli("evaluate", "classifier", tmp_path, "--data", toy_corpora).stdout.splitlines()[4]
    assert float(row.split("|")[3]) > 95
