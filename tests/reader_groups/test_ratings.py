import pytest
from openpyxl import Workbook

from shohoj import ShohojError
from shohoj.training.reader_groups.ratings import read_ratings

EXPECTED = {"story": [1, 2], "গল্প ২": [4]}


@pytest.fixture
def read(tmp_path):
    (tmp_path / "texts").mkdir()
    for name in ("story.txt", "texts/গল্প ২.md"):
        (tmp_path / name).write_text("পাখি ওড়ে।", "utf-8")

    def read(content, **options):
        path = tmp_path / "ratings.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_ratings(path, **options)

    return read


def by_name(ratings, group="readers"):
    return {text.path.stem: values for text, values in ratings.groups[group].items()}


@pytest.mark.parametrize(
    "content",
    [
        "reader,text,rating\na,story.txt,1\nb,Story,2\na,texts/গল্প ২.md,4\nb,গল্প ২,\n",
        "My survey\n\nText;Rating\r\nstory;1,0\r\n;\r\nText;Rating\r\nstory;2\r\nগল্প 2;4\r\n",
        "পাঠক\tলেখা\tরেটিং\nক\tstory\t১\nখ\tstory\t২\nক\tগল্প ২\t৪\n".encode("utf-16"),
        "Timestamp,Age,How hard? [story],How hard? [গল্প ২],Comments\n"
        "1/2/2025 10:00,12,1 - easy,৪ (কঠিন),fine\n1/2/2025 10:05,13,2,N/A,\n",
        "Survey,,\nWho,story,গল্প ২\na,1,4\nb,2\nAverage,1.5,4\n",
    ],
)
def test_layouts_and_spellings_read_alike(read, content):
    assert by_name(read(content)) == EXPECTED


def test_excel(read, tmp_path):
    book = Workbook()
    for row in (["Survey"], ["Name", "story", "গল্প ২"], ["a", 1, 4.0], ["b", "২", None]):
        book.active.append(row)
    book.save(tmp_path / "ratings.xlsx")
    assert by_name(read_ratings(tmp_path / "ratings.xlsx")) == EXPECTED


def test_groups_and_passages_in_the_sheet(read):
    ratings = read("group,text,rating\nAdults,পাখি ওড়ে।,1\nadults. ,পাখি  ওড়ে।,2\nminors,story,3\n")
    assert list(ratings.groups) == ["Adults", "minors"]
    assert [(t.read(), v) for t, v in ratings.groups["Adults"].items()] == [("পাখি ওড়ে।", [1, 2])]


@pytest.mark.parametrize(
    ("values", "scale", "expected"),
    [("123", None, (1, 5)), ("1489", None, (1, 10)), ("123", "৫-১", (5, 1))],
)
def test_scale(read, values, scale, expected):
    ratings = read("text,rating\n" + "".join(f"story,{v}\n" for v in values), scale=scale)
    assert (ratings.easiest, ratings.hardest) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,rating\nstory,1\nstory,hard\n", "row 3: the rating 'hard' is not a number"),
        ("text,rating\nstory,3-4\n", "row 2: the rating '3-4' is not a number"),
        ("text,rating\nstory,1\nstory,2\nstory,44\n", "row 4: the rating 44 is outside"),
        ("text,rating\nstory,1\nstroy,2\n", "row 3: no file in .* is named 'stroy'"),
        ("text,rating\n,2\n", "row 2: the text is missing"),
        ("text,rating\nstory,2,5\n", "row 2: more cells than the header"),
        ("group,text,rating\n,story,2\n", "row 2: the group is missing"),
        ("reader,text,rating\na,story,1\nA,story,2\n", "row 3: 'A' already rated .* row 2"),
        ("text,opinion\nstory,1\n", "no column named rating"),
        ("text,rating\n", "has no ratings"),
        ("", "no ratings|empty"),
        ("name,story\na,1\nb,x\n", "row 3, column 2: the rating 'x' is not a number"),
        ("name,story,stroy\na,1,2\n", "column 3: no file"),
        ("name,Hard? [story],Fun? [story]\na,1,2\n", "column 3: column 2 rates the same text"),
        ("colour,shape\nred,round\n", "needs columns named text and rating"),
    ],
)
def test_a_malformed_sheet_names_the_place_and_the_cause(read, content, message):
    with pytest.raises(ShohojError, match=message):
        read(content)
