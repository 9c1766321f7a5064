import csv
import datetime
import json

import docx
import pytest

import shohoj
from shohoj.batch.corpus import open_corpus
from shohoj.batch.job import Job
from shohoj.batch.pipeline import run_batch
from shohoj.batch.runners import Runner

EASY = "আমি ভাত খাই। মা গান গায়। পাখি ওড়ে। আমরা মাঠে খেলি।"
HARD = (
    "রাষ্ট্রীয় অর্থব্যবস্থার প্রাতিষ্ঠানিক সীমাবদ্ধতা ও আন্তর্জাতিক বাণিজ্যের অনিশ্চয়তা "
    "সামষ্টিক প্রবৃদ্ধির সম্ভাবনাকে ক্রমাগত সংকুচিত করিয়া তুলিতেছে।"
)


def batch(source, output, column="text", **options):
    return run_batch(open_corpus(source, column), output, Job(**options), Runner, lambda *_: None)


def jsonl(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def write_jsonl(path, *records):
    path.write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    return path


def test_bad_records_are_listed_and_the_rest_scored(cli, tmp_path):
    lines = [json.dumps({"id": 1, "text": EASY}), "{broken", "", '{"text": 5}', '{"text": "Hi"}']
    data = "\r\n".join(lines).encode("utf-8-sig") + b'\n{"text": "\xe0\xa7\x8d\xff"}\n'
    (tmp_path / "in.jsonl").write_bytes(data + json.dumps({"text": HARD, "x": "\ud800"}).encode())
    done = cli("batch", "in.jsonl", "out.jsonl", "--jobs", 1, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
    assert "6 records: 2 kept, 0 filtered out, 4 bad" in done.stderr
    easy, hard = jsonl(tmp_path / "out.jsonl")
    report = shohoj.analyze(EASY)
    assert (easy["id"], easy["text"], hard["x"]) == (1, EASY, "\ud800")
    assert (easy["shohoj_grade"], easy["shohoj_score"]) == (report.level.grade, report.score)
    errors = jsonl(tmp_path / "out.jsonl.errors.jsonl")
    assert [error["record"] for error in errors] == [2, 3, 4, 5]
    assert errors[0]["error"] == "line 2 is not a JSON object"


def test_filtering_and_simplifying(tmp_path):
    source = write_jsonl(tmp_path / "in.jsonl", {"text": EASY}, {"text": HARD})
    assert batch(source, tmp_path / "easy.jsonl", max_class=5).filtered == 1
    assert [row["text"] for row in jsonl(tmp_path / "easy.jsonl")] == [EASY]
    batch(source, tmp_path / "hard.jsonl", min_class=6, simplify=True)
    (row,) = jsonl(tmp_path / "hard.jsonl")
    assert row["shohoj_simplified"] == shohoj.simplify(HARD).text != HARD


@pytest.mark.parametrize(
    ("encoding", "separator"), [("utf-8", ","), ("utf-8-sig", ";"), ("utf-16", "\t")]
)
def test_csv_as_exported_gives_csv_without_formulas(tmp_path, encoding, separator):
    with (tmp_path / "in.csv").open("w", encoding=encoding, newline="") as file:
        rows = [["গল্প"], [], ["Note", "Text"], ["=1+1", f"{EASY}\n\n{EASY}"], ["a", EASY, "b"]]
        csv.writer(file, delimiter=separator).writerows(rows)
    assert batch(tmp_path / "in.csv", tmp_path / "out.csv").bad == 1
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["Note"], row["shohoj_sentences"]) == ("'=1+1", "8")


def test_a_csv_in_bijoy_must_be_utf8(tmp_path):
    row = "Avgiv †bŠKvq hvB|\n"
    (tmp_path / "in.csv").write_bytes(b"text\n" + row.encode() + row.encode("cp1252"))
    batch(tmp_path / "in.csv", tmp_path / "out.jsonl", bijoy=True, simplify=True)
    assert jsonl(tmp_path / "out.jsonl")[0]["shohoj_simplified"].startswith("আমরা নৌকা")
    assert "row 3 is not UTF-8" in jsonl(tmp_path / "out.jsonl.errors.jsonl")[0]["error"]


def test_parquet_keeps_its_types(tmp_path):
    pa, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    day = datetime.date(2024, 2, 21)
    table = pa.table({"body": [EASY, None, HARD], "day": [day] * 3, "tags": [[1], [], [2, 3]]})
    parquet.write_table(table, tmp_path / "in.parquet", row_group_size=2)
    batch(tmp_path / "in.parquet", tmp_path / "out.parquet", column="body")
    written = parquet.read_table(tmp_path / "out.parquet")
    assert written.select(table.column_names).equals(table.take([0, 2]))
    assert written["shohoj_sentences"].to_pylist() == [4, 1]
    batch(tmp_path / "in.parquet", tmp_path / "out.jsonl", column="body")
    assert jsonl(tmp_path / "out.jsonl")[0]["day"] == "2024-02-21"


def test_uneven_json_fits_in_parquet(tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    records = {"text": EASY, "n": 1, "id": 1}, {"text": EASY, "n": 0.5, "id": "b", "tags": ["ক"]}
    batch(write_jsonl(tmp_path / "in.jsonl", *records), tmp_path / "out.parquet")
    written = parquet.read_table(tmp_path / "out.parquet", columns=["n", "id", "tags"])
    assert written.to_pydict() == {"n": [1, 0.5], "id": ["1", "b"], "tags": [None, '["ক"]']}


def test_a_folder_to_a_table_or_to_a_folder(tmp_path):
    folder = tmp_path / "in"
    (folder / "more").mkdir(parents=True)
    (folder / "a.md").write_text("সে **চলিল**।", encoding="utf-8")
    (folder / "a.html").write_text("<p>সে চলিল।", encoding="utf-8")
    (folder / "broken.pdf").write_bytes(b"%PDF-")
    (folder / "old.rtf").write_bytes(b"{\\rtf1}")
    (folder / "~$b.docx").write_bytes(b"lock")
    document = docx.Document()
    document.add_paragraph("সে চলিল।")
    document.save(folder / "more" / "b.docx")

    assert batch(folder, tmp_path / "out.jsonl").bad == 2
    files = [row["file"] for row in jsonl(tmp_path / "out.jsonl")]
    assert files == ["a.html", "a.md", "more/b.docx"]
    batch(folder, tmp_path / "out", simplify=True)
    assert (tmp_path / "out" / "a.md").read_text(encoding="utf-8") == "সে **চলল**।"
    assert shohoj.read(tmp_path / "out" / "a.html.txt") == "সে চলল।"
    assert shohoj.read(tmp_path / "out" / "more" / "b.docx") == "সে চলল।"
    batch(folder, tmp_path / "easy", max_class=12)
    assert (tmp_path / "easy" / "a.html").read_bytes() == (folder / "a.html").read_bytes()
    with pytest.raises(shohoj.ShohojError, match="inside one another"):
        batch(folder, folder / "out", simplify=True)


@pytest.mark.parametrize(
    ("output", "options", "message"),
    [
        ("in.jsonl", {}, "is the input"),
        ("out.txt", {}, "name the output"),
        ("out.csv", {"column": "body"}, r"--column \(found: text\)"),
        ("out.csv", {"reader": "class-99"}, "unknown reader"),
        ("none/out.csv", {}, "there is no folder"),
    ],
)
def test_mistakes_are_caught_before_anything_is_written(tmp_path, output, options, message):
    source = write_jsonl(tmp_path / "in.jsonl", {"text": EASY})
    with pytest.raises(shohoj.ShohojError, match=message):
        batch(source, tmp_path / output, **options)
    assert list(tmp_path.iterdir()) == [source]
