from pathlib import Path

import docx
import pymupdf
import pytest

from lanternkeeper.app import handouts
from lanternkeeper.app.table import Table
from tests.players import answer


@pytest.fixture
def table(tmp_path):
    picture = pymupdf.Pixmap(pymupdf.csRGB, pymupdf.IRect(0, 0, 400, 300))
    for x in range(0, 400, 8):
        picture.set_rect(pymupdf.IRect(x, 0, x + 8, 300), (x % 256, 90, 255 - x % 256))
    picture.save(tmp_path / "sketch.png")
    document = docx.Document()
    for heading, text in [
        ("Cold Harbour", "A small dungeon."),
        ("1. Porch", "A desk stands here. Searching the desk turns up Handout 1."),
        ("2. Kitchen", "A bare room with a stone floor."),
        ("Handout 1: Weir Sketch", "Meet me here at nine."),
    ]:
        document.add_heading(heading, 1)
        document.add_paragraph(text)
    document.add_picture(str(tmp_path / "sketch.png"))
    document.save(tmp_path / "module.docx")
    with Table.open(tmp_path / "module.docx", seed=1, model="none") as table:
        yield table


def test_a_picture_opens_only_once_it_is_earned(table, monkeypatch):
    opened = []
    monkeypatch.setattr(handouts, "_open", lambda path: opened.append(path) or True)
    assert "no handouts" in answer(table, "/handout").text
    assert "/handout" in answer(table, "search the desk").text
    assert opened == []
    assert "Meet me here at nine." in answer(table, "/handout sketch").text
    assert pymupdf.Pixmap(opened[0]).width == 400
    table.undo()
    assert "no handouts" in answer(table, "/handout").text


def test_with_no_viewer_the_player_is_told_where_the_picture_is(table, monkeypatch):
    monkeypatch.setattr(handouts, "_open", lambda path: False)
    answer(table, "search the desk")
    assert Path(answer(table, "/handout").text.rpartition("It is in ")[2]).is_file()
