import json
import shutil

import pymupdf
import pytest

from lanternkeeper.ingest.reading.parts import Part, find_parts
from tests import layouts, modules
from tests.layouts import BACKGROUND, KEYS, ROOMS, ZH_KEYS, ZH_ROOMS, draw, keyed, read, rooms_of, section, typed

PROSE = (60, 60, 535, 400), f"<h2>Background</h2><p>{BACKGROUND}</p>"


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "module.pdf"


@pytest.mark.parametrize(("n", "style"), list(enumerate(KEYS)))
def test_each_room_holds_its_own_text_however_it_is_keyed(pdf, n, style):
    html, expected = keyed(KEYS[style])
    book = read(modules.write(pdf, layouts.module(html), columns=n % 4 + 1, height=(842, 400, 500)[n % 3]))
    assert (book.title, rooms_of(book)) == (layouts.TITLE, expected)
    assert {section(book, name).parent.title for name in ROOMS} == {"The Works"}
    assert [block.listed for block in section(book, "Rumours").blocks] == [True] * 3
    assert "Wet Evening" not in book.text


@pytest.mark.parametrize(("n", "style"), list(enumerate(ZH_KEYS)))
def test_chinese_rooms(pdf, n, style):
    html, expected = keyed(ZH_KEYS[style], ZH_ROOMS)
    assert rooms_of(read(modules.write(pdf, f"<h1>槐树旧宅</h1>{html}", columns=n % 2 + 1)), ZH_ROOMS) == expected


def test_columns_are_read_in_order_however_they_are_stored(pdf):
    left = [f"the left column goes on with its line number {n}" for n in range(6)]
    right = [f"the right column goes on with its line number {n}" for n in range(6)]
    across = [typed(x, 200 + 12 * n, lines[n]) for n in range(6) for x, lines in ((60, left), (300, right))]
    backwards = [typed(300, 200, *right), typed(60, 200, *left)]
    for items in (across, backwards):
        assert read(draw(pdf, items)).text.split() == " ".join(left + right).split()


def test_columns_start_afresh_under_a_heading(pdf):
    first, second, third, fourth = list(ROOMS.values())[:4]
    page = [((60, 100, 280, 200), first), ((310, 100, 535, 200), second), ((60, 220, 280, 270), "<h1>Below</h1>")]
    page += [((60, 280, 280, 400), third), ((310, 280, 535, 400), fourth)]
    assert section(read(draw(pdf, page)), "Below").text.split() == f"{third} {fourth}".split()


def test_a_sidebar_follows_the_sentence_that_it_interrupts(pdf):
    page = [
        typed(60, 100, "Pump Room", size=14),
        typed(60, 120, "Four iron pumps stand in a row, and the", "nearest of them is furred all over with the"),
        lambda page: page.draw_rect((58, 145, 240, 200), fill=(0.9, 0.9, 0.8)),
        typed(64, 160, "Black Brine", font="tibo"),
        typed(64, 176, "It stains whatever it touches."),
        typed(60, 220, "white crystals of a hundred years."),
        typed(60, 244, "A ramp leads down."),
    ]
    room, sidebar = read(draw(pdf, page)).sections
    assert room.text.endswith("furred all over with the white crystals of a hundred years.\nA ramp leads down.")
    assert (sidebar.title, sidebar.aside, sidebar.parent) == ("Black Brine", True, room)
    assert sidebar.text == "It stains whatever it touches."


@pytest.mark.parametrize(
    "style",
    [
        "border: 1px solid black; padding: 5px",
        "background-color: #ddd; padding: 5px",
        "border-left: 3px solid gray; padding-left: 8px",
        "margin-left: 40px; margin-right: 40px",
        "font-family: sans-serif",
    ],
)
def test_read_aloud_text_is_boxed(pdf, style):
    html = f"<h2>Well</h2><p>{BACKGROUND}</p><p style='{style}'>{ROOMS['Brine Well']}</p><p>{BACKGROUND}</p>"
    [well] = read(modules.write(pdf, html, columns=2)).sections
    assert [(block.text, block.boxed) for block in well.blocks] == [
        (BACKGROUND, False), (ROOMS["Brine Well"], True), (BACKGROUND, False),
    ]  # fmt: skip


