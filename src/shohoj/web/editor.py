"""The routes that only the editor's page calls. They may change in any release."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, File, Response, UploadFile
from pydantic import Field, NonNegativeInt, TypeAdapter, ValidationError

import shohoj
from shohoj.errors import ShohojError
from shohoj.formats.reading import require_bangla
from shohoj.readability.readers import named_reader
from shohoj.simplification.results import Edit
from shohoj.web.blocks import analyze_blocks, summarize_blocks
from shohoj.web.jobs import LONG_TEXT, answer
from shohoj.web.report import render_report
from shohoj.web.schemas import ForReader, ReadRequest, SimplifyRequest, TextRequest
from shohoj.web.uploads import Upload
from shohoj.web.wording import translate

router = APIRouter(prefix="/editor")

_CHANGES = TypeAdapter(list[tuple[NonNegativeInt, NonNegativeInt, str]])


class BlocksRequest(ForReader):
    texts: list[str] = Field(max_length=500)


class SummaryRequest(ForReader):
    tally: list[Annotated[int, Field(ge=0, lt=2**53)]] = Field(min_length=1)


class ReportRequest(TextRequest):
    language: Literal["bn", "en"] = "bn"


class RewriteRequest(ReadRequest):
    edits: UploadFile  # JSON, which may be longer than a form field can be


@router.post("/blocks")
async def blocks(request: BlocksRequest) -> Response:
    work = partial(analyze_blocks, request.texts, named_reader(request.reader))
    return await answer(work, long=sum(map(len, request.texts)) > LONG_TEXT)


@router.post("/summary")
async def summary(request: SummaryRequest) -> Response:
    work = partial(summarize_blocks, request.tally, named_reader(request.reader))
    return await answer(work, long=False)


@router.post("/simplify")
async def simplify(request: SimplifyRequest) -> Response:
    return await answer(partial(_simplify, request), long=len(request.text) > LONG_TEXT)


@router.post("/report")
async def report(request: ReportRequest) -> Response:
    long = len(request.text) > LONG_TEXT
    return await answer(partial(_report, request), long=long, media_type="text/html")


@router.post("/open")
async def open_file(form: Annotated[ReadRequest, File()]) -> Response:
    return await answer(partial(_open, await Upload.receive(form)), long=True)


@router.post("/rewrite")
async def rewrite(form: Annotated[RewriteRequest, File()]) -> Response:
    work = partial(_rewrite, await Upload.receive(form), await form.edits.read())
    return await answer(work, long=True, media_type="application/octet-stream")


def _simplify(request: SimplifyRequest) -> dict[str, object]:
    result = shohoj.simplify(**request.model_dump())
    warnings = [translate(warning) for warning in result.warnings]
    return {"edits": result.edits, "suggestions": result.suggestions, "warnings": warnings}


def _report(request: ReportRequest) -> bytes:
    analysis = shohoj.analyze(request.text, reader=request.reader)
    analysed = ("", request.text, analysis)
    return render_report([analysed], named_reader(request.reader).grade, request.language)


def _open(upload: Upload) -> dict[str, object]:
    source = upload.parse()
    doubts = source.warnings
    try:
        require_bangla(source)
    except ShohojError as error:
        if not source.text.strip():
            raise
        doubts = (str(error),)
    return {
        "text": source.text,
        "warnings": [translate(doubt) for doubt in doubts],
        "may_be_bijoy": any("--bijoy" in doubt for doubt in doubts),
        "writable": bool(source.suffixes),
    }


def _rewrite(upload: Upload, changes: bytes) -> bytes:
    """The uploaded file in its own format, after the user's changes to its text."""
    source = upload.parse()
    try:
        ranges = _CHANGES.validate_json(changes)
    except ValidationError:
        raise ShohojError("edits must be a JSON list of [start, end, replacement]") from None
    edges = [edge for start, end, _ in ranges for edge in (start, end)] + [len(source.text)]
    if edges != sorted(edges):
        raise ShohojError("edits must be in order, and inside the file's text")
    edits = [Edit(start, end, source.text[start:end], new, "word") for start, end, new in ranges]
    return source.render(edits)
