import csv
import io
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shohoj
from shohoj.readability.features import ALL, CLASSIC

TEXT = "রহিম নতুন বই কিনল। রহিম বইটি বন্ধুর জন্য সিলেটে পাঠাল, কিন্তু বন্ধু পায় না।"


def test_every_feature_of_a_short_text():
    assert shohoj.features(TEXT).to_dict() == pytest.approx(
        {
            "word_length": 35 / 14,
            "syllables_per_word": 27 / 14,
            "sentence_length": 7,
            "polysyllables": 2,
            "polysyllables_per_30_sentences": 30,
            "conjuncts": 4,
            "noun_phrases_per_sentence": 3.5,
            "verb_phrases_per_sentence": 1.5,
            "adjectives_per_sentence": 0.5,
            "postpositions_per_sentence": 0.5,
            "entities_per_sentence": 1.5,
            "unique_entities_per_sentence": 1,
            "clauses_per_sentence": 1.5,
            "noun_phrases": 7,
            "verb_phrases": 3,
            "adjectives": 1,
            "postpositions": 1,
            "entities": 3,
            "unique_entities": 2,
            "lexical_chains": 3,
            "lexical_chain_length": 2,
        }
    )
    assert CLASSIC[-1] == "conjuncts"


@pytest.mark.parametrize("text", ["", " । ", "Only English here."])
def test_without_bangla_nothing_is_defined(text):
    assert shohoj.features(text).to_dict() == dict.fromkeys(ALL)


def test_spellings_that_look_alike_measure_alike():
    text = "ছোট মেয়েটি বাড়ির পোষা পাখিকে খাওয়ায়।"
    precomposed = text.replace("য\u09bc", "\u09df").replace("ড\u09bc", "\u09dc")
    for other in (precomposed, unicodedata.normalize("NFD", text)):
        assert shohoj.features(other) == shohoj.features(text)


@given(st.lists(st.sampled_from([*TEXT.split(), "করে", "যে", "-", "১২", "x", "\n\n"]), max_size=30))
def test_any_text_has_a_clause_in_each_sentence(words):
    found = shohoj.features(" ".join(["বই", *words]))
    assert found.clauses_per_sentence >= 1
    assert found.unique_entities <= found.entities


def test_command_prints_a_row_per_file_and_goes_on_after_a_bad_one(cli, tmp_path):
    for name in ("=a.txt", "b.md"):
        (tmp_path / name).write_text(TEXT, "utf-8")
    done = cli("features", "=a.txt", "missing.txt", "b.md", cwd=tmp_path)
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [row["file"] for row in rows] == ["'=a.txt", "b.md"]
    assert list(rows[0]) == ["file", *ALL]
    assert done.returncode == 2
    assert "missing.txt" in done.stderr


def test_json_mirrors_the_call(cli, tmp_path):
    expected = {"file": "<stdin>", **shohoj.features(TEXT).to_dict()}
    assert json.loads(cli("features", "--json", stdin=TEXT).stdout) == expected
    cli("features", "-o", tmp_path / "rows.json", stdin=TEXT)
    assert json.loads((tmp_path / "rows.json").read_text("utf-8")) == [expected]