def test_rooms_in_boxes_are_no_sidebars(pdf):
    boxed = "<div style='border: 1px solid black; padding: 4px; margin: 8px'><p><b>{name}</b></p><p>{text}</p></div>"
    html, expected = keyed((boxed, ""))
    book = read(modules.write(pdf, f"<h1>Salt</h1>{html}", columns=2, height=500))
    assert rooms_of(book) == expected
    assert not any(each.aside or any(block.boxed for block in each.blocks) for each in book.sections)


def test_hyphens_go_unless_they_belong(pdf):
    lines = ["A rune-carved door hides a pas-", "sage behind a second rune-", "carved door, where a half-"]
    lines += ["drowned cook guards a 10-", "foot pole and a dark, coffin-", "shaped box for the Anti-", "Pope."]
    assert read(draw(pdf, [typed(60, 200, *lines)])).text.strip() == (
        "A rune-carved door hides a passage behind a second rune-carved door, where a half-drowned cook guards "
        "a 10-foot pole and a dark, coffin-shaped box for the Anti-Pope."
    )


def test_broken_ligatures_are_mended_and_honest_signs_are_not(pdf):
    broken = "You $nd a $re on the *oor, and *ames in Ga*ey. It costs $5 (2*3) to cut o2 room 2."
    mended = "You find a fire on the floor, and flames in Gafley. It costs $5 (2*3) to cut off room 2."
    honest = "Write to cook@inn about the *very* odd R&d bill, or pay $5 for 2d6 and a1."
    assert read(draw(pdf, [typed(60, 200, broken)])).text.strip() == mended
    assert read(draw(pdf, [typed(60, 200, honest)])).text.strip() == honest


def test_lettering(pdf):
    def spaced(page):
        for n, letter in enumerate("THE WELL"):
            page.insert_text((60 + 14 * n, 100), letter.strip(), fontsize=14, fontname="cour")

    small = "<span style='font-size: 15px'>{}</span><span style='font-size: 12px'>{}</span>"
    page = [
        spaced,
        typed(60, 142, "S", size=32),
        typed(80, 130, "alt has crept over every stone of the", "shaft, and over the rope that hangs"),
        typed(60, 154, "down the middle of it."),
        ((60, 180, 400, 220), small.format("P", "UMP ") + small.format("R", "OOM")),
        typed(60, 215, "Four iron pumps stand here in a row."),
        typed(60, 250, "Tally Office"),
        typed(60.4, 250, "Tally Office"),
        typed(60, 266, "Ledgers have swollen on their shelves."),
    ]
    assert [(each.title, each.text[:24]) for each in read(draw(pdf, page)).sections] == [
        ("The Well", "Salt has crept over ever"),
        ("Pump Room", "Four iron pumps stand he"),
        ("Tally Office", "Ledgers have swollen on "),
    ]


def test_a_table_gives_rows_and_no_rooms(pdf):
    rows = [["d4", "Encounter", "Mood"], ["1", "Rats in the hall", "Hungry"], ["2", "A lost clerk", "Afraid"]]
    table = "".join("<tr>" + "".join(f"<td style='padding-right: 30px'>{c}</td>" for c in r) + "</tr>" for r in rows)
    html = f"<h2>Night</h2><p>{BACKGROUND}</p><table>{table}</table><ul><li>Bats roost.</li><li>Wind.</li></ul>"
    [night] = read(modules.write(pdf, html)).sections
    assert [block.cells for block in night.blocks if block.cells] == rows
    assert [block.text for block in night.blocks if block.listed] == ["Bats roost.", "Wind."]


def test_map_labels_and_changing_running_heads_are_left_out(pdf):
    def page(n, name):
        furniture = [typed(60, 30, f"In the {name}", size=9), typed(500, 30, str(n + 11), size=9)]
        labels = [typed(100 + 70 * step, 600 + 25 * step, label) for step, label in enumerate(["1", "2a", "S", "14"])]
        return [*furniture, ((60, 100, 535, 300), f"<h2>{name}</h2><p>{ROOMS[name]}</p>"), *labels]

    book = read(draw(pdf, *(page(n, name) for n, name in enumerate(ROOMS))))
    assert [(each.title, each.text) for each in book.sections] == list(ROOMS.items())


def test_bookmarks_give_the_levels_that_type_does_not(pdf):
    html = "".join(f"<p>{name}</p><p>{text}</p>" for name, text in ROOMS.items())
    marks = [[level, name, 1] for level, name in zip((1, 2, 3, 2, 1), ROOMS, strict=True)]
    book = read(draw(pdf, [((60, 60, 535, 780), html)], bookmarks=marks))
    assert [each.parent and each.parent.title for each in book.sections] == [
        None, "Gatehouse", "Pump Room", "Gatehouse", None,
    ]  # fmt: skip
    assert all(each.rank < each.parent.rank for each in book.sections if each.parent)


