"""Listening on a port, and serving the application from it."""

import mimetypes
import os
import socket
from collections.abc import Collection

import uvicorn

import shohoj
from shohoj.errors import ShohojError
from shohoj.web.app import create_app

_SECONDS_TO_FINISH = 2


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ShohojError(
            f"cannot listen on {host} port {port} ({cause}); choose another --port or --host"
        ) from error


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def run(listener: socket.socket, allowed_hosts: Collection[str]) -> None:
    """Serve until interrupted."""
    # Windows' registry often calls scripts plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    # Load the models now rather than on the first keystroke.
    shohoj.analyze("আমি বই পড়ি।")
    config = uvicorn.Config(
        create_app(allowed_hosts),
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    uvicorn.Server(config).run([listener])
