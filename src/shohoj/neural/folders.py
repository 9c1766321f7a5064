"""A trained model as a versioned folder: `model.json`, and the files that it lists."""

import json
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar

from safetensors import SafetensorError

from shohoj.errors import ShohojError
from shohoj.storage import atomic_path

FORMAT, VERSION = "shohoj-neural", 1
CARD, WEIGHTS, CHECKPOINT = "model.json", "weights.safetensors", "checkpoint.safetensors"

Model = TypeVar("Model")


@dataclass(frozen=True)
class Card:
    """What `model.json` says: how to rebuild the network, and how it was trained."""

    kind: str
    settings: dict[str, Any]
    training: dict[str, Any]


def prepare_folder(folder: Path) -> None:
    """Make room for a model before training starts. An interrupted run's folder will do."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        is_empty = all(path.name.startswith(".") for path in folder.iterdir())
    except OSError as error:
        raise ShohojError(f"cannot write {folder}: {error.strerror}") from error
    if (folder / CARD).exists():
        raise ShohojError(f"{folder} already holds a model; choose another name")
    if not is_empty and not (folder / CHECKPOINT).exists():
        raise ShohojError(f"{folder} is not empty; choose another name")


def write_card(folder: Path, card: Card) -> None:
    """Declare the files in `folder` a finished model."""
    sizes = {
        path.name: path.stat().st_size
        for path in sorted(folder.iterdir())
        if path.is_file() and path.name != CHECKPOINT and not path.name.startswith(".")
    }
    content = {"format": FORMAT, "version": VERSION, **vars(card), "files": sizes}
    with atomic_path(folder / CARD) as draft:
        draft.write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    (folder / CHECKPOINT).unlink(missing_ok=True)


def kept_loaded(load: Callable[[Path], Model]) -> Callable[[Path], Model]:
    """Keep the last model in memory, for callers that name its folder with every text."""

    @lru_cache(maxsize=1)
    def load_version(folder: Path, version: object) -> Model:
        return load(folder)

    @wraps(load)
    def load_once(folder: Path) -> Model:
        try:
            card = (folder / CARD).stat()
        except OSError:
            return load(folder)  # which explains what is wrong
        return load_version(folder, (card.st_ino, card.st_mtime_ns, card.st_size))

    return load_once


@contextmanager
def open_model(folder: Path, kinds: Container[str], role: str) -> Iterator[Card]:
    """Yield the card of a model of one of `kinds`; failing to load it in the block is damage."""
    if not (folder / CARD).is_file():
        if (folder / CHECKPOINT).exists():
            raise ShohojError(f"{folder} is not fully trained; repeat its command to resume")
        raise ShohojError(f"{folder} is not a model folder: it has no {CARD}")
    try:
        content = json.loads((folder / CARD).read_bytes())
        if content["format"] != FORMAT:
            raise ShohojError(f"{folder} is not a Shohoj model")
        if content["version"] > VERSION:
            raise ShohojError(
                f"{folder} has format version {content['version']}; upgrade Shohoj to open it"
            )
        if content["kind"] not in kinds:
            raise ShohojError(f"{folder} is a {content['kind']} model, not a {role}")
        for name, size in content["files"].items():
            if not (folder / name).is_file() or (folder / name).stat().st_size != size:
                raise ShohojError(f"{folder / name} is missing or damaged")
        yield Card(content["kind"], content["settings"], content["training"])
    except ShohojError:
        raise
    except (OSError, ValueError, LookupError, TypeError, RuntimeError, SafetensorError) as error:
        raise ShohojError(f"the model in {folder} is damaged") from error
