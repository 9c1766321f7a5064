"""Files that Shohoj cannot read but can name, so that the message says what to do."""

from shohoj.errors import ShohojError

ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Office puts a password-protected DOCX or XLSX in its old container, under this name.
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf_16_le")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF89a", b"II*\0", b"MM\0*")


def refuse_unsupported(data: bytes, name: str) -> None:
    if data.startswith(_OLD_OFFICE):
        if _ENCRYPTED_PACKAGE in data:
            raise password_protected(name)
        raise ShohojError(f"{name} is in an old Office format; save it as .docx or .xlsx")
    if data.startswith(b"{\\rtf"):
        raise ShohojError(f"{name} is an RTF file; save it as .docx")
    if data.startswith(_PICTURES):
        raise ShohojError(f"{name} is a picture, not text; save it as a PDF and add --ocr")


def password_protected(name: str) -> ShohojError:
    return ShohojError(f"{name} is password-protected; save a copy without the password")
