"""An uploaded file, held in memory."""

from dataclasses import dataclass
from pathlib import PureWindowsPath

from shohoj.formats.reading import parse
from shohoj.formats.source import Source
from shohoj.web.schemas import ReadRequest


@dataclass(frozen=True)
class Upload:
    data: bytes
    name: str  # only tells the format and stands in messages
    bijoy: bool
    ocr: bool

    @classmethod
    async def receive(cls, form: ReadRequest) -> "Upload":
        name = PureWindowsPath(form.file.filename or "").name or "the file"
        return cls(await form.file.read(), name, form.bijoy, form.ocr)

    def parse(self) -> Source:
        return parse(self.data, self.name, bijoy=self.bijoy, ocr=self.ocr)
