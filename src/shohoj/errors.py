"""The one exception that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class ShohojError(ValueError):
    """Bad input or usage. The message is one line that names the cause."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a missing optional dependency into a message that says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ShohojError(
            f"this needs shohoj[{extra}] ({error.name} is not installed); "
            f'in the Shohoj folder, run: pip install ".[{extra}]"'
        ) from error
