"""Reads scanned pages with Tesseract."""

import base64
import os
import re
import shutil
import subprocess
from pathlib import Path
from statistics import fmean, median
from xml.etree import ElementTree

from lanternkeeper.engine.language import HAN
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.book import Span
from lanternkeeper.ingest.reading.geometry import Box
from lanternkeeper.ingest.reading.hyphens import is_unspaced
from lanternkeeper.ingest.reading.pages import Page, TextLine
from lanternkeeper.ingest.reading.pdf_process import ask

PATIENCE = 120
"""Seconds for one page."""
SURE, UNSURE = 75, 50
"""Tesseract's confidence, out of 100."""
_LINES = ("ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat")


def installed_languages() -> list[str]:
    """Empty where there is no Tesseract."""
    listed = _tesseract("--list-langs").decode(errors="replace").split() if shutil.which("tesseract") else []
    return [name for name in ("eng", "chi_sim", "chi_tra") if name in listed]


def read_scans(path: Path, pages: list[Page], languages: list[str], progress: Progress) -> None:
    """Gives each page that can be made out its lines. The language that suited a page is tried first on the next."""
    languages = list(languages)
    with ask(path, pictures=[(page.number, None) for page in pages]) as messages:
        for done, (page, message) in enumerate(zip(pages, messages, strict=False), 1):
            image, best = base64.b64decode(message["picture"]), float(UNSURE)
            for language in list(languages):
                progress("scans", done - 1, len(pages))
                lines, box, confidence = _read(_tesseract("-", "-", "-l", language, "hocr", image=image), page.box)
                if confidence > best:
                    page.lines, page.box, page.frames, page.images, best = lines, box, [], [], confidence
                    languages.sort(key=language.__ne__)
                if best >= SURE:
                    break
            progress("scans", done, len(pages))
    _even_sizes([line for page in pages if not page.images for line in page.lines])


def _tesseract(*arguments: str, image: bytes = b"") -> bytes:
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        command = ["tesseract", *arguments]
        return subprocess.run(command, input=image, capture_output=True, timeout=PATIENCE, env=environment).stdout
    except (subprocess.TimeoutExpired, OSError):
        return b""


def _figures(element: ElementTree.Element, name: str) -> list[float]:
    found = re.search(rf"\b{name} ([-\d. ]+)", element.get("title", ""))
    return [float(each) for each in found[1].split()] if found else []


def _read(hocr: bytes, page: Box) -> tuple[list[TextLine], Box, float]:
    try:
        sheet = next(each for each in ElementTree.fromstring(hocr).iter() if each.get("class") == "ocr_page")
    except (ElementTree.ParseError, StopIteration):
        return [], page, 0
    pixels = Box(*_figures(sheet, "bbox"))
    scale = max(page.width, page.height) / max(pixels.width, pixels.height)
    lines, confidences = [], []
    for line in (each for each in sheet.iter() if each.get("class") in _LINES):
        text, sure = "", []
        for word in line:
            if letters := "".join(word.itertext()).strip():
                text += letters if not text or is_unspaced(text, letters) else f" {letters}"
                sure += _figures(word, "x_wconf")
        confidences += sure
        if sure and fmean(sure) > UNSURE:
            box = Box(*(scale * figure for figure in _figures(line, "bbox")))
            size = scale * (_figures(line, "x_size") or [box.height / scale])[0]
            if re.search(f"[{HAN}]", text):  # Its characters are square, and their width is measured better.
                size = box.width / (len(text) - len(re.findall("[ A-Za-z0-9]", text)) / 2)
            base = box.bottom + scale * (_figures(line, "baseline") or [0])[-1]
            spans = [Span(text=text, size=size, bold=False, italic=False)]
            lines.append(TextLine(box._replace(top=base - 0.8 * size, bottom=base + 0.2 * size), spans))
    return lines, Box(*(scale * figure for figure in pixels)), fmean(confidences) if lines else 0


def _even_sizes(lines: list[TextLine]) -> None:
    """The sizes that Tesseract measures waver from line to line."""
    if not lines:
        return
    body = median(line.size for line in lines for _ in line.text)
    for line in lines:
        ratio = line.size / body
        size = round(body * (1 if ratio < 1.25 or len(line.text) > 60 else 1.4 if ratio < 1.7 else 2), 1)
        base = line.box.bottom - 0.2 * line.size
        line.spans[0].size, line.box = size, line.box._replace(top=base - 0.8 * size, bottom=base + 0.2 * size)
