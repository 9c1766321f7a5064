import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shohoj import ShohojError
from shohoj.formats import archive, limits
from shohoj.formats.reading import load, parse
from shohoj.formats.writing import write_edited

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", bytes(range(256)), "not text"),
        ("a.png", b"\x89PNG\r\n", "picture"),
        ("a.doc", OLD_OFFICE, "save it as .docx"),
        ("a.docx", OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password-protected"),
        ("a.docx", b"PK\x03\x04 cut short", "damaged"),
        ("a.docx", b"", "damaged"),
        ("a.pdf", b"%PDF-1.7 cut short", "damaged"),
        ("a.md", b">" * 100_000 + b" a", "nested deeper"),
        ("a.html", b"<div>" * 1_000_000, "nested deeper"),
    ],
    ids=range(9),
)
def test_the_cause_is_named(name, data, message):
    with pytest.raises(ShohojError, match=message):
        parse(data, name)


def test_archives(zipped, epub):
    protection = '<e><CipherReference URI="b/text/part%200.xhtml"/></e>'
    cases = {
        "not a Word document": zipped({"content.xml": "<a/>"}),
        "not well-formed": zipped({"word/document.xml": "<document>"}),
        "nested deeper": zipped({"word/document.xml": "<document>" * 9999}),
        "DRM": epub(["বই"], **{"META-INF/encryption.xml": protection}),
    }
    for message, data in cases.items():
        with pytest.raises(ShohojError, match=message):
            parse(data, "a.docx")


def test_xml_entities_are_not_fetched(zipped, tmp_path):
    (tmp_path / "other.txt").write_text("other", encoding="utf-8")
    xml = (
        f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
        '<document xmlns="w"><p><r><t>বই&e;</t></r></p></document>'
    )
    assert parse(zipped({"word/document.xml": xml}), "a.docx").text == "বই"


def test_size_limits(monkeypatch, tmp_path, epub):
    monkeypatch.setattr(archive, "MAX_UNPACKED_BYTES", limits.MB)
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", limits.MB)
    with pytest.raises(ShohojError, match="unpacks to more than the limit of 1 MB"):
        parse(epub([" " * 2 * limits.MB]), "a.epub")
    (tmp_path / "a.txt").write_bytes(b" " * 2 * limits.MB)
    with pytest.raises(ShohojError, match="larger than the limit of 1 MB"):
        load(tmp_path / "a.txt")


@settings(max_examples=200)
@given(st.booleans(), st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), max_size=4))
def test_damage_never_escapes_as_another_error(zipped, epub, is_book, damage):
    xml = '<document xmlns="w"><p><r><t>বই</t></r></p></document>'
    data = bytearray(epub(["বই"]) if is_book else zipped({"word/document.xml": xml}))
    for place, byte in damage:
        data[int(place * len(data))] = byte
    try:
        assert parse(bytes(data), "a.docx").text == "বই"
    except ShohojError as error:
        assert str(error).startswith("a.docx")


@given(st.text(st.sampled_from("কি্ঁ।\u200d“—… \r\naz1"), min_size=1))
def test_any_utf8_is_read_as_utf8(text):
    assert parse(text.encode(), "a.txt").text == text


def test_text_is_written_back_in_its_own_form(tmp_path, edits):
    (tmp_path / "a.txt").write_bytes("সে চলিল।\r\n".encode("utf-8-sig"))
    source = load(tmp_path / "a.txt")
    changes = edits(source.text, ("চলিল", "চলল"))
    write_edited(source, changes, tmp_path / "b.txt")
    assert (tmp_path / "b.txt").read_bytes() == "সে চলল।\r\n".encode("utf-8-sig")
    for name, tracked, message in [
        ("a.txt", False, "is the input"),
        ("b.docx", False, "give the output a .txt name"),
        ("b.txt", True, "tracked changes need"),
    ]:
        with pytest.raises(ShohojError, match=message):
            write_edited(source, changes, tmp_path / name, tracked=tracked)


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ([], " \n", "<stdin> has no text"),
        (["-"], "Avwg eB cwo|", "--bijoy"),
        (["missing.txt"], "", "cannot read missing.txt"),
        (["a.txt", "--text", "বই"], "", "not both"),
    ],
)
def test_the_command_line_says_it_in_one_line(cli, arguments, stdin, message):
    done = cli("analyze", *arguments, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
