"""From a sheet to a profile in use. The ratings are made up, to follow the share of hard prose."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import shohoj
from shohoj.readability.profiles import load_profile
from shohoj.training.reader_groups.groups import study_groups
from shohoj.training.reader_groups.ratings import read_ratings

EASY = ["পাখি গান গায়।", "মা ভাত রাঁধেন।", "আমরা মাঠে খেলি।", "নদীতে মাছ আছে।"]
HARD = [
    "প্রাতিষ্ঠানিক সীমাবদ্ধতা সত্ত্বেও অর্থনৈতিক প্রবৃদ্ধির ধারাবাহিকতা অক্ষুণ্ণ রাখা অপরিহার্য।",
    "নিশীথের নিস্তব্ধ অরণ্যে ক্লান্ত পথিক বৃক্ষের নিম্নে উপবেশন করিয়া অশ্রু বিসর্জন করিতে লাগিল।",
]
TEXTS = 20


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("study"), np.random.default_rng(0)
    rows = ["group,reader,text,rating"]
    for n in range(TEXTS):
        sentences = [*random.choice(HARD, n), *random.choice(EASY, 3 * (TEXTS - n))]
        (folder / f"{n}.txt").write_text(" ".join(random.permutation(sentences)), "utf-8")
        for group, easiest in (("young", 2.2), ("শিক্ষক/old", 0.8)):
            values = np.clip(np.rint(easiest + n / 7 + random.normal(0, 0.3, 4)), 1, 5)
            rows += [f"{group},{reader},{n},{value:g}" for reader, value in enumerate(values)]
    (folder / "ratings.csv").write_text("\n".join(rows), "utf-8")
    return folder / "ratings.csv"


@pytest.fixture(scope="module")
def trained(sheet, cli):
    done = cli("train", "reader", sheet, "--json")
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_study_finds_the_pattern(trained, sheet):
    for group in trained:
        study = group["study"]
        assert (study["texts"], group["ratings"], len(study["models"])) == (TEXTS, 4 * TEXTS, 12)
        assert group["alpha_ordinal"] > 0.7
        assert study["models"][0]["svm_accuracy"] > 0.75
        assert study["correlations"][0]["spearman"] > 0.8
        assert group["profile_rmse"] < study["baseline_rmse"] / 2
    assert sheet.with_name("ratings-profile.png").read_bytes().startswith(b"\x89PNG")


def test_each_group_gets_its_own_rating_and_threshold(trained, sheet):
    text = sheet.with_name("10.txt").read_text("utf-8")
    young, old = (shohoj.analyze(text, reader=group["profile"]) for group in trained)
    assert young.reader == "young"
    assert young.group_rating.value == pytest.approx(2.2 + 10 / 7, abs=0.5)
    assert old.group_rating.value == pytest.approx(0.8 + 10 / 7, abs=0.5)
    assert young.group_rating.grade < old.group_rating.grade
    assert len(young.hard_words) > len(old.hard_words)
    assert shohoj.analyze(text).group_rating is None
    assert shohoj.analyze("", reader=trained[0]["profile"]).group_rating is None


def test_simplify_takes_its_class_from_the_profile(trained, tmp_path):
    profile, path, texts = load_profile(Path(trained[0]["profile"])), tmp_path / "p.json", set()
    for grade in (3, 12):
        replace(profile, grade=grade).save(path)
        texts.add(text := shohoj.simplify(HARD[1], reader=path).text)
        assert text == shohoj.simplify(HARD[1], reader=f"class-{grade}").text
    assert len(texts) == 2


def test_the_rating_does_not_grow_with_length(trained, sheet):
    text = sheet.with_name("5.txt").read_text("utf-8") + " "
    once, often = (shohoj.analyze(text * n, reader=trained[0]["profile"]) for n in (1, 20))
    assert once.group_rating.value == pytest.approx(often.group_rating.value, abs=0.05)


def test_check_takes_its_class_from_the_profile(trained, sheet, cli):
    checks = (cli("check", sheet.with_name("10.txt"), "--reader", g["profile"]) for g in trained)
    assert [done.returncode for done in checks] == [1, 0]


def test_using_a_profile_needs_no_extra(trained):
    code = (
        "import sys; sys.modules.update(sklearn=None, scipy=None, matplotlib=None); import shohoj;"
        "assert shohoj.analyze('পাখি গান গায়।', reader=sys.argv[1]).group_rating"
    )
    assert subprocess.run([sys.executable, "-c", code, trained[0]["profile"]]).returncode == 0


def test_a_scale_the_wrong_way_round_is_pointed_out(sheet):
    group = study_groups(read_ratings(sheet, scale="5-1"), seed=0)[0]
    assert any("turn the scale round" in warning for warning in group.results.warnings)


@pytest.mark.parametrize(
    ("ratings", "message"), [([1, 2, 3], "at least 10 texts"), ([3] * 12, "same mean rating")]
)
def test_too_little_to_study(sheet, ratings, message):
    small = sheet.with_name("small.csv")
    small.write_text("text,rating\n" + "".join(f"{n},{r}\n" for n, r in enumerate(ratings)))
    with pytest.raises(shohoj.ShohojError, match=message):
        study_groups(read_ratings(small), seed=0)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "upgrade Shohoj"),
        ({"format": "other"}, "not a Shohoj reader profile"),
        ({"weights": []}, "damaged"),
        ({"bias": float("nan")}, "damaged"),
    ],
)
def test_a_bad_profile_is_refused(trained, tmp_path, change, message):
    content = json.loads(Path(trained[0]["profile"]).read_bytes())
    (tmp_path / "bad.json").write_text(json.dumps(content | change))
    with pytest.raises(shohoj.ShohojError, match=message):
        load_profile(tmp_path / "bad.json")
