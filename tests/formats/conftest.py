import io
import zipfile

import docx
import pytest

from shohoj import Edit


@pytest.fixture(scope="session")
def paragraphs():
    return [
        "নদীর ধারের স্কুল",
        "বর্ষাকালে নদীর পানি স্কুলের মাঠ পর্যন্ত উঠে আসে। তখন শিক্ষার্থীরা নৌকায় চড়ে দূরের "
        "গ্রাম থেকে পড়তে আসে, আর শিক্ষকেরা ঘাটে দাঁড়িয়ে তাদের জন্য অপেক্ষা করেন।",
        "গত বছর ঝড়ে স্কুলের পতাকা ছিঁড়ে গিয়েছিল। আর্থিক সংকট সত্ত্বেও কর্তৃপক্ষ ১২ দিনের মধ্যে "
        "সব মেরামত করেছে। তুমি কি দৃশ্যটা দেখেছ?",
    ]


@pytest.fixture(scope="session")
def edits():
    """Edits of a text, from pairs of old and new wording in the order of the text."""

    def make(text, *pairs):
        made, end = [], 0
        for old, new in pairs:
            start = text.index(old, end)
            made.append(Edit(start, end := start + len(old), old, new, "word"))
        return made

    return make


@pytest.fixture(scope="session")
def zipped():
    def make(members):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    return make


@pytest.fixture(scope="session")
def epub(zipped):
    """A book whose spine is in the opposite order to its manifest and its file names."""

    def make(bodies, **other_members):
        numbers = range(len(bodies))
        items = "".join(
            f'<item id="c{n}" href="text/part%20{n}.xhtml" media-type="application/xhtml+xml"/>'
            for n in numbers
        )
        spine = "".join(f'<itemref idref="c{n}"/>' for n in reversed(numbers))
        members = {
            "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
            "b/p.opf": '<package xmlns="http://www.idpf.org/2007/opf">'
            f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
        }
        for n, body in enumerate(reversed(bodies)):
            members[f"b/text/part {n}.xhtml"] = (
                f'<?xml version="1.0"?><html><head><title/></head><body>{body}</body></html>'
            )
        return zipped(members | other_members)

    return make


@pytest.fixture(scope="session")
def word():
    """The bytes of a python-docx document, or of one whose body is the given XML."""

    def make(document):
        if isinstance(document, str):
            namespaces = docx.oxml.ns.nsdecls("w", "r")
            body = docx.oxml.parse_xml(f"<w:body {namespaces}>{document}</w:body>")
            document = docx.Document()
            document.element.body[:0] = list(body)
        buffer = io.BytesIO()
        document.save(buffer)
        return buffer.getvalue()

    return make
