"""Shohoj's speed as ratios to peers, measured in one run: python benchmarks/speed.py CORPORA

Needs the `neural` extra for fastText, 2 GB of memory, and two otherwise idle cores.
"""

import argparse
import compileall
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

NOVELS = ("গোরা", "চরিত্রহীন", "দৃষ্টি_প্রদীপ", "কৃষ্ণকান্তের_উইল")
PARAGRAPH = Path(__file__).parents[1] / "examples/sadhu.txt"
BOOK_BYTES = 10_000_000
ONE_CORE = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def load_work(name: str, scratch: Path) -> Callable[[str], object]:
    if name == "fasttext":
        import fasttext

        model = fasttext.load_model(str(scratch / "fasttext.bin"))
        return lambda text: model.predict(re.findall(r"[^।?!\r\n]+", text))
    import shohoj
    from shohoj.readability.difficulty import complex_mask, shipped_model
    from shohoj.readability.readers import named_reader
    from shohoj.text.document import segment

    if name == "labels":
        reader, graded = named_reader("class-5"), shipped_model("graded")
        return lambda text: complex_mask(segment(text), reader, graded)
    return {"analyze": shohoj.analyze, "simplify": shohoj.simplify}[name]


def time_in_this_process(name: str, path: Path) -> None:
    work = load_work(name, path.parent)
    work(PARAGRAPH.read_text(encoding="utf-8"))  # loads the models; the word caches stay cold
    text = path.read_text(encoding="utf-8")
    started = time.process_time()
    work(text)
    seconds = time.process_time() - started
    status = Path("/proc/self/status").read_text()
    (peak,) = re.findall(r"VmHWM:\s*(\d+)", status)
    print(json.dumps([seconds, int(peak) / 1024]))


def measure(name: str, path: Path, repeats: int) -> tuple[float, float]:
    """The median CPU seconds and peak megabytes, each run in a new process."""
    command = [sys.executable, __file__, str(path), "--only", name]
    runs = [json.loads(subprocess.check_output(command, env=ONE_CORE)) for _ in range(repeats)]
    return median(run[0] for run in runs), median(run[1] for run in runs)


def wall_seconds(*arguments: object) -> float:
    started = time.perf_counter()
    command = [sys.executable, *map(str, arguments)]
    subprocess.run(command, env=ONE_CORE, check=True, capture_output=True)
    return time.perf_counter() - started


def train_peer(data: Path, scratch: Path) -> None:
    """The paper's best model. One epoch is enough: predicting costs the same after fifty."""
    import fasttext

    from shohoj.training.paper_task import load_paper_task

    lines = (f"__label__{e.is_complex} {e.text}\n" for e in load_paper_task(data).train)
    sentences = scratch / "sentences.txt"
    sentences.write_text("".join(lines), encoding="utf-8")
    settings = {"wordNgrams": 3, "minn": 2, "maxn": 6, "lr": 0.5, "loss": "hs"}
    model = fasttext.train_supervised(str(sentences), epoch=1, thread=1, verbose=0, **settings)
    model.save_model(str(scratch / "fasttext.bin"))


def rate_rows(novels: list[Path], repeats: int) -> list[tuple[str, str, str]]:
    from shohoj.text.document import segment

    words = sum(segment(path.read_text(encoding="utf-8")).word_count for path in novels)
    targets = {"fasttext": "", "labels": "2x", "analyze": "1x", "simplify": "0.5x"}
    rates = {
        name: words / sum(measure(name, path, repeats)[0] for path in novels) for name in targets
    }
    return [
        (
            name,
            f"{rate / rates['fasttext']:.2f}x ({rate / 1000:.0f}k words a second)",
            targets[name],
        )
        for name, rate in rates.items()
    ]


def start_up_rows(repeats: int) -> list[tuple[str, str, str]]:
    import shohoj

    compileall.compile_dir(shohoj.__path__[0], quiet=1)  # as pip does, unless it is editable
    paragraph = PARAGRAPH.read_text(encoding="utf-8").split("\n\n")[1]
    numpy = median(wall_seconds("-c", "import numpy") for _ in range(3 * repeats))
    rows = []
    for name in ("analyze", "simplify"):
        command = ("-m", "shohoj", name, "--text", paragraph)
        seconds = median(wall_seconds(*command) for _ in range(3 * repeats))
        result = f"{seconds / numpy:.1f}x `import numpy` ({seconds:.2f} s)"
        rows.append((f"shohoj {name}, one paragraph", result, "8x"))
    return rows


def scaling_rows(texts: list[str], scratch: Path, repeats: int) -> list[tuple[str, str, str]]:
    book = "\n\n".join(texts).encode()[:BOOK_BYTES].decode(errors="ignore")
    whole, tenth = scratch / "whole.txt", scratch / "tenth.txt"
    whole.write_text(book, encoding="utf-8")
    tenth.write_text(book[: len(book) // 10], encoding="utf-8")
    rows = []
    for name in ("analyze", "simplify"):
        seconds, megabytes = measure(name, whole, repeats)
        result = f"{seconds / measure(name, tenth, repeats)[0]:.1f}x, {megabytes:.0f} MB"
        rows.append((f"{name}, 10 MB against 1 MB", result, "11x, 500 MB"))
    return rows


def batch_row(texts: list[str], scratch: Path) -> tuple[str, str, str]:
    corpus = scratch / "corpus.jsonl"
    with corpus.open("w", encoding="utf-8") as file:
        for text in texts:
            lines = text.split("\n")
            for start in range(0, len(lines), 20):
                print(json.dumps({"text": "\n".join(lines[start : start + 20])}), file=file)
    one, two = (
        wall_seconds("-m", "shohoj", "batch", corpus, scratch / f"{n}.jsonl", "--jobs", n)
        for n in (1, 2)
    )
    return "batch, two cores against one", f"{one / two:.2f}x ({one:.0f} s on one)", "1.7x"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.only:
        time_in_this_process(options.only, options.corpora)
        return

    from shohoj.cli.terminal import print_table
    from shohoj.training.corpora import classics

    books = {book.title: book.read() for book in classics(options.corpora) if not book.is_verse}
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        train_peer(options.corpora, scratch)
        novels = [scratch / f"novel-{number}.txt" for number in range(len(NOVELS))]
        for path, title in zip(novels, NOVELS, strict=True):
            path.write_text(books[title], encoding="utf-8")
        texts = list(books.values())
        rows = rate_rows(novels, options.repeats) + start_up_rows(options.repeats)
        rows += [*scaling_rows(texts, scratch, options.repeats), batch_row(texts, scratch)]
    print_table("Speed", ("Work", "Measured", "Target"), rows)


if __name__ == "__main__":
    main()
