import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


class Server:
    """A real `shohoj serve` on a free port of 127.0.0.1."""

    def __init__(self, *options, port=0):
        command = [sys.executable, "-m", "shohoj", "serve", "--no-browser", "--port", str(port)]
        self.process = subprocess.Popen(
            [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
        assert found, greeting + self.stop()
        self.url, self.port = found[0], int(found[1])
        self.client = httpx.Client(base_url=self.url, timeout=120, trust_env=False)
        self.client.get("/").raise_for_status()

    def stop(self):
        """Returns all that the server printed after its address."""
        if self.process.returncode is not None:
            return ""
        self.process.terminate()
        return self.process.communicate(timeout=30)[0]


@pytest.fixture(scope="session")
def server():
    running = Server()
    yield running
    assert running.stop() == ""


@pytest.fixture
def start_server():
    started = []

    def start(*options, port=0):
        started.append(Server(*options, port=port))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="session")
def examples():
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(EXAMPLES.glob("*.txt"))}


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("install chromium to run the browser tests")
    playwright.expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        launched = driver.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        yield launched
        launched.close()


@pytest.fixture
def blank_page(browser):
    """A page that fails its test on a script error, a dialog or a request to another host."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    local = ("http://127.0.0.1:", "blob:", "data:", "file:")
    page.on("request", lambda sent: sent.url.startswith(local) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def page(blank_page, server):
    blank_page.goto(server.url)
    return blank_page
