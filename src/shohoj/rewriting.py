"""`shohoj.simplify`: its arguments, which may name files, turned into a simplifier."""

import os
from importlib import import_module
from pathlib import Path
from typing import get_args

from shohoj.errors import ShohojError, needs_extra
from shohoj.formats.wordlists import KeepSource, LexiconSource, load_keep_list, load_lexicon
from shohoj.readability.readers import DEFAULT_READER, load_reader
from shohoj.simplification.results import Simplification
from shohoj.simplification.rewording import Region
from shohoj.simplification.simplifier import Simplifier


def simplify(
    text: str,
    *,
    reader: str | os.PathLike[str] = DEFAULT_READER,
    register_only: bool = False,
    region: Region = "bd",
    gloss: bool = False,
    lexicon: LexiconSource | None = None,
    keep: KeepSource | None = None,
    model: str | os.PathLike[str] | None = None,
) -> Simplification:
    """Rewrite `text` in today's cholito, with plain words for those that are hard for `reader`.

    Args:
        reader: `class-N`, `age-N`, `adult`, or the path of a reader profile.
        register_only: Turn sadhu into cholito, and leave hard words.
        region: Whose everyday words to use: `bd` (পানি) or `in` (জল).
        gloss: Keep the author's words and add their meanings in brackets.
        lexicon: Your own replacements: a TSV, CSV or xlsx file, or a mapping.
        keep: Words and phrases never to change: such a file, or a list.
        model: The folder of a trained neural simplifier, to use instead of the rules.
    """
    if region not in get_args(Region):
        raise ShohojError(f"unknown region {region!r}: use bd or in")
    edits = None
    if model is not None:
        if gloss or lexicon is not None:
            raise ShohojError("a trained model can't be combined with a gloss or a lexicon")
        with needs_extra("neural"):
            edits = import_module("shohoj.neural.simplifier").load_simplifier(Path(model)).edits
    simplifier = Simplifier(
        reader=load_reader(reader),
        register_only=register_only,
        region=region,
        gloss=gloss,
        lexicon=load_lexicon(lexicon),
        keep=load_keep_list(keep),
        model=edits,
    )
    return simplifier.simplify(text)
