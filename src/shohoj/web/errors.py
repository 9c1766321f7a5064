"""Every refusal is JSON whose `detail` is one line that names the cause."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import Scope

from shohoj.errors import ShohojError
from shohoj.web.jobs import encode
from shohoj.web.wording import translate

_LONGEST_DETAIL = 500


def refusal(scope: Scope, status: int, detail: str) -> Response:
    body = {"detail": detail[:_LONGEST_DETAIL]}
    if scope["path"].startswith("/editor/"):
        body["bangla"] = translate(body["detail"]).bn
    return Response(encode(body), status, media_type="application/json")


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(ShohojError)
    async def bad_input(request: Request, error: ShohojError) -> Response:
        return refusal(request.scope, 422, str(error))

    @app.exception_handler(RequestValidationError)
    async def bad_request(request: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return refusal(request.scope, 415, "send JSON, with Content-Type: application/json")
        return refusal(request.scope, 422, "; ".join(map(_describe, error.errors())))

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        detail = error.detail
        if isinstance(error.__cause__, UnicodeDecodeError):
            detail = "the body is not valid UTF-8"
        elif isinstance(error.__cause__, RecursionError):
            detail = "the JSON is nested too deeply"
        response = refusal(request.scope, error.status_code, detail)
        response.headers.update(error.headers or {})
        return response


def _describe(problem: dict[str, Any]) -> str:
    _, *place = problem["loc"]
    if problem["type"] == "json_invalid" and place:
        return f"the body is not valid JSON: {problem['ctx']['error']} (character {place[0]})"
    if not place:
        return 'the body must be a JSON object, such as {"text": "..."}'
    return f"{'.'.join(map(str, place))}: {problem['msg']}"
