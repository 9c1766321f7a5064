"""Atomic output, and the versioned weights files."""

import json
import secrets
import shutil
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shohoj.errors import ShohojError

DATA = Path(__file__).parent / "data"

Arrays = dict[str, NDArray[Any]]


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a path to write to; it replaces `target` only if the block succeeds."""
    resolved = target.resolve()
    if resolved.exists() and not resolved.is_file():
        raise ShohojError(f"cannot write {target}: it is not an ordinary file")
    draft = resolved.with_name(f".shohoj-{secrets.token_hex(4)}{target.suffix}")
    try:
        yield draft
        if resolved.exists():
            shutil.copymode(resolved, draft)
        draft.replace(resolved)
    except OSError as error:
        raise ShohojError(f"cannot write {target}: {error.strerror or error}") from error
    finally:
        if draft.exists():
            draft.unlink()


def refuse_overwrite(output: Path, *inputs: Path) -> None:
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise ShohojError(f"{output} is the input; choose another name for the output")


def save_weights(
    path: Path, kind: str, version: int, arrays: Mapping[str, NDArray[Any]], **about: object
) -> None:
    """Write an npz file. `about` names the command, corpora and seed that rebuild it."""
    header = json.dumps({"format": kind, "version": version, **about}, ensure_ascii=False)
    members: dict[str, Any] = {"header": np.array(header), **arrays}
    with atomic_path(path) as draft, draft.open("wb") as file:
        np.savez_compressed(file, **members)


def load_weights(path: Path, kind: str, version: int) -> tuple[Arrays, dict[str, Any]]:
    """Read the arrays and header of a `kind` file written at `version` or earlier."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            arrays = dict(archive)
        header = json.loads(arrays.pop("header").item())
        found_kind, found_version = header["format"], int(header["version"])
    except OSError as error:
        raise ShohojError(f"cannot read {path}: {error.strerror or error}") from error
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ShohojError(f"{path} is not a Shohoj {kind} file, or is damaged") from error
    if found_kind != kind:
        raise ShohojError(f"{path} is a {found_kind} file, not a {kind} file")
    if found_version > version:
        raise ShohojError(f"{path} has format version {found_version}; upgrade Shohoj to open it")
    return arrays, header
