import json
import signal
import subprocess
import sys

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

SCHEDULER = """
import asyncio, distributed
async def main():
    options = dict(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0")
    async with distributed.Scheduler(**options) as scheduler:
        print(scheduler.address, flush=True)
        await scheduler.finished()
asyncio.run(main())
"""
WORKER = """
import asyncio, distributed, sys
async def main():
    options = dict(host="127.0.0.1", nthreads=1, dashboard=False, dashboard_address="127.0.0.1:0")
    async with distributed.Worker(sys.argv[1], local_directory=sys.argv[2], **options) as worker:
        print(worker.address, flush=True)
        await worker.finished()
asyncio.run(main())
"""


def test_a_killed_run_resumes(midway, cli, long_corpus, assert_complete, tmp_path):
    output = tmp_path / "out.jsonl"
    process, journal = midway(output, "--jobs", 2)
    assert "another run" in cli("batch", long_corpus, output).stderr
    process.kill()
    process.communicate(timeout=60)  # returns when the workers, which share stderr, have ended
    assert not output.exists()
    with journal.open("ab") as file:
        file.write(b"[[4.5, 2")

    other = cli("batch", long_corpus, output, "--max-class", 3)
    assert other.returncode == 2
    assert "--restart" in other.stderr

    done = cli("batch", long_corpus, output, "--jobs", 1)
    assert "resuming after" in done.stderr
    assert_complete(output)


def test_a_killed_local_worker_loses_nothing(midway, assert_complete, tmp_path):
    process, _ = midway(tmp_path / "out.jsonl", "--jobs", 2)
    children = psutil.Process(process.pid).children()
    next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
    process.send_signal(signal.SIGCONT)
    assert process.wait(120) == 0
    assert_complete(tmp_path / "out.jsonl")


def test_a_cluster_that_loses_a_worker_and_then_its_scheduler(
    start, midway, assert_complete, tmp_path
):
    pytest.importorskip("distributed")
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    scheduler = start("-c", SCHEDULER, **quiet)
    address = scheduler.stdout.readline().strip()
    assert address.startswith("tcp://127.0.0.1:")
    workers = [start("-c", WORKER, address, tmp_path / f"worker-{n}", **quiet) for n in range(2)]
    assert all(worker.stdout.readline() for worker in workers)

    process, journal = midway(tmp_path / "out.jsonl", "--scheduler", address)
    workers[0].kill()
    assert journal.read_bytes().count(b"\n") < 600
    process.send_signal(signal.SIGCONT)
    assert process.wait(120) == 0
    assert_complete(tmp_path / "out.jsonl")

    process, journal = midway(tmp_path / "again.jsonl", "--scheduler", address)
    scheduler.kill()
    scheduler.wait()
    process.send_signal(signal.SIGCONT)
    assert process.wait(120) == 2
    assert "lost the scheduler" in process.stderr.read().splitlines()[-1]
    assert json.loads(journal.read_bytes().splitlines()[0])["version"] == 1
