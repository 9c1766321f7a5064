import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CASES = Path(__file__).parent / "cases"


def pytest_configure(config):
    config.addinivalue_line("markers", "cases(name): run once per row of tests/cases/<name>.tsv")


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("cases"):
        with (CASES / f"{marker.args[0]}.tsv").open(encoding="utf-8", newline="") as file:
            _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        metafunc.parametrize("case", rows, ids=[row[-1] for row in rows])


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("SHOHOJ_DATA"):
        pytest.skip("set SHOHOJ_DATA to the folder of corpora")
    return Path(os.environ["SHOHOJ_DATA"])


@pytest.fixture(scope="session")
def cli():
    """Run the real command in its own process."""

    def run(*arguments, stdin="", **options):
        command = [sys.executable, "-m", "shohoj", *map(str, arguments)]
        return subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", check=False, **options
        )

    return run
