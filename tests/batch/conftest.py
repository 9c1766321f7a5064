import json
import subprocess
import sys
import time

import pytest


@pytest.fixture(scope="session")
def long_corpus(tmp_path_factory):
    """Record n has n % 7 + 1 sentences, so a result beside the wrong record would show."""
    path = tmp_path_factory.mktemp("corpus") / "in.jsonl"
    records = ({"id": n, "text": "আমরা রোজ স্কুলে যাই। " * (n % 7 + 1)} for n in range(600))
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def assert_complete():
    def check(output):
        rows = map(json.loads, output.read_text(encoding="utf-8").splitlines())
        found = [(row["id"], row["shohoj_sentences"]) for row in rows]
        assert found == [(n, n % 7 + 1) for n in range(600)]
        assert [path.name for path in output.parent.glob("out*")] == [output.name]

    return check


@pytest.fixture
def start():
    """Start Python with these arguments; whatever is left is killed after the test."""
    started = []

    def run(*arguments, **options):
        started.append(subprocess.Popen([sys.executable, *map(str, arguments)], **options))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def midway(start, long_corpus):
    """Start a batch, and return once it has finished some records but not all."""

    def run(output, *options):
        command = ("-m", "shohoj", "batch", long_corpus, output, *options)
        process = start(*command, stderr=subprocess.PIPE, text=True)
        journal = output.with_name(f"{output.name}.journal")
        deadline = time.monotonic() + 120
        while not (journal.exists() and journal.read_bytes().count(b"\n") > 1):
            assert process.poll() is None, process.stderr.read()
            assert time.monotonic() < deadline
            time.sleep(0.005)
        return process, journal

    return run
