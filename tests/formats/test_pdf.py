import re

import pytest

from shohoj import ShohojError
from shohoj.formats.pdf import source as pdf_source
from shohoj.formats.pdf.garbling import Quality, judge
from shohoj.formats.pdf.layout import Line, running_text
from shohoj.formats.reading import parse

SCAN = "600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI"


def pdf(*contents, trailer=""):
    """Pages with the fonts /B (Bijoy) and /E (English)."""
    fonts = "".join(
        f"/{key} << /Type /Font /Subtype /TrueType /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in {"B": "ABCDEF+SutonnyMJ", "E": "Helvetica"}.items()
    )
    kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(len(contents)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>"]
    objects.append(f"<< /Type /Pages /Kids [{kids}] /Count {len(contents)} >>")
    for content in contents:
        objects += (
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] "
            f"/Resources << /Font << {fonts} >> >> /Contents {len(objects) + 2} 0 R >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        )
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R {trailer} >>\n%%EOF".encode("cp1252")


def shown(text, font="B"):
    return f"BT 50 700 Td /{font} 12 Tf ({text}) Tj ET"


def with_actual_text(text):
    return (
        f"/Span << /ActualText <FEFF{text.encode('utf-16-be').hex()}> >> BDC {shown('x', 'E')} EMC"
    )


def in_visual_order(text):
    return re.sub("([ক-হ](?:্[ক-হ])*)([িে])", r"\2\1", text)


def test_bijoy_is_converted_by_font():
    content = "BT 50 700 Td /B 12 Tf (Avgiv †bŠKvq hvB ) Tj /E 12 Tf (today) Tj ET"
    assert parse(pdf(content), "a.pdf").text == "আমরা নৌকায় যাই today"


@pytest.mark.parametrize(
    "garble",
    [
        in_visual_order,
        lambda text: re.sub("([ািে])", r"\1 ", text),
        lambda text: re.sub("[ক-হ](?:্[ক-হ])+", "Ɛ", text),
        lambda text: text.translate(str.maketrans("দরলবকন", "রদবলনক")),
    ],
    ids=["visual order", "spaces after signs", "unmapped conjuncts", "swapped letters"],
)
def test_garbling_is_noticed(paragraphs, garble):
    text = " ".join(paragraphs)
    assert judge(text) is Quality.CLEAN
    assert judge(garble(text)) is Quality.GARBLED


def test_garbage_is_refused_and_a_little_of_it_is_reported(paragraphs):
    with pytest.raises(ShohojError, match=r"garbled.*--ocr"):
        parse(pdf(with_actual_text(in_visual_order(paragraphs[1]))), "a.pdf")
    flawed = pdf(with_actual_text(" ".join([*paragraphs, "িদন"])))
    assert parse(flawed, "a.pdf").warnings == (pdf_source.SOME_GARBLED,)


def test_scans_are_noticed():
    with pytest.raises(ShohojError, match=r"no text layer.*--ocr"):
        parse(pdf(f"{shown('Scanned by an app', 'E')} {SCAN}"), "a.pdf")
    assert parse(pdf(shown("Avgiv hvB|"), SCAN), "a.pdf").warnings == (pdf_source.SOME_SCANNED,)


def test_ocr_without_tesseract_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ShohojError, match="tesseract-ocr-ben"):
        parse(pdf(SCAN), "a.pdf", ocr=True)


def test_a_password():
    key = f"<{'00' * 32}>"
    locked = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O {key} /U {key} >> /ID [<00> <00>]"
    with pytest.raises(ShohojError, match="password-protected"):
        parse(pdf(shown("eB"), trailer=locked), "a.pdf")


def test_too_many_pages():
    with pytest.raises(ShohojError, match="limit of 3,000 pages"):
        parse(pdf(*[""] * 3001), "a.pdf")


def test_running_heads_and_page_numbers_are_dropped():
    def page(number, *texts):
        body = [Line(text, 700 - 15 * row, 12) for row, text in enumerate(texts)]
        return [Line("আমার বই", 780, 9), *body, Line(f"- {number} -", 20, 9)]

    pages = [page("১", "এক দুই", "তিন"), page("২", "চার।")]
    assert running_text(pages) == "এক দুই\nতিন\nচার।"
