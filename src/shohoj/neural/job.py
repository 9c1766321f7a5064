"""One training run: where its model goes, and the record of how it was made."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from shohoj.neural.folders import Card, prepare_folder, write_card

Progress = Callable[[str], None]


@dataclass
class Job:
    folder: Path
    seed: int = 0
    command: str = ""
    progress: Progress = lambda message: None
    facts: dict[str, Any] = field(default_factory=dict)
    cpu_start: float = field(default_factory=time.process_time)

    def __post_init__(self) -> None:
        prepare_folder(self.folder)

    def finish(self, kind: str, settings: dict[str, Any], **facts: object) -> None:
        """Write the card, once the model's other files are in the folder."""
        seconds = round(time.process_time() - self.cpu_start, 1)
        record = {"command": self.command, "seed": self.seed, "cpu_seconds": seconds}
        write_card(self.folder, Card(kind, settings, record | self.facts | facts))
