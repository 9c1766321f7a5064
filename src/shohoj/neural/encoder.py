"""A Hugging Face encoder of the BERT family, cut down to its lower layers and Bangla's pieces."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor, nn

from shohoj.errors import ShohojError
from shohoj.neural.network import Network

_TOKENIZER = "tokenizer.json"
_PIECES_PER_WORD = 8
_EMBEDDING_RATE_FACTOR = 5


class Encoder(nn.Module):
    def __init__(self, body: Any, tokenizer: Tokenizer, settings: dict[str, Any]) -> None:
        super().__init__()
        self.body, self.tokenizer, self.settings = body, tokenizer, settings
        # On sentences this short, the fused attention kernel is slower on a CPU.
        body.set_attn_implementation("eager")
        self.width: int = body.config.hidden_size
        self._rows = {piece: row for row, piece in enumerate(settings["pieces"])}
        self._opening, self._closing, self._unknown = map(self._rows.get, settings["marks"])

    @classmethod
    def pretrained(cls, name: str, words: Iterable[str], layers: int | None = None) -> "Encoder":
        """The model `name`, from the hub or a folder, with the pieces of Bangla and of `words`."""
        logging: Any = transformers.logging
        logging.set_verbosity_error()  # it would list each layer left out
        logging.disable_progress_bar()
        try:
            vocabulary: Any = transformers.AutoTokenizer.from_pretrained(name)
            config = transformers.AutoConfig.from_pretrained(name)
            marks = [vocabulary.cls_token_id, vocabulary.sep_token_id, vocabulary.unk_token_id]
            if None in marks:
                raise ValueError("it is not of the BERT family")
            config.num_hidden_layers = min(config.num_hidden_layers, layers or 1000)
            # Dropout is slow on a CPU, and an epoch or two does not overfit.
            config.hidden_dropout_prob = config.attention_probs_dropout_prob = 0.0
            body = transformers.AutoModel.from_pretrained(name, config=config, use_safetensors=True)
        except (OSError, ValueError) as error:
            reason = str(error).partition("\n")[0]
            raise ShohojError(f"cannot load the encoder {name}: {reason}") from error
        tokenizer = vocabulary.backend_tokenizer
        tokenizer.no_padding()
        used = {
            *vocabulary.all_special_ids,
            *range((config.pad_token_id or 0) + 1),  # XLM-R counts positions from this row
            *(row for piece, row in tokenizer.get_vocab().items() if _is_bangla_piece(piece)),
            *(row for pieces in _split(tokenizer, sorted(set(words))) for row in pieces),
        }
        pieces = sorted(used)
        table = body.get_input_embeddings().weight.detach()[pieces].float()
        body.set_input_embeddings(nn.Embedding.from_pretrained(table, freeze=False))  # type: ignore[no-untyped-call]
        body.pooler = None
        body.config.vocab_size = len(pieces)
        config = body.config.to_dict() | {"_name_or_path": ""}
        return cls(body.float(), tokenizer, {"config": config, "pieces": pieces, "marks": marks})

    @classmethod
    def restore(cls, folder: Path, settings: dict[str, Any]) -> "Encoder":
        """The encoder's shape and tokenizer; the network that holds it loads the weights."""
        config = transformers.AutoConfig.for_model(**settings["config"])
        body = transformers.AutoModel.from_config(config)  # type: ignore[no-untyped-call]
        body.pooler = None
        return cls(body.float(), Tokenizer.from_file(str(folder / _TOKENIZER)), settings)

    def save_tokenizer(self, folder: Path) -> None:
        self.tokenizer.save(str(folder / _TOKENIZER), pretty=False)

    def freeze(self, layers: int) -> None:
        """Leave the embeddings and the lowest `layers` layers as they were pre-trained."""
        stack = next(part for part in self.body.modules() if isinstance(part, nn.ModuleList))
        for part in (self.body.embeddings, *stack[:layers]) if layers else ():
            part.requires_grad_(False)

    def encode(
        self, sentences: Sequence[Sequence[str]]
    ) -> list[tuple[NDArray[np.int64], NDArray[np.int64]]]:
        """Each sentence's rows, and the position of the last piece of each word that fits."""
        forms = list({word for words in sentences for word in words})
        rows = {
            form: [self._rows.get(piece, self._unknown) for piece in pieces[-_PIECES_PER_WORD:]]
            or [self._unknown]
            for form, pieces in zip(forms, _split(self.tokenizer, forms), strict=True)
        }
        room = self.body.config.max_position_embeddings - 4
        encoded = []
        for words in sentences:
            pieces = [row for word in words for row in rows[word]][:room]
            ends = np.cumsum([len(rows[word]) for word in words], dtype=np.int64)
            encoded.append((np.array([self._opening, *pieces, self._closing]), ends[ends <= room]))
        return encoded

    def forward(self, pieces: Tensor) -> Tensor:
        states: Tensor = self.body(input_ids=pieces).last_hidden_state
        return states


class EncoderNetwork(Network):
    """An encoder under a head, trained with a higher rate for the head and the embeddings."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder = encoder

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        table = self.encoder.body.get_input_embeddings().weight
        slow = [weight for weight in self.encoder.parameters() if weight is not table]
        fast = [weight for weight in self.parameters() if not any(weight is s for s in slow)]
        groups: list[dict[str, Any]] = [
            {"params": slow},
            {"params": fast, "lr": rate * _EMBEDDING_RATE_FACTOR},
        ]
        return [torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)]


def _is_bangla_piece(piece: str) -> bool:
    return any("\u0980" <= letter <= "\u09ff" for letter in piece)


def _split(tokenizer: Tokenizer, words: list[str]) -> list[list[int]]:
    return [found.ids for found in tokenizer.encode_batch(words, add_special_tokens=False)]
