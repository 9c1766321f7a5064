"""The training loop: seeded, stopped early on the validation loss, and resumable."""

import hashlib
import json
import math
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from shohoj.errors import ShohojError
from shohoj.neural.folders import CHECKPOINT
from shohoj.neural.job import Job
from shohoj.neural.network import Network, Sample, device, fast_precision, plan_batches, stack
from shohoj.storage import atomic_path

_SECONDS_BETWEEN_CHECKPOINTS = 120
_WARM_UP = 0.05
_CHECKPOINT_VERSION = 1


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch_size: int
    rate: float
    patience: int = 1  # epochs without a better validation loss before stopping
    decay: bool = False  # warm up, then lower the rate linearly to zero
    bfloat16: bool = False


@dataclass
class _Position:
    """How far training has come."""

    epochs: int = 0
    batches: int = 0  # of the epoch in hand
    best_epoch: int = 0
    best_loss: float = math.inf
    earlier_cpu_seconds: float = 0.0  # spent before the last resumption


def fit(
    network: Network,
    train: Sequence[Sample],
    valid: Sequence[Sample],
    schedule: Schedule,
    job: Job,
) -> None:
    """Train, resuming from the job's checkpoint if it has one, and save the best epoch."""
    if not train or not valid:
        raise ShohojError("there are too few sentences to train and validate on")
    run = _Run(network.to(device()), schedule, job, train)
    if run.checkpoint.exists():
        run.resume()
        job.progress(f"resuming in epoch {run.at.epochs + 1}")
    at = run.at
    while at.epochs < schedule.epochs and at.epochs - at.best_epoch < schedule.patience:
        run.train_epoch(train)
        loss = run.validate(valid)
        if not math.isfinite(loss):
            raise ShohojError("training diverged; lower the learning rate")
        at.epochs, at.batches = at.epochs + 1, 0
        if loss < at.best_loss:
            at.best_epoch, at.best_loss, run.best = at.epochs, loss, network.copy_weights()
        run.save()
        job.progress(f"epoch {at.epochs}: validation loss {loss:.4f}")
    network.load_state_dict(run.best)
    network.save_weights(job.folder)
    job.cpu_start -= at.earlier_cpu_seconds
    job.facts |= {"sentences": len(train), "epochs": at.epochs, "best_epoch": at.best_epoch}


class _Run:
    def __init__(
        self, network: Network, schedule: Schedule, job: Job, train: Sequence[Sample]
    ) -> None:
        self.network, self.schedule, self.job = network, schedule, job
        self.checkpoint = job.folder / CHECKPOINT
        self.optimizers = network.optimizers(schedule.rate)
        self.rates = [(group, group["lr"]) for o in self.optimizers for group in o.param_groups]
        self.at = _Position()
        self.best: dict[str, Tensor] = {}
        self.saved_at = time.monotonic()
        identity = hashlib.sha256(f"{_CHECKPOINT_VERSION}{job.seed}{schedule}{network}".encode())
        for sample in train:
            identity.update(sample[0].tobytes() + sample[-1].tobytes())
        self.identity = identity.hexdigest()

    def train_epoch(self, samples: Sequence[Sample]) -> None:
        schedule, at, job = self.schedule, self.at, self.job
        random = np.random.default_rng([job.seed, at.epochs])
        batches = plan_batches(samples, schedule.batch_size, random)
        self.network.train()
        losses = []
        for batch in batches[at.batches :]:
            if schedule.decay:
                done = (at.epochs + (at.batches + 0.5) / len(batches)) / schedule.epochs
                for group, rate in self.rates:
                    group["lr"] = rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            with fast_precision(schedule.bfloat16):
                loss = self.network.loss(*stack(samples, batch))
            # The few sentences of a rare length must not count as much as a full batch.
            torch.autograd.backward(loss * len(batch) / schedule.batch_size)
            for optimizer in self.optimizers:
                optimizer.step()
                optimizer.zero_grad()
            losses.append(loss.item())
            at.batches += 1
            if time.monotonic() - self.saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                self.save()
                share = at.batches / len(batches)
                job.progress(f"epoch {at.epochs + 1}, {share:.0%}: loss {np.mean(losses):.4f}")
                losses.clear()

    def validate(self, samples: Sequence[Sample]) -> float:
        self.network.eval()
        with torch.no_grad(), fast_precision(self.schedule.bfloat16):
            return sum(
                self.network.loss(*stack(samples, batch)).item() * len(batch)
                for batch in plan_batches(samples, 128)
            ) / len(samples)

    def save(self) -> None:
        tensors = {"random/state": torch.get_rng_state()}
        tensors |= {f"best/{name}": value for name, value in self.best.items()}
        tensors |= {f"now/{name}": value for name, value in self.network.state_dict().items()}
        for number, optimizer in enumerate(self.optimizers):
            for index, state in optimizer.state_dict()["state"].items():
                tensors |= {f"{number}/{index}/{key}": torch.as_tensor(state[key]) for key in state}
        position = asdict(self.at)
        position["earlier_cpu_seconds"] += time.process_time() - self.job.cpu_start
        with atomic_path(self.checkpoint) as draft:
            save_file(tensors, draft, {"identity": self.identity, "position": json.dumps(position)})
        self.saved_at = time.monotonic()

    def resume(self) -> None:
        try:
            with safe_open(self.checkpoint, "pt") as file:
                header = file.metadata() or {}
            tensors = load_file(self.checkpoint)
        except (OSError, SafetensorError) as error:
            raise ShohojError(f"{self.checkpoint} is damaged; delete it to start again") from error
        if header.get("identity") != self.identity:
            raise ShohojError(
                f"{self.checkpoint} is of other settings or data; delete it to start again"
            )
        parts: dict[str, dict[str, Tensor]] = {"best": {}}
        for name, value in tensors.items():
            part, _, key = name.rpartition("/")
            parts.setdefault(part, {})[key] = value.clone()
        self.network.load_state_dict(parts["now"])
        for number, optimizer in enumerate(self.optimizers):
            weights = [weight for group in optimizer.param_groups for weight in group["params"]]
            for index, weight in enumerate(weights):
                for key, value in parts.get(f"{number}/{index}", {}).items():
                    is_count = not value.is_floating_point()
                    optimizer.state[weight][key] = int(value) if is_count else value.to(device())
        torch.set_rng_state(parts["random"]["state"])
        self.best, self.at = parts["best"], _Position(**json.loads(header["position"]))
