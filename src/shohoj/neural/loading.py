"""Any trained sentence classifier, from its folder."""

from importlib import import_module
from pathlib import Path

from shohoj.neural import ensemble
from shohoj.neural.classifier import Classifier
from shohoj.neural.folders import Card, kept_loaded, open_model
from shohoj.neural.source_bayes import SourceBayes
from shohoj.neural.sources import Sources
from shohoj.readability.linear import LinearModel

# Imported by name, so that a fastText model does not wait for transformers to load.
_MODULES = {"bilstm": "bilstm", "fasttext": "fasttext_classifier", "encoder": "encoder_classifier"}
_KINDS = {*_MODULES, ensemble.KIND}


def read_card(folder: Path) -> Card:
    with open_model(folder, _KINDS, "sentence classifier") as card:
        return card


@kept_loaded
def load_classifier(folder: Path) -> Classifier:
    classifier: Classifier
    with open_model(folder, _KINDS, "sentence classifier") as card:
        settings = card.settings
        if card.kind == ensemble.KIND:
            members: list[Classifier] = [
                ensemble.Linear(LinearModel.load(folder / ensemble.LINEAR, "linear"))
            ]
            if "bayes" in settings:
                members.append(SourceBayes.load(folder, Sources(**settings["bayes"])))
            count = len(settings["weights"]) - len(members)
            members += map(load_classifier, member_folders(folder, count))
            classifier = ensemble.Ensemble(members, settings["weights"], settings["bias"])
        else:
            classifier = import_module(f"shohoj.neural.{_MODULES[card.kind]}").load(
                folder, settings
            )
    classifier.name = str(folder)
    return classifier


def member_folders(folder: Path, count: int) -> list[Path]:
    return [folder / f"member-{number}" for number in range(1, count + 1)]
