"""`shohoj serve`: the editor and the API."""

from contextlib import suppress
from typing import Annotated

import typer

from shohoj.cli.terminal import warn

# Browsers keep a draft for each port, so the default never changes.
DEFAULT_PORT = 8765
LOOPBACK = "127.0.0.1"


def serve(
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, help="The port; 0 takes any free one.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")] = False,
    host: Annotated[str, typer.Option("--host", help="The address to listen on.")] = LOOPBACK,
    allow_host: Annotated[
        list[str] | None,
        typer.Option("--allow-host", help="Also answer to this host name. May be repeated."),
    ] = None,
) -> None:
    """Open the editor in a browser, and serve the API."""
    import threading
    import webbrowser

    from shohoj.web import server

    with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
        url = server.address(listener)
        warn(f"the editor is at {url} (press Ctrl+C to stop)")
        if not no_browser:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.run(listener, [host, *(allow_host or ())])
