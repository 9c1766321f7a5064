"""Page images to lines, through the Tesseract program."""

import math
import os
import shutil
import subprocess
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from shohoj.errors import ShohojError
from shohoj.formats.pdf.layout import Line

_DPI = 300
_MAX_PIXELS = 40_000_000
_MAX_SIDE = 30_000
_SECONDS_PER_PAGE = 300
# The headline joins a word into one wide blob, so Tesseract takes some whole lines for noise.
_KEEP_EVERY_LINE = ("-c", "textord_noise_rejrows=0")
_INSTALL = "install Tesseract with Bangla (Debian: apt install tesseract-ocr-ben)"


def page_image(page: Any) -> bytes:
    """The page in shades of grey, as a PGM file."""
    width, height = (max(side, 1) for side in page.get_size())
    scale = min(_DPI / 72, math.sqrt(_MAX_PIXELS / width / height), _MAX_SIDE / max(width, height))
    bitmap = page.render(scale=scale, grayscale=True)
    pixels = bitmap.to_numpy().tobytes()
    return b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + bytes(pixels)


def recognise(images: Iterable[bytes]) -> Iterator[list[Line]]:
    """The lines of each image, with one page in hand for each core."""
    program = shutil.which("tesseract")
    if program is None or "ben" not in _run([program, "--list-langs"]).split():
        raise ShohojError(f"OCR is not available: {_INSTALL}")
    command = [program, "stdin", "stdout", "-l", "ben", "--dpi", str(_DPI), *_KEEP_EVERY_LINE]
    cores = os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        running: deque[Future[str]] = deque()
        for image in images:
            running.append(pool.submit(_run, command, image))
            if len(running) >= cores:
                yield _lines(running.popleft().result())
        for future in running:
            yield _lines(future.result())


def _lines(output: str) -> list[Line]:
    """Tesseract's blank lines between paragraphs become distances."""
    rows = enumerate(output.splitlines())
    return [Line(text.strip(), -row, 1) for row, text in rows if text.strip()]


def _run(command: list[str], image: bytes = b"") -> str:
    try:
        done = subprocess.run(
            command,
            input=image,
            capture_output=True,
            check=True,
            timeout=_SECONDS_PER_PAGE,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},  # its own threads only slow it down
        )
    except subprocess.CalledProcessError as error:
        reason = " ".join(error.stderr.decode(errors="replace").split())[-200:]
        raise ShohojError(f"Tesseract failed: {reason or error}") from error
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ShohojError(f"Tesseract failed: {error}") from error
    return done.stdout.decode(errors="replace")
