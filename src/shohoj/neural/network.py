"""What the PyTorch models share: the device, batches without padding, and weights on disk."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save
from torch import Tensor, nn

from shohoj.neural.folders import WEIGHTS
from shohoj.storage import atomic_path

# A network's inputs for one sentence; in training, the target follows them.
Sample = tuple[NDArray[Any], ...]

_PREDICTION_BATCH = 128


@cache
def device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fast_precision(wanted: bool = True) -> torch.autocast:
    """bfloat16 where the hardware has it, which makes wide layers three times as fast."""
    if device().type == "cuda":
        native = torch.cuda.is_bf16_supported()
    else:
        native = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
    return torch.autocast(device().type, torch.bfloat16, enabled=wanted and native)


def plan_batches(
    samples: Sequence[Sample], size: int, random: np.random.Generator | None = None
) -> list[list[int]]:
    """Indices of samples of equal length, so that nothing is padded or masked."""
    by_length = defaultdict(list)
    order = range(len(samples)) if random is None else random.permutation(len(samples)).tolist()
    for index in order:
        by_length[len(samples[index][0])].append(index)
    batches = [
        group[start : start + size]
        for group in by_length.values()
        for start in range(0, len(group), size)
    ]
    if random is not None:
        random.shuffle(batches)
    return batches


def stack(samples: Sequence[Sample], batch: Sequence[int]) -> list[Tensor]:
    columns = zip(*(samples[index] for index in batch), strict=True)
    return [torch.from_numpy(np.stack(column)).to(device()) for column in columns]


class Network(nn.Module):
    def loss(self, *batch: Tensor) -> Tensor:
        """The mean loss of a batch of inputs and targets."""
        raise NotImplementedError

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        """Adam; sparse embedding tables update only the rows that a batch used."""
        embeddings = (part for part in self.modules() if isinstance(part, nn.Embedding))
        tables = [part.weight for part in embeddings if part.sparse]
        dense = [p for p in self.parameters() if not any(p is table for table in tables)]
        return [torch.optim.Adam(dense, rate, fused=True), torch.optim.SparseAdam(tables, rate)]

    def predict(self, samples: Sequence[Sample]) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Each sample's index and output, in no particular order."""
        self.to(device()).eval()
        for batch in plan_batches(samples, _PREDICTION_BATCH):
            with torch.inference_mode():
                outputs = self(*stack(samples, batch))
            yield from zip(batch, outputs.float().cpu().numpy(), strict=True)

    def scores(self, samples: Sequence[Sample]) -> NDArray[np.float64]:
        """The outputs in order, for a network that gives one number per sample."""
        scores = np.zeros(len(samples))
        for index, score in self.predict(samples):
            scores[index] = score
        return scores

    def save_weights(self, folder: Path) -> None:
        with atomic_path(folder / WEIGHTS) as draft:
            # Not save_file, whose files only their owner can read.
            draft.write_bytes(save(self.copy_weights()))

    def load_weights(self, folder: Path) -> None:
        self.load_state_dict(load_file(folder / WEIGHTS))

    def copy_weights(self) -> dict[str, Tensor]:
        return {name: value.to("cpu", copy=True) for name, value in self.state_dict().items()}
