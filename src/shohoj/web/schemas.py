"""The bodies of the API's requests. No field can name a file on the server."""

from typing import Annotated, Literal

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool
from pydantic_core import PydanticCustomError

from shohoj.errors import ShohojError
from shohoj.readability.readers import DEFAULT_READER, named_reader


def _reader_name(name: str) -> str:
    try:
        return named_reader(name).name
    except ShohojError:
        raise PydanticCustomError(
            "reader", "Input should be class-1 to class-12, age-6 or older, or adult"
        ) from None


ReaderName = Annotated[
    str, AfterValidator(_reader_name), Field(description="class-1 to class-12, age-N or adult.")
]
_EXAMPLE = "বালক গৃহে ফিরিয়া জননীকে সকল কথা বলিল।"


class ForReader(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reader: ReaderName = DEFAULT_READER


class TextRequest(ForReader):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": _EXAMPLE}]})

    text: str = Field(description="Offsets in the answer are code points into this text.")


class AnalyzeRequest(TextRequest):
    model: Literal["graded", "paper"] = Field("graded", description="The sentence model.")


class SimplifyRequest(TextRequest):
    register_only: StrictBool = Field(False, description="Only turn sadhu into cholito.")
    region: Literal["bd", "in"] = Field("bd", description="Bangladesh's words or India's.")
    gloss: StrictBool = Field(False, description="Keep the text and add meanings in brackets.")


class ReadRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    file: UploadFile = Field(description="Text, Markdown, HTML, DOCX, EPUB or PDF.")
    bijoy: bool = Field(False, description="The text was typed in Bijoy (SutonnyMJ).")
    ocr: bool = Field(False, description="Read a PDF's pages with Tesseract.")
