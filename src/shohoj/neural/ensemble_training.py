"""Fitting an ensemble, in a folder that holds its own copy of each member."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from shohoj.errors import ShohojError
from shohoj.neural.classifier import Split, labels, refuse_leak, texts
from shohoj.neural.ensemble import KIND, LINEAR, Linear
from shohoj.neural.job import Job
from shohoj.neural.loading import load_classifier, member_folders, read_card
from shohoj.neural.source_bayes import SourceBayes
from shohoj.training import paper_model

# Members mostly agree, so without a penalty their weights would follow the noise.
_FREEDOM = 0.01


def train_ensemble(split: Split, job: Job, folders: Sequence[Path], *, bayes: bool = False) -> None:
    cards = [read_card(folder) for folder in folders]
    for folder, card in zip(folders, cards, strict=True):
        if job.folder.resolve().is_relative_to(folder.resolve()):
            raise ShohojError(f"the ensemble cannot be saved inside its member {folder}")
        refuse_leak(folder, card, split.name)
    job.progress(f"fitting the linear model to {len(split.train):,} sentences")
    linear = paper_model.fit(split.train)
    mixture = [SourceBayes.fit(split.train)] if bayes else []
    members = [Linear(linear), *mixture, *map(load_classifier, folders)]
    opinions = np.column_stack([member.log_odds(texts(split.valid)) for member in members])
    spread = opinions.std(axis=0) + 1e-9
    judge = LogisticRegression(C=_FREEDOM, class_weight="balanced")
    judge.fit(opinions / spread * spread[0], labels(split.valid))
    linear.save(job.folder / LINEAR, command=job.command)
    for folder, copy in zip(folders, member_folders(job.folder, len(folders)), strict=True):
        shutil.copytree(folder, copy)
    job.cpu_start -= sum(card.training["cpu_seconds"] for card in cards)
    settings: dict[str, object] = {
        "members": ["linear", *["bayes"] * bayes, *(folder.resolve().name for folder in folders)],
        "weights": (judge.coef_[0] / spread * spread[0]).tolist(),
        "bias": judge.intercept_.item(),
    }
    for member in mixture:
        member.save(job.folder)
        settings["bayes"] = vars(member.sources)
    job.finish(KIND, settings, split=split.name)
