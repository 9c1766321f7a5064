import pytest

import shohoj

TEXT = "জননী উঠানের কথা বলিলেন।"


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("word\tplain\nউঠান\tআঙিনা\n", "utf-8"),
        ("উঠান,আঙিনা\r\n", "utf-8-sig"),
        ("word,plain,class,version\nউঠান,আঙিনা,8.0,1.0\n", "utf-8"),
        ("আমার তালিকা\n\nPlain;Word;version\nআঙিনা ; উঠান;1\n;;\n", "utf-16"),
    ],
)
def test_a_lexicon_as_people_save_it(tmp_path, content, encoding):
    path = tmp_path / "mine.csv"
    path.write_bytes(content.encode(encoding))
    assert shohoj.simplify(TEXT, lexicon=path).text == "মা আঙিনার কথা বললেন।"


def test_the_users_wording_is_final():
    assert shohoj.simplify("জননী এলেন।", lexicon={"জননী": "মাতা"}).text == "মাতা এলেন।"
    assert shohoj.simplify("সে স্নান করিল।", lexicon={"স্নান করা": "নাওয়া"}).text == "সে নাইল।"


def test_keep_list(tmp_path):
    path = tmp_path / "keep.txt"
    path.write_text("জননী\nকথা বলিলেন\n", encoding="utf-8")
    assert shohoj.simplify(TEXT, keep=path).text == TEXT
    assert shohoj.simplify("জননীর কথা শুনিল।", keep=["জননী"]).text == "জননীর কথা শুনল।"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,plain\nউঠান,\n", "row 2: give a word and its replacement"),
        ("word,plain,pos\nউঠান,আঙিনা,thing\n", "row 2: pos"),
        ("word,plain,class\nউঠান,আঙিনা,x\n", "row 2: class"),
        ("word,plain,version\nউঠান,আঙিনা,2\n", "row 2: .*version 1"),
        ("word,note\nউঠান,x\n", "one named plain"),
        ("term,plain\nউঠান,আঙিনা\n", "a column named word"),
        ("word,plain\n", "lists no words"),
        ("উঠান,আঙিনা\nআঙিনা,উঠান\n", "row 1: .*replaced too"),
    ],
)
def test_a_malformed_lexicon_names_the_cause(tmp_path, content, message):
    path = tmp_path / "mine.csv"
    path.write_text(content, encoding="utf-8")
    with pytest.raises(shohoj.ShohojError, match=message):
        shohoj.simplify(TEXT, lexicon=path)
