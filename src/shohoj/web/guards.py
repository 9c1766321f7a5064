"""What every request passes first: who sent it, and how large it is."""

import logging
import re
import traceback
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shohoj.formats.limits import MB
from shohoj.web.errors import refusal

LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1")
MAX_JSON_BYTES = 25 * MB
MAX_UPLOAD_BYTES = 100 * MB

_UPLOAD_ROUTES = ("/api/v1/read", "/editor/open", "/editor/rewrite")
_PORT = re.compile(r":\d+$")
_HEADERS = {
    # CodeMirror writes its own style sheet into the page.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}

_log = logging.getLogger("shohoj.web")


def host_name(address: str) -> str:
    """`address` without its port, and an IPv6 address without its brackets."""
    if address.count(":") == 1 or address.startswith("["):
        address = _PORT.sub("", address)
    return address.lower().strip("[]")


class Guard:
    """Refuses other sites and oversized bodies, and keeps users' text out of the log."""

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = {host_name(host) for host in (*LOCAL_HOSTS, *hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        limit = MAX_UPLOAD_BYTES if scope["path"] in _UPLOAD_ROUTES else MAX_JSON_BYTES
        received, answered = 0, False

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received, limit)
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        try:
            headers = Headers(scope=scope)
            self._check_sender(headers)
            _check_size(int(headers.get("content-length", 0)), limit)
            return await self._app(scope, receive_within_limit, send_with_headers)
        except HTTPException as error:
            response = refusal(scope, error.status_code, error.detail)
        except Exception as error:
            # The message may quote the text, so only the kind of error and its place are logged.
            place = "".join(traceback.format_tb(error.__traceback__))
            _log.error("%s while answering a request:\n%s", type(error).__name__, place)
            response = refusal(scope, 500, "Shohoj failed on this request; see the server's log")
        if not answered:
            await response(scope, receive, send_with_headers)
        return None

    def _check_sender(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if host_name(host) not in self._hosts:
            raise HTTPException(403, "this Host is not allowed; see shohoj serve --allow-host")
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise HTTPException(403, "this Origin is not allowed: only Shohoj's own pages are")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise HTTPException(413, f"the request is larger than the limit of {limit // MB} MB")
