"""The process that reads a PDF with PyMuPDF, which is not thread-safe and can crash on a damaged file."""

import json
import os
import sys
from typing import Any

import pymupdf

BOLD, ITALIC = 16, 2


def _span(span: dict[str, Any]) -> dict[str, Any]:
    font = span["font"].lower()
    return {
        "text": span["text"],
        "size": round(span["size"], 1),
        "bold": bool(span["flags"] & BOLD) or any(mark in font for mark in ("bold", "black", "heavy")),
        "italic": bool(span["flags"] & ITALIC) or any(mark in font for mark in ("italic", "oblique")),
    }


def read_page(page: Any) -> dict[str, Any]:
    """The page's lines, turned so that most of the text runs from left to right. Text that runs otherwise is art."""
    blocks = page.get_text("dict", flags=pymupdf.TEXTFLAGS_TEXT & ~pymupdf.TEXT_PRESERVE_LIGATURES)["blocks"]
    lines = [(n, line) for n, block in enumerate(blocks) for line in block.get("lines", [])]
    weights: dict[tuple[float, float], int] = {(1, 0): 0}
    for _, line in lines:
        line["dir"] = (round(line["dir"][0], 1), round(line["dir"][1], 1))
        weights[line["dir"]] = weights.get(line["dir"], 0) + sum(len(span["text"]) for span in line["spans"])
    cos, sin = max(weights, key=weights.__getitem__)
    turn = pymupdf.Matrix(cos, -sin, sin, cos, 0, 0)
    frame = page.rect * page.derotation_matrix * turn
    turn *= pymupdf.Matrix(1, 0, 0, 1, -frame.x0, -frame.y0)
    return {
        "number": page.number + 1,
        "height": frame.height,
        "lines": [
            {"group": n, "box": list(pymupdf.Rect(line["bbox"]) * turn), "spans": [_span(s) for s in line["spans"]]}
            for n, line in lines
            if line["dir"] == (cos, sin)
        ],
    }


def main(path: str, first: str, last: str) -> None:
    out = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(2, 1)

    def send(**message: object) -> None:
        print(json.dumps(message), file=out, flush=True)

    try:
        document = pymupdf.open(path, filetype="pdf")
    except RuntimeError:
        send(fault="damaged")
        return
    if document.needs_pass:
        send(fault="locked")
        return
    send(count=document.page_count, title=(document.metadata or {}).get("title", ""), repaired=document.is_repaired)
    for number in range(int(first) - 1, min(int(last), document.page_count)):
        send(page=read_page(document[number]))


if __name__ == "__main__":
    main(*sys.argv[1:])
