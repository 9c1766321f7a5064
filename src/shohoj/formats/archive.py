"""The zip files of XML that DOCX, EPUB and XLSX are, opened within the limits."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias
from urllib.parse import unquote

from lxml import etree

from shohoj.errors import ShohojError
from shohoj.formats.limits import MAX_MEMBERS, MAX_UNPACKED_BYTES, MAX_XML_NESTING, MB, too_deep
from shohoj.formats.signatures import password_protected

Element: TypeAlias = Any

_ENCRYPTED = 0x1


class Archive:
    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        self._unpacked = 0
        with self._reporting_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if len(members) > MAX_MEMBERS:
            raise ShohojError(f"{name} holds more than the limit of {MAX_MEMBERS:,} files")
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise password_protected(name)
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise self.damaged("unknown compression")
        self._check_unpacked(sum(member.file_size for member in members))

    def __contains__(self, member: str) -> bool:
        return member in self._zip.NameToInfo

    def read(self, member: str) -> bytes:
        if member not in self:
            raise self.damaged(f"{member} is missing")
        size = self._zip.getinfo(member).file_size
        self._unpacked += size
        self._check_unpacked(self._unpacked)
        # Asking for the declared size stops a member that holds more from unpacking it all.
        with self._reporting_damage(), self._zip.open(member) as file:
            return file.read(size + 1)

    def xml(self, member: str) -> Element:
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            return etree.fromstring(self.read(member), parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                raise too_deep(self.name, MAX_XML_NESTING) from error
            raise self.damaged(f"{member} is not well-formed XML") from error

    def repack(self, replaced: Mapping[str, bytes]) -> bytes:
        """The same archive, with some members replaced."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
            for member in self._zip.NameToInfo:
                packed.writestr(member, replaced.get(member) or self.read(member))
        return buffer.getvalue()

    def damaged(self, detail: str) -> ShohojError:
        return ShohojError(f"{self.name} is damaged ({detail})")

    def _check_unpacked(self, size: int) -> None:
        if size > MAX_UNPACKED_BYTES:
            raise ShohojError(
                f"{self.name} unpacks to more than the limit of {MAX_UNPACKED_BYTES // MB} MB"
            )

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
            raise self.damaged("it does not unpack") from error


def resolve(member: str, link: str) -> str:
    """The member that `link`, found in `member`, points to."""
    target = posixpath.join(posixpath.dirname(member), unquote(link.partition("#")[0]))
    return posixpath.normpath(target).lstrip("/")
