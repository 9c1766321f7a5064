"""The easy-word list of the Dale-Chall formula: ours, or a user's, matched by stem."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from shohoj.errors import ShohojError
from shohoj.language.vocabulary import Entries, Kind, base_forms, shipped_vocabulary
from shohoj.text.document import segment
from shohoj.text.units import is_bangla


class EasyWords:
    def __init__(self, words: Iterable[str]) -> None:
        text = words if isinstance(words, str) else "\n".join(words)
        self._forms = frozenset(filter(is_bangla, segment(text).forms))
        if not self._forms:
            raise ShohojError("the easy-word list has no Bangla words")
        lemmas = shipped_vocabulary().look_up(list(self._forms)).lemmas
        self._lemmas = lemmas[lemmas > 0]

    def holds(self, forms: Sequence[str], entries: Entries) -> NDArray[np.bool_]:
        held = np.isin(entries.lemmas, self._lemmas)
        for index in np.flatnonzero((entries.lemmas == 0) & (entries.kinds != Kind.OTHER)).tolist():
            held[index] = not self._forms.isdisjoint(base_forms(forms[index]))
        return held
