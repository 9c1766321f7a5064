"""Runs a request's work away from the event loop."""

import json
from collections.abc import Callable
from functools import partial

from anyio import to_process, to_thread
from starlette.responses import Response

from shohoj.records import Record

# Work on more text than this would hold Python's lock long enough to stall other requests.
LONG_TEXT = 100_000


def encode(value: object) -> bytes:
    """JSON in UTF-8. Half a surrogate pair, which UTF-8 can't hold, stays an escape."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_plain)
    return text.encode(errors="backslashreplace")


async def answer(
    work: Callable[[], object], *, long: bool, media_type: str = "application/json"
) -> Response:
    """Respond with what `work` returns: bytes as they are, anything else as JSON.

    Long work goes to another process, so it must be a `partial` of a module's function.
    """
    job = partial(_as_bytes, work)
    body = await (to_process.run_sync(job, cancellable=True) if long else to_thread.run_sync(job))
    return Response(body, media_type=media_type)


def _plain(record: Record) -> object:
    return record.to_dict()


def _as_bytes(work: Callable[[], object]) -> bytes:
    result = work()
    return result if isinstance(result, bytes) else encode(result)
