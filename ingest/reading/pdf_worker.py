"""The process that reads a PDF with PyMuPDF, which is not thread-safe and can crash on a damaged file."""

import base64
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

import pymupdf

from lanternkeeper.ingest.reading.frames import THIN, find_frames
from lanternkeeper.ingest.reading.geometry import Box

BOLD, ITALIC, RAISED = 16, 2, 1
FILLED_AND_STROKED = 16 | 32
FLAGS = pymupdf.TEXTFLAGS_TEXT & ~pymupdf.TEXT_PRESERVE_LIGATURES
PICTURE_PIXELS = 1400
SMALLEST_PIXELS = 200
SCAN_PIXELS = 3000
FAULTS = (RuntimeError, ValueError, pymupdf.mupdf.FzErrorBase)
_SPACED = re.compile(r"(?:(?<!\S)[^\W\d] +){2}[^\W\d](?!\S)")
_HEAVY = re.compile(r"bold|black|heavy|demi|^(?:cm|ec|sf)(?:ss)?bx|-medi\b|-mediital", re.IGNORECASE)
_SLANTED = re.compile(r"ital|obli|slant|^(?:cm|ec|sf)(?:ti|sl)|-\w*it$", re.IGNORECASE)
_SMALL_CAPS = re.compile(r"SC\b|SC-|[Cc]aps|CSC|^SFCC")
_HAN_FONT = re.compile("Noto|Source|PingFang|Songti|Heiti|Kaiti|Harmony")
_NAMELESS = re.compile(r"Type3|[FT]\d")
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?(.+?)(?:[-,\d]|PS|MT|Bold|Ital|Regular| Bold| Ital| Regular|$)")

Json = dict[str, Any]


def _span(span: Json) -> list[Any]:
    font = span["font"]
    is_stroked = span.get("char_flags", 0) & FILLED_AND_STROKED == FILLED_AND_STROKED
    family = found[1] if (found := _FAMILY.match(font)) and not _NAMELESS.match(font) else font
    colour = span["color"] & 0xC0C0C0
    return [
        span["text"],
        round(span["size"], 1),
        bool(span["flags"] & BOLD or is_stroked or _HEAVY.search(font)),
        bool(span["flags"] & ITALIC or _SLANTED.search(font)),
        f"{family}#{colour:x}",
        bool(_SMALL_CAPS.search(font) and not _HAN_FONT.search(font)),
    ]


def _is_note_mark(span: Json) -> bool:
    return bool(span["flags"] & RAISED and span["text"].isdigit() and span["size"] < 8.5)


def _text(line: Json) -> str:
    return "".join(span["text"] for span in line["spans"])


def _lines(page: Any) -> list[Json]:
    text = page.get_textpage(flags=FLAGS)
    lines = [line for block in text.extractDICT()["blocks"] for line in block.get("lines", [])]
    if any(_SPACED.search(_text(line)) for line in lines):
        raw = (line for block in text.extractRAWDICT()["blocks"] for line in block.get("lines", []))
        for line, letters in zip(lines, raw, strict=True):
            _close_up(line, letters)
    return [line for line in lines if _text(line).strip()]


