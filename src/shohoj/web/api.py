"""The public routes, whose JSON is that of the library and the command line."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, File, Response

import shohoj
from shohoj.readability.results import Report
from shohoj.records import Record
from shohoj.simplification.results import Difficulty, Edit
from shohoj.web.jobs import LONG_TEXT, answer
from shohoj.web.schemas import AnalyzeRequest, ReadRequest, SimplifyRequest
from shohoj.web.uploads import Upload


@dataclass(frozen=True, slots=True)
class Refusal(Record):
    """`detail` is one line that names the cause."""

    detail: str


@dataclass(frozen=True, slots=True)
class FileText(Record):
    """The prose of a file, and what may be wrong with it."""

    text: str
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Simplification:
    """`edits` turn the original into `text`. `suggestions` are choices left to the user."""

    # The library's class computes `before` and `after` on demand, which a schema can't show.
    text: str
    edits: tuple[Edit, ...]
    suggestions: tuple[Edit, ...]
    warnings: tuple[str, ...]
    before: Difficulty
    after: Difficulty


_REFUSALS = {
    400: "The body can't be decoded.",
    403: "The Host or Origin is foreign.",
    413: "The body is past the limit.",
    415: "The body is not declared as JSON.",
    422: "The JSON, a field or the file is bad.",
}

router = APIRouter(
    prefix="/api/v1",
    responses={code: {"model": Refusal, "description": why} for code, why in _REFUSALS.items()},
    generate_unique_id_function=lambda route: route.name,
)


@router.post("/analyze", response_model=Report)
async def analyze(request: AnalyzeRequest) -> Response:
    """Tell who can read a text, and what makes each of its sentences hard."""
    work = partial(shohoj.analyze, **request.model_dump())
    return await answer(work, long=len(request.text) > LONG_TEXT)


@router.post("/simplify", response_model=Simplification)
async def simplify(request: SimplifyRequest) -> Response:
    """Rewrite a text more simply, as edits that can be replayed one by one."""
    work = partial(shohoj.simplify, **request.model_dump())
    return await answer(work, long=len(request.text) > LONG_TEXT)


@router.post("/read", response_model=FileText)
async def read(form: Annotated[ReadRequest, File()]) -> Response:
    """Take the prose out of an uploaded file, ready to analyse or simplify."""
    return await answer(partial(_read, await Upload.receive(form)), long=True)


def _read(upload: Upload) -> FileText:
    source = upload.parse()
    return FileText(source.text, source.warnings)
