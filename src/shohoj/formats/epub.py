"""The chapters of an EPUB, in the order of its spine."""

from collections.abc import Iterator

from shohoj.errors import ShohojError
from shohoj.formats.archive import Archive, resolve
from shohoj.formats.decoding import decode
from shohoj.formats.html import html_prose

CONTAINER = "META-INF/container.xml"
_ENCRYPTION = "META-INF/encryption.xml"


def epub_prose(archive: Archive, *, bijoy: bool) -> str:
    chapters = list(dict.fromkeys(_spine(archive)))
    # Fonts are often obfuscated by the same means, which does not matter here.
    if not _encrypted(archive).isdisjoint(chapters):
        raise ShohojError(f"{archive.name} is copy-protected (DRM), so its text cannot be read")
    pages = (decode(archive.read(chapter), f"{archive.name}: {chapter}") for chapter in chapters)
    texts = (html_prose(page.text, archive.name, bijoy=bijoy) for page in pages)
    return "\n\n".join(filter(None, texts))


def _spine(archive: Archive) -> Iterator[str]:
    rootfile = archive.xml(CONTAINER).find(".//{*}rootfile")
    if rootfile is None:
        raise archive.damaged("it names no package file")
    package_path = resolve("", rootfile.get("full-path", ""))
    package = archive.xml(package_path)
    items = {item.get("id"): item for item in package.iter("{*}item")}
    for reference in package.iter("{*}itemref"):
        item = items.get(reference.get("idref"))
        if item is None:
            raise archive.damaged("its spine names a chapter that it does not list")
        is_contents = "nav" in item.get("properties", "").split()
        if "html" in item.get("media-type", "html") and not is_contents:
            yield resolve(package_path, item.get("href", ""))


def _encrypted(archive: Archive) -> set[str]:
    if _ENCRYPTION not in archive:
        return set()
    references = archive.xml(_ENCRYPTION).iter("{*}CipherReference")
    return {resolve("", reference.get("URI", "")) for reference in references}
