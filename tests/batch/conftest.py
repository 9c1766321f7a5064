import json
import os
import subprocess
import sys

import pytest

SUSPENDING = """
import os, signal
from shohoj.batch.journal import Journal
from shohoj.cli.main import main
append = Journal.append
def append_and_suspend(journal, outcomes):
    append(journal, outcomes)
    Journal.append = append
    os.kill(os.getpid(), signal.SIGSTOP)
Journal.append = append_and_suspend
main()
"""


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
    """Start a batch that suspends itself after its first records, however fast it runs."""

    def run(output, *options):
        command = ("-c", SUSPENDING, "batch", long_corpus, output, *options)
        process = start(*command, stderr=subprocess.PIPE, text=True)
        _, status = os.waitpid(process.pid, os.WUNTRACED)
        assert os.WIFSTOPPED(status), process.stderr.read()
        return process, output.with_name(f"{output.name}.journal")

    return run
