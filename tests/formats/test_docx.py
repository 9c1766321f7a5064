import io
import zipfile

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from shohoj import apply_edits
from shohoj.formats.reading import parse


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def fonts(**names):
    return "<w:rFonts " + " ".join(f'w:{slot}="{name}"' for slot, name in names.items()) + "/>"


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rejected(data):
    """The text as it is once Shohoj's tracked changes are rejected."""
    body = etree.fromstring(members(data)["word/document.xml"])
    kept = body.xpath(
        "(//w:t | //w:delText)[not(ancestor::w:ins[@w:author='Shohoj'])]/text()",
        namespaces={"w": body.nsmap["w"]},
    )
    return "".join(kept)


def test_only_what_a_reader_sees_is_read(word):
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('পাঁচ')}</w:p></w:txbxContent></w:pict></w:r>"
    body = (
        f"<w:p>{run('এক')}<w:r><w:tab/><w:instrText>PAGE</w:instrText></w:r>"
        f"<w:del><w:r><w:delText>বাদ</w:delText></w:r></w:del>{run('বাদ', '<w:vanish/>')}"
        f"<w:ins>{run('দুই ')}</w:ins><w:hyperlink>{run('তিন')}</w:hyperlink></w:p><w:p/>"
        f"<w:sdt><w:sdtContent><w:p>{run('চার')}{box}</w:p></w:sdtContent></w:sdt>"
    )
    assert parse(word(body), "a.docx").text == "এক\tদুই তিন\n\nচার\n\nপাঁচ"


@pytest.mark.parametrize(
    ("text", "properties", "expected"),
    [
        ("Avwg eB", fonts(ascii="SutonnyMJ", hAnsi="SutonnyMJ"), "আমি বই"),
        ("Avwg eB", fonts(cs="SutonnyMJ"), "আমি বই"),
        ("Kjg", fonts(ascii="Arial", cs="SutonnyMJ") + "<w:cs/>", "কলম"),
        ("Annual report", fonts(ascii="Arial", hAnsi="Arial", cs="SutonnyMJ"), "Annual report"),
        ("PDF 2024", fonts(ascii="Arial", hAnsi="Arial", cs="SutonnyMJ"), "PDF 2024"),
        ("আমি বই", fonts(ascii="SutonnyMJ"), "আমি বই"),
        ("Avwg eB", fonts(ascii="Arial"), "Avwg eB"),
    ],
)
def test_bijoy_by_font(word, text, properties, expected):
    assert parse(word(f"<w:p>{run(text, properties)}</w:p>"), "a.docx").text == expected


def test_the_bijoy_option_spares_english_runs(word):
    body = f"<w:p>{run('Avwg eB ', fonts(ascii='Odd'))}{run('report', fonts(ascii='Arial'))}</w:p>"
    assert parse(word(body), "a.docx", bijoy=True).text == "আমি বই report"


def test_bijoy_from_a_style_is_written_back_as_unicode(word, edits):
    document = docx.Document()
    document.styles["Normal"].font.name = "SutonnyMJ"
    paragraph = document.add_paragraph("†m †", style="List Bullet")
    paragraph.add_run("bŠKvq ")
    paragraph.add_run("DwVj ").bold = True
    paragraph.add_run("today").font.name = "Arial"
    source = parse(word(document), "a.docx")
    assert source.text == "সে নৌকায় উঠিল today"
    written = source.render(edits(source.text, ("উঠিল", "উঠল")))
    assert parse(written, "b.docx").text == "সে নৌকায় উঠল today"
    *_, bold, english = docx.Document(io.BytesIO(written)).paragraphs[0].runs
    assert (bold.text, bold.font.name, bold.font.cs_bold) == ("উঠল ", "Nirmala UI", True)
    assert english.font.name == "Arial"


def test_edits_keep_formatting_and_every_other_part(word, edits):
    document = docx.Document()
    paragraph = document.add_paragraph("তাহারা ")
    paragraph.add_run("বলিল").italic = True
    document.add_table(1, 1).cell(0, 0).text = "সে চলিল"
    data = word(document)
    source = parse(data, "a.docx")
    written = source.render(edits(source.text, ("তাহারা বলিল", "তারা বলল"), ("চলিল", "চলল")))
    result = docx.Document(io.BytesIO(written))
    assert [(r.text, r.italic) for r in result.paragraphs[0].runs] == [
        ("তারা ", None),
        ("বলল", True),
    ]
    assert result.tables[0].cell(0, 0).text == "সে চলল"
    before, after = members(data), members(written)
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]


def test_tracking_inside_another_author_s_insertion(word, edits):
    body = f'<w:p><w:ins w:id="7" w:author="A">{run("সে চলিল আর বলিল।")}</w:ins></w:p>'
    source = parse(word(body), "a.docx")
    written = source.render(edits(source.text, ("চলিল", "চলল"), ("বলিল", "বলল")), tracked=True)
    assert parse(written, "b.docx").text == "সে চলল আর বলল।"
    assert rejected(written) == source.text
    root = etree.fromstring(members(written)["word/document.xml"])
    assert root.find(".//{*}ins/{*}ins") is None
    ids = root.xpath("//@w:id", namespaces={"w": root.nsmap["w"]})
    assert len(ids) == len(set(ids))


@settings(max_examples=25)
@given(st.lists(st.integers(0, 40), max_size=8).map(sorted), st.booleans())
def test_runs_may_be_cut_anywhere(word, edits, cuts, tracked):
    text = "তাহারা গৃহে গমন করিয়াছিল এবং বসিল।"
    runs = "".join(run(text[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True))
    source = parse(word(f"<w:p>{runs}</w:p>"), "a.docx")
    pairs = ("তাহারা", "তারা"), ("গৃহে", "গৃহে (ঘরে)"), ("গমন করিয়াছিল", "গেল"), (" এবং", "। পরে")
    changes = edits(text, *pairs)
    written = source.render(changes, tracked=tracked)
    assert parse(written, "b.docx").text == apply_edits(text, changes)
    assert not tracked or rejected(written) == text
