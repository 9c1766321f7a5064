"""The application: the editor's pages and routes, and the API."""

from collections.abc import Collection

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.formparsers import MultiPartParser

from shohoj import __version__
from shohoj.web import STATIC, api, editor
from shohoj.web.errors import explain_errors
from shohoj.web.guards import MAX_UPLOAD_BYTES, Guard


def create_app(allowed_hosts: Collection[str] = ()) -> FastAPI:
    # Starlette would move an upload of over a megabyte to a file on disk.
    MultiPartParser.spool_max_size = MAX_UPLOAD_BYTES
    app = FastAPI(
        title="Shohoj",
        version=__version__,
        description="Tell who can read a Bangla text, and rewrite it more simply.",
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(Guard, hosts=allowed_hosts)
    explain_errors(app)
    app.include_router(api.router)
    app.include_router(editor.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def editor_page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @app.get("/docs", include_in_schema=False)
    async def reference_page() -> FileResponse:
        return FileResponse(STATIC / "reference.html")

    return app
