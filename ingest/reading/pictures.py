"""A document's pictures, without its backgrounds and ornaments."""

import base64
from collections import Counter
from itertools import accumulate
from pathlib import Path

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.ports import Progress
from lanternkeeper.ingest.reading.book import Picture
from lanternkeeper.ingest.reading.limits import ALL_PICTURES, MOST_PICTURES
from lanternkeeper.ingest.reading.pages import Image, Page, TextLine
from lanternkeeper.ingest.reading.pdf_process import ask
from lanternkeeper.ingest.reading.vocabulary import pattern

SMALLEST = 0.04
"""As a part of the page."""


def add_pictures(path: Path, pages: list[Page], progress: Progress) -> None:
    """Hangs each picture on the line that it follows. Those with captions, and then the largest, are kept."""
    uses = Counter(mark for page in pages for mark in {image.mark for image in page.images})
    found: list[tuple[Picture, Image, TextLine]] = []
    last = next((page.lines[0] for page in pages if page.lines), None)
    for page in pages:
        for image in page.images:
            if last and uses[image.mark] < 3 and _is_picture(image, page):
                column = [line for line in page.lines if line.box.across(image.box) > 0] or page.lines
                above = [line for line in column if line.box.top < image.box.top]
                host = max(above, key=lambda line: line.box.top) if above else column[0] if column else last
                found.append((Picture(page.number, b"", _caption(image, page)), image, host))
        last = page.lines[-1] if page.lines else last
    found = sorted(found, key=lambda each: (not each[0].caption, -each[1].box.area))[:MOST_PICTURES]
    if not found:
        return
    clips = [(picture.page, image.clip) for picture, image, _ in found]
    _fill(path, [picture for picture, _, _ in found], progress, pictures=clips)
    for picture, _, host in found:
        host.pictures += [picture] if picture.data else []


def shrink(path: Path, pictures: list[Picture], progress: Progress) -> list[Picture]:
    """Those of another format's pictures that are sizeable and can be read, scaled down."""
    chosen = sorted(pictures, key=lambda picture: (not picture.caption, -len(picture.data)))[:MOST_PICTURES]
    sizes = accumulate(len(picture.data) for picture in chosen)
    chosen = [picture for picture, total in zip(chosen, sizes, strict=True) if total <= 5 * ALL_PICTURES]
    files = [base64.b64encode(picture.data).decode() for picture in chosen]
    for picture in pictures:
        picture.data = b""
    if chosen:
        _fill(path, chosen, progress, files=files)
    return [picture for picture in pictures if picture.data]


def _fill(path: Path, wanted: list[Picture], progress: Progress, **request: object) -> None:
    room = ALL_PICTURES
    with ask(path, **request) as messages:
        for done, picture in enumerate(wanted, 1):
            try:
                data = base64.b64decode(next(messages)["picture"])
            except (StopIteration, LanternkeeperError):
                return  # A picture that can't be drawn is no reason to lose the text.
            if len(data) <= room:
                picture.data, room = data, room - len(data)
            progress("pictures", done, len(wanted))


def _is_picture(image: Image, page: Page) -> bool:
    box = image.box
    is_large = box.area >= SMALLEST * page.box.area and min(box.width, box.height) > 0.2 * max(box.width, box.height)
    covering = sum(len(line.text) for line in page.lines if box.holds(line.box))
    return is_large and covering < 60 and box.across(page.box) > 20 and box.down(page.box) > 20


def _caption(image: Image, page: Page) -> str:
    near = [line for line in page.lines if line.box.across(image.box) > 0 and -30 < line.box.down(image.box) < 3]
    for line in near:
        if pattern("caption").match(line.text):
            return line.text
    for line in near:
        is_centred = abs(line.box.left + line.box.right - image.box.left - image.box.right) < 10
        is_under = line.box.top > image.box.top and len(line.text) < 90
        if is_under and (line.spans[0].italic or (is_centred and line.box.width < 0.8 * image.box.width)):
            return line.text
    return ""