def test_contents_credits_and_licences_are_left_out(pdf):
    rooms, expected = keyed(KEYS["bold run-in"])
    front = "<h1>Salt</h1><h2>Credits</h2><p>Maps: the author</p><h2>Contents</h2>"
    front += "".join(f"<p>{name} {n + 2}</p>" for n, name in enumerate(ROOMS))
    clauses = "".join(f"<p><b>{n}. Clause:</b> The holder of this license may do so.</p>" for n in range(1, 9))
    back = f"<p>This work is under the Open Game License.</p>{clauses}"
    book = read(modules.write(pdf, f"{front}<h2>Rooms</h2>{rooms}{back}"))
    assert [(each.key, each.title, each.text) for each in book.sections] == [
        (None, "Salt", ""), (None, "Rooms", ""), *expected,
    ]  # fmt: skip


def test_pictures_without_backgrounds_and_ornaments(pdf):
    def put(box, seed, *size):
        return lambda page: page.insert_image(box, stream=layouts.picture(*size, seed=seed), keep_proportion=False)

    usual = [put((0, 0, 595, 842), 1), put((200, 650, 400, 800), 2, 310, 250), PROSE]
    letter = [((60, 200, 535, 260), "<h2>Office</h2>"), put((100, 270, 500, 570), 3, 2400, 1800)]
    draw(pdf, usual, [*usual, *letter, typed(100, 585, "Handout 1: the letter"), put((20, 20, 50, 50), 4, 30)], usual)
    [found] = read(pdf).pictures
    assert (found.page, found.caption, found.section.title) == (2, "Handout 1: the letter", "Office")
    assert 500 < pymupdf.Pixmap(found.data).width <= 1401
    assert read(pdf, pictures=False).pictures == []


def test_a_collection_offers_its_parts(pdf):
    def page(title, opening):
        rooms = keyed(KEYS["heading"])[0]
        return [((60, 60, 535, 780), f"<h1>{title}</h1><h2>{opening}</h2><p>{BACKGROUND}</p>{rooms}")]

    draw(pdf, page("Salt", "Background"), [((60, 60, 535, 780), BACKGROUND)], page("Pepper", "Introduction"))
    assert find_parts(read(pdf)) == [Part("Salt", 1, 2), Part("Pepper", 3, 3)]
    assert (read(pdf, (3, 3)).title, read(pdf, (3, 3)).sections[0].page) == ("Pepper", 3)
    assert find_parts(read(draw(pdf, page("Level 1", "Overview"), page("Level 2", "Overview")))) == []


def test_a_long_module_keeps_every_room(pdf):
    book = read(layouts.write_pages(pdf, 12))
    assert [each.key for each in book.sections if each.key] == [str(n) for n in range(1, 73)]
    assert (book.sections[-1].page, book.sections[-1].parent.title, find_parts(book)) == (12, "Level 2", [])


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
def test_a_scan_is_read_by_tesseract(pdf, tmp_path):
    html, expected = keyed(KEYS["heading"], dict(list(ROOMS.items())[:2]))
    book = read(layouts.scan(modules.write(pdf, html, height=300), tmp_path / "scan.pdf"))
    assert rooms_of(book) == expected
    assert book.warnings == ["These pages are scans, so their text may have mistakes: 1."]


@pytest.mark.parametrize(
    "name", ["darkloch", "dunmar-curse-caverns", "night-blade", "raising-a-god", "to-rob-a-witch", "zh-black-campus"]
)
def test_real_modules_have_a_section_for_each_titled_place(shared_modules, name, monkeypatch):
    monkeypatch.setenv("PATH", "")
    key = json.loads((shared_modules / f"{name}.gold.json").read_text(encoding="utf-8"))
    book = read(shared_modules / f"{name}.pdf", pictures=False)
    openings = [(each.title or each.text[:60]).lower().replace(" ", "") for each in book.sections]
    names = {place["name"].partition(" (")[0] for place in key["locations"]}
    missing = {each for each in names if not any(each.lower().replace(" ", "") in text for text in openings)}
    assert missing <= {"Shalk", "Bottlesworth Bar", "Island of Black Trees"}  # These are named only in prose.
    assert (book.title, find_parts(book)) == (key["title"], [])
    assert "Open Game" not in book.text