def _close_up(line: Json, raw: Json) -> None:
    """Between the words of a letter-spaced heading the gaps are wider than between its letters."""
    pieces = _text(line).split()
    if not _SPACED.search(_text(line)) or sum(len(piece) < 3 for piece in pieces) < 0.8 * len(pieces):
        return
    letters = [(n, c) for n, span in enumerate(raw["spans"]) for c in span["chars"] if not c["c"].isspace()]
    gaps = [after["bbox"][0] - before["bbox"][2] for (_, before), (_, after) in pairwise(letters)]
    widest = sorted(gaps)[len(gaps) // 2] + 0.15 * line["spans"][0]["size"]
    for span in line["spans"]:
        span["text"] = ""
    for (n, letter), gap in zip(letters, [0, *gaps], strict=True):
        line["spans"][n]["text"] += " " * (gap > widest) + letter["c"]


def _shapes(page: Any, turn: Any) -> tuple[list[Box], ...]:
    """The panels, the upright rules, the small shapes that drawings are made of, and dots."""
    panels, rules, strokes, dots = [], [], [], []
    for shape in page.get_cdrawings():
        box = _turned(shape["rect"], turn)
        is_tinted = "f" in shape["type"] and min(shape.get("fill") or (1,)) < 0.985 and shape.get("fill_opacity", 1)
        is_outlined = "s" in shape["type"] and min(shape.get("color") or (0,)) < 0.985
        if not (is_tinted or is_outlined):
            continue
        if is_tinted and 1.5 < box.width < 6 and abs(box.width - box.height) < 0.5:
            dots.append(box)
        elif box.width < THIN:
            grown = shape.get("width", 0) / 2 if is_outlined else 0
            rules.append(box._replace(left=box.left - grown, right=box.right + grown))
        elif box.width > 60 and box.height > THIN and len(shape["items"]) <= 16 and _is_square(shape):
            panels.append(box)
        elif box.height > THIN:
            strokes.append(box)
    return panels, rules, strokes, dots


def _is_square(shape: Json) -> bool:
    """It is a rectangle, perhaps with round corners, and no arrow or curve."""
    sides = [item for item in shape["items"] if item[0] == "l"]
    straight = sum(min(abs(a[0] - b[0]), abs(a[1] - b[1])) < 1 for _, a, b in sides)
    return straight >= 3 or any(item[0] in ("re", "qu") for item in shape["items"])


def _turned(box: Any, turn: tuple[float, ...]) -> Box:
    cos, sin, across, down = turn
    xs = [x * cos + y * sin + across for x, y in (box[:2], box[2:])]
    ys = [y * cos - x * sin + down for x, y in (box[:2], box[2:])]
    return Box(round(min(xs), 1), round(min(ys), 1), round(max(xs), 1), round(max(ys), 1))


def read_page(page: Any) -> Json:
    """The page, turned so that most of its text runs from left to right. Text that runs across that is art."""
    lines = _lines(page)
    weights = Counter({(1, 0): 0})
    for line in lines:
        weights[round(line["dir"][0]), round(line["dir"][1])] += len(_text(line))
    cos, sin = max((way for way in weights if not all(way)), key=weights.__getitem__)
    sheet = tuple(page.rect * page.derotation_matrix)
    corner = _turned(sheet, (cos, sin, 0, 0))
    turn = (cos, sin, -corner.left, -corner.top)
    whole = _turned(sheet, turn)
    found: list[Json] = []
    for line in lines:
        along = line["dir"][0] * cos + line["dir"][1] * sin
        box = _turned(line["bbox"], turn)
        line["spans"] = [span for span in line["spans"] if not _is_note_mark(span)] or line["spans"]
        inked = [span for span in line["spans"] if span["text"].strip()] or line["spans"]
        if along > 0.995:
            # Fonts disagree about how tall a line is, but not about where its baseline lies.
            main = max(inked, key=lambda span: len(span["text"]))
            base = _turned(main["origin"] * 2, turn).top
            left = _turned(inked[0]["bbox"], turn).left
            box = Box(left, base - 0.8 * main["size"], box.right, base + 0.2 * main["size"])
        if along > 0.5:
            found.append({"box": box, "slanted": along <= 0.995, "spans": [_span(span) for span in line["spans"]]})
    panels, rules, strokes, dots = _shapes(page, turn)
    for line in found if len(dots) < 100 else ():
        box = line["box"]
        # Browsers draw a list's bullets.
        if any(
            box.top < dot.top < dot.bottom < box.bottom and 0 < box.left - dot.right < 1.5 * box.height for dot in dots
        ):
            line["spans"][0][0] = "• " + line["spans"][0][0]
    images = [
        {
            "box": _turned(image["bbox"], turn),
            "clip": image["bbox"],
            "mark": f"{image['width']}x{image['height']}:{image['size']}",
        }
        for image in page.get_image_info()
    ]
    return {
        "number": page.number + 1,
        "box": whole,
        "lines": found,
        "frames": find_frames(panels, rules, whole),
        "images": images,
        "is_drawn_on": len(strokes) > 10,
    }


def _render(page: Any, clip: Any, pixels: int, **options: Any) -> Any:
    area = (pymupdf.Rect(clip) * page.rotation_matrix) & page.rect if clip else page.rect
    zoom = min(300 / 72, pixels / max(area.width, area.height, 1))
    return page.get_pixmap(matrix=pymupdf.Matrix(zoom, zoom), clip=area, **options)


def _looks_printed(page: Any) -> bool:
    """Lines of print make stripes down some strip of the page, as a picture or a blank sheet doesn't."""
    import numpy

    picture = _render(page, None, 900, colorspace=pymupdf.csGRAY)
    shades = numpy.frombuffer(picture.samples, numpy.uint8).reshape(picture.height, picture.stride)
    for strip in numpy.array_split(shades < numpy.median(shades) * 0.75, min(6, picture.stride), axis=1):
        inked = strip.mean(axis=1) > 0.04
        heights = numpy.diff(numpy.flatnonzero(numpy.diff(inked, prepend=False, append=False)))[::2]
        if ((heights >= 4) & (heights <= 24)).sum() >= 4:
            return True
    return False


def _pages(document: Any, request: Json) -> Iterator[Json]:
    yield {
        "count": document.page_count,
        "title": (document.metadata or {}).get("title") or "",
        "repaired": document.is_repaired,
        "bookmarks": document.get_toc(),
    }
    for number in range(request["first"] - 1, min(request["last"], document.page_count)):
        try:
            page = document[number]
            read = read_page(page)
            is_bare = sum(len(span[0]) for line in read["lines"] for span in line["spans"]) < 40
            is_covered = sum(image["box"].area for image in read["images"]) > 0.4 * read["box"].area
            read["is_scan"] = is_bare and is_covered and _looks_printed(page)
        except FAULTS:
            read = {"number": number + 1, "is_broken": True}
        yield {"page": read}


def _pictures(document: Any, request: Json) -> Iterator[Json]:
    for number, clip in request["pictures"]:
        if clip:
            data = _render(document[number - 1], clip, PICTURE_PIXELS).tobytes("jpeg", jpg_quality=80)
        else:
            data = _render(document[number - 1], None, SCAN_PIXELS, colorspace=pymupdf.csGRAY).tobytes("pnm")
        yield {"picture": base64.b64encode(data).decode()}


def _files(request: Json) -> Iterator[Json]:
    """Image files, each drawn as a page of its own."""
    for file in request["files"]:
        data = b""
        with suppress(*FAULTS), pymupdf.open(stream=base64.b64decode(file), filetype="png") as image:
            [info] = image[0].get_image_info()
            short, long = sorted((info["width"], info["height"]))
            if short >= max(SMALLEST_PIXELS, long / 5):
                zoom = min(long, PICTURE_PIXELS) / max(image[0].rect.width, image[0].rect.height)
                data = image[0].get_pixmap(matrix=pymupdf.Matrix(zoom, zoom)).tobytes("jpeg", jpg_quality=80)
        yield {"picture": base64.b64encode(data).decode()}


def _answer(request: Json) -> Iterator[Json]:
    if "files" in request:
        return _files(request)
    document = pymupdf.open(request["path"], filetype="pdf")
    if document.needs_pass:
        return iter([{"locked": True}])
    return (_pictures if "pictures" in request else _pages)(document, request)


def main() -> None:
    out = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)
    for message in _answer(json.load(sys.stdin)):
        print(json.dumps(message), file=out, flush=True)


if __name__ == "__main__":
    main()
