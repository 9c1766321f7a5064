"""How the editor keeps up with a novel in Chromium: python benchmarks/editor.py NOVEL.txt"""

import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import Page, sync_playwright

from shohoj.cli.terminal import print_table

TYPED = "আমি ভাত খাই। "


def settle(page: Page) -> None:
    page.wait_for_selector("#panel[aria-busy=false]", timeout=120_000)


def editing(page: Page, text: str) -> list[tuple[str, str]]:
    settle(page)
    page.focus("#text .cm-content")
    start = time.perf_counter()
    file = {"name": "novel.txt", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#file", file)
    page.wait_for_selector("#strip button", timeout=120_000)
    opening = time.perf_counter() - start
    page.locator("#strip button").nth(page.locator("#strip button").count() // 2).click()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

    start = busy_ms()
    page.keyboard.type(TYPED * 3, delay=30)
    per_key = (busy_ms() - start) / len(TYPED * 3)
    settle(page)
    sent: list[int] = []
    page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    start = busy_ms()
    page.keyboard.insert_text(TYPED)
    settle(page)
    return [
        ("Opening to first highlights, wall time", f"{opening:.1f} s"),
        ("The page's CPU time for a key", f"{per_key:.0f} ms"),
        ("The page's CPU time for new highlights", f"{busy_ms() - start:.0f} ms"),
        ("Sent to the server after an edit", f"{sum(sent):,} bytes"),
    ]


def beside_a_long_request(url: str, text: str) -> tuple[str, str]:
    waits = []
    with httpx.Client(base_url=url, timeout=600) as client, ThreadPoolExecutor(1) as pool:
        long = pool.submit(client.post, "/api/v1/analyze", json={"text": text * 10})
        while not long.done():
            waits.append(client.post("/api/v1/analyze", json={"text": TYPED}).elapsed)
    typical, worst = (1000 * wait.total_seconds() for wait in (median(waits), max(waits)))
    return (
        "A short request beside ten novels, median and worst",
        f"{typical:.0f} ms, {worst:.0f} ms",
    )


def main() -> None:
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    command = [sys.executable, "-m", "shohoj", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http\S+", server.stderr.readline())[0]
            with sync_playwright() as driver:
                page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(url)
                rows = editing(page, text)
            rows.append(beside_a_long_request(url, text))
        finally:
            server.terminate()
    print_table(f"{len(text.split()):,} words", ("Measure", "Result"), rows)


if __name__ == "__main__":
    main()
