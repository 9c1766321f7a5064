"""The same text gives the same counts, however it was saved."""

import os
import shutil
import subprocess
import sys
import textwrap

import docx
import pytest

import shohoj
from shohoj.formats.reading import parse
from shohoj.text.document import segment


def assert_same(text, paragraphs):
    clean = "\n\n".join(paragraphs)
    assert segment(text).words == segment(clean).words
    assert shohoj.analyze(text).counts == shohoj.analyze(clean).counts


LIST_AND_TABLE = ["দুই কপি ছবি", "জন্মসনদ", "নাম", "দায়িত্ব", "রহিম উদ্দিন", "প্রধান শিক্ষক"]


def page(paragraphs):
    title, *rest = paragraphs
    body = "".join(f"<p>{paragraph}</p>" for paragraph in rest)
    return f'<!doctype html><meta charset="utf-8"><h1>{title}</h1>{body}'


def document(paragraphs):
    made = docx.Document()
    made.add_heading(paragraphs[0])
    made.add_paragraph(paragraphs[1])
    made.add_table(1, 1).cell(0, 0).text = paragraphs[2]
    made.sections[0].footer.paragraphs[0].text = "১"
    return made


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("width", [60, 1000])
def test_text(paragraphs, encoding, newline, width):
    text = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    mark = "\ufeff" if "16" in encoding else ""
    assert_same(parse((mark + text.replace("\n", newline)).encode(encoding), "a").text, paragraphs)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_markdown_with_front_matter(paragraphs, newline):
    markdown = "---\ntitle: শিরোনাম\n---\n" + "\n\n".join(textwrap.fill(p) for p in paragraphs)
    assert_same(parse(markdown.replace("\n", newline).encode(), "a.md").text, paragraphs)


def test_markdown_html_docx_and_epub(paragraphs, word, epub):
    title, first, second = paragraphs
    markdown = f"# {title}\n\n> {first}\n\n- {second}\n".replace("পানি", "**[পানি](a.md)**")
    files = {
        "a.md": markdown.encode(),
        "a.html": page(paragraphs).encode(),
        "a.docx": word(document(paragraphs)),
        "a.epub": epub([f"<h1>{title}</h1><p>{first}</p>", f"<p>{second}</p>"]),
    }
    for name, data in files.items():
        assert parse(data, name).text == "\n\n".join(paragraphs)
        if name != "a.md":
            assert parse(data, "<stdin>").text == "\n\n".join(paragraphs)


@pytest.fixture(scope="module")
def libreoffice_pdf(paragraphs, tmp_path_factory):
    """Also prints form.pdf beside it."""
    program = shutil.which("soffice") or pytest.skip("needs LibreOffice")
    folder = tmp_path_factory.mktemp("libreoffice")
    document(paragraphs).save(folder / "a.docx")
    form = docx.Document()
    for item in LIST_AND_TABLE[:2]:
        form.add_paragraph(item, "List Bullet")
    cells = (cell for row in form.add_table(2, 2).rows for cell in row.cells)
    for cell, text in zip(cells, LIST_AND_TABLE[2:], strict=True):
        cell.text = text
    form.save(folder / "form.docx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program, profile, "--headless", "--convert-to", "pdf", "a.docx", "form.docx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=180)
    return folder / "a.pdf"


def test_pdf_from_libreoffice(libreoffice_pdf, paragraphs):
    assert_same(shohoj.read(libreoffice_pdf), paragraphs)


def test_list_items_and_cells_of_a_pdf_stay_apart(libreoffice_pdf):
    assert_same(shohoj.read(libreoffice_pdf.with_name("form.pdf")), LIST_AND_TABLE)


def test_pdf_from_chromium(paragraphs, tmp_path):
    program = shutil.which("chromium") or pytest.skip("needs Chromium")
    (tmp_path / "a.html").write_text(page(paragraphs), encoding="utf-8")
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --print-to-pdf=a.pdf"
    )
    command = [program, *flags.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        command.append("--no-sandbox")
    command.append((tmp_path / "a.html").as_uri())
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=180)
    assert_same(shohoj.read(tmp_path / "a.pdf"), paragraphs)


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
def test_ocr_reads_most_words_and_says_so(libreoffice_pdf, paragraphs):
    with pytest.warns(UserWarning, match="read by OCR"):
        text = shohoj.read(libreoffice_pdf, ocr=True)
    wanted = set(segment(" ".join(paragraphs)).words)
    assert len(wanted & set(segment(text).words)) >= 0.8 * len(wanted)


def test_plain_text_imports_no_format_library(tmp_path):
    (tmp_path / "a.txt").write_text("আমি পড়ি।", encoding="utf-8")
    code = (
        "import sys, shohoj.cli.main; shohoj.read('a.txt');"
        "print({'lxml', 'markdown_it', 'openpyxl', 'pypdfium2', 'pyarrow'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).strip() == b"set()"


def test_a_real_epub(corpora):
    text = shohoj.read(next((corpora / "epub").glob("*.epub")))
    assert "<" not in text
    assert segment(text).word_count > 20_000
