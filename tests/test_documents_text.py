import re
import textwrap

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

from lanternkeeper.ingest.reading.decoding import decode
from lanternkeeper.ingest.reading.parts import find_parts
from tests import layouts
from tests.layouts import BACKGROUND, KEYS, ROOMS, ZH_KEYS, ZH_ROOMS, keyed, read, rooms_of, section


def as_markdown(html):
    text = re.sub(r"<h(\d)>", lambda found: "#" * int(found[1]) + " ", html)
    return re.sub(r"</h\d>|</p>", "\n\n", re.sub("</?b>", "**", re.sub("</?i>", "*", text))).replace("<p>", "")


def as_plain(html, width, gap="\n\n"):
    paragraphs = re.split(r"</h\d>|</p>", html)
    return gap.join(textwrap.fill(re.sub("<.*?>", "", paragraph), width) for paragraph in paragraphs)


def as_word(html, styled=True):
    document = docx.Document()
    for level, inner in re.findall(r"<(?:h(\d)|p)>(.*?)</(?:h\d|p)>", html):
        paragraph = document.add_paragraph(style=f"Heading {level}" if level and styled else None)
        for tag, marked, plain in re.findall(r"<([bi])>(.*?)</.>|([^<]+)", inner):
            run = paragraph.add_run(marked or plain)
            run.bold, run.italic = tag == "b" or bool(level), tag == "i"
            run.font.size = Pt(22 - 3 * int(level)) if level and not styled else None
    return document


@pytest.fixture
def saved(tmp_path):
    def save(content, name="module.md", **options):
        path = tmp_path / name
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
        else:
            content.save(path)
        return read(path, **options)

    return save


@pytest.mark.parametrize("style", KEYS)
def test_rooms_in_markdown_and_word(saved, style):
    html, expected = keyed(KEYS[style])
    html = layouts.module(html)
    for book in (saved(as_markdown(html)), saved(as_word(html, styled=len(style) % 2), "module.docx")):
        assert (book.title, rooms_of(book)) == (layouts.TITLE, expected)
        assert {section(book, name).parent.title for name in ROOMS} == {"The Works"}
        assert [block.listed for block in section(book, "Rumours").blocks] == [True] * 3


@pytest.mark.parametrize(("width", "gap"), [(72, "\n\n"), (60, "\n"), (1000, "\n")])
@pytest.mark.parametrize("style", ["plain line", "no bold", "capitals", "coded", "area", "trailing", "letter"])
def test_rooms_in_plain_text(saved, style, width, gap):
    html, expected = keyed(KEYS[style])
    book = saved(as_plain(layouts.module(html), width, gap), "module.txt")
    assert (book.title, rooms_of(book)) == (layouts.TITLE, expected)
    assert section(book, "Background").text == BACKGROUND


@pytest.mark.parametrize("style", ZH_KEYS)
def test_chinese_rooms(saved, style):
    html, expected = keyed(ZH_KEYS[style], ZH_ROOMS)
    html = f"<h1>槐树旧宅</h1>{html}"
    files = [(as_plain(html, 30, "\n"), "a.txt"), (as_plain(html, 999, "\n　　"), "b.txt"), (as_markdown(html), "c.md")]
    for content, name in [*files, (as_word(html), "d.docx")]:
        book = saved(content, name)
        assert (book.title, rooms_of(book, ZH_ROOMS)) == ("槐树旧宅", expected), name


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        (f"The café’s “cellar” – dark.\n{BACKGROUND}\n", "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be cp1252"),
        ("\n".join(ZH_ROOMS.values()), "utf-8 utf-16 gbk"),
        ("【書房】\n書架東倒西歪，地上散落著發黃的帳本，窗外是一棵枯死的槐樹。\n書桌的抽屜上了鎖。", "big5 gbk"),
    ],
)
def test_encodings_and_line_ends(text, encodings, end):
    for encoding in encodings.split():
        assert decode(text.replace("\n", end).encode(encoding), "a.txt") == text, encoding


def test_underlined_and_capital_headings_and_indented_read_aloud(saved):
    aloud = textwrap.indent(textwrap.fill(ROOMS["Gatehouse"], 66), "    ")
    prose = textwrap.fill(BACKGROUND, 70)
    book = saved(f"Salt\n====\n{prose}\n\nAbove\n-----\n{prose}\n\nGATEHOUSE\n\n{aloud}\n\n{prose}\n", "a.txt")
    assert [(each.title, each.parent and each.parent.title) for each in book.sections] == [
        ("Salt", None), ("Above", "Salt"), ("Gatehouse", "Above"),
    ]  # fmt: skip
    assert [block.boxed for block in book.sections[-1].blocks] == [True, False]


BREW = """---
title: "Salt: A Tale"
---
<style>.page { color: red }</style>
{{toc
- [Well](#p2)
}}

Well
====
{{descriptive
A shaft drops into the dark.
}}

{{note
##### Falling
It is a long way down.
}}

> Something *sings* below.

<!-- cut this -->
| d4 | Sound |
|:--|:--|
| 1 | A **splash** |

- A [rope](rope.md) hangs here.

![The shaft](well.png){width:100px} ![Elsewhere](../outside.png)
{{pageNumber,auto}}
{{footnote Salt | Part One}}
\\page

## 2. Ledge
<div class='descriptive'>

The ledge is slick.
</div>

**Treasure.** A ring.
**Trap:** A loose stone.
"""


def test_homebrewery_markdown(tmp_path):
    (tmp_path / "brew").mkdir()
    (path := tmp_path / "brew" / "brew.txt").write_text(BREW)
    for image in ("brew/well.png", "outside.png"):
        (tmp_path / image).write_bytes(layouts.picture())
    book = read(path)
    well, falling, ledge = book.sections
    assert [(block.text, block.boxed, block.listed, block.cells) for block in well.blocks] == [
        ("A shaft drops into the dark.", True, False, []),
        ("Something sings below.", True, False, []),
        ("d4 Sound", False, False, ["d4", "Sound"]),
        ("1 A splash", False, False, ["1", "A splash"]),
        ("A rope hangs here.", False, True, []),
    ]
    assert (falling.aside, falling.parent, ledge.key, ledge.page) == (True, well, "2", 2)
    assert [(block.lead, block.boxed) for block in ledge.blocks] == [("", True), ("Treasure.", False), ("Trap:", False)]
    assert [(picture.caption, picture.section) for picture in book.pictures] == [("The shaft", well)]
    assert book.title == "Salt: A Tale"


@pytest.mark.parametrize(
    "items",
    [
        "Roll 1d4 each hour:\n\n1. **Rats.** {0}\n2. **Flooded Hall.** {1}\n3. **Clerk.** {2}",
        "### Wandering Monsters\n\n1. **Rats.** {0}\n2. **Bats.** {1}\n3. **Clerk.** {2}",
        "To work the pump:\n\n1. Open the valve.\n2. Pull the handle.\n3. Stand well back.",
        "**Treasure.** {0}\n\n**Trap:** {1}\n\n**Old Tom.** {2}",
    ],
)
def test_lists_and_labels_are_no_rooms(saved, items):
    book = saved(f"# Salt\n\n{BACKGROUND}\n\n{items.format(*ROOMS.values())}")
    assert not any(each.key or each.run_in for each in book.sections)
    assert len(book.sections[-1].blocks) >= 3


def test_a_list_inside_a_room_stays_there(saved):
    rooms = [f"**{n}. {name}.** {text}" for n, (name, text) in enumerate(ROOMS.items(), 1)]
    rooms.insert(2, "The levers do this:\n\n1) Nothing.\n2) A bell rings.\n3) The floor opens.")
    book = saved("# Salt\n\n" + "\n\n".join(rooms))
    assert [each.key for each in book.sections] == [None, "1", "2", "3", "4", "5"]
    assert section(book, "Pump Room").text.endswith("3. The floor opens.")


def test_word_tables_boxes_numbering_and_pictures(saved, tmp_path):
    document = as_word(f"<h1>Rooms</h1><p>{BACKGROUND}</p>")
    for name, text in ROOMS.items():
        paragraph = document.add_paragraph(style="List Number")
        paragraph.add_run(f"{name}. ").bold = True
        paragraph.add_run(text)
    document.add_table(1, 1).cell(0, 0).text = "The rope creaks."
    row = document.add_table(1, 2).rows[0]
    row.cells[0].text, row.cells[1].text = "Depth", "60 feet"
    box = "<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Falling</w:t></w:r></w:p><w:p><w:r><w:t>It hurts.</w:t></w:r></w:p>"
    anchor = document.add_paragraph("A bucket.", style="List Bullet").add_run()
    anchor.element.append(parse_xml(f"<w:pict {nsdecls('w')}><w:txbxContent>{box}</w:txbxContent></w:pict>"))
    (tmp_path / "a.png").write_bytes(layouts.picture(2000, 1500))
    document.add_picture(str(tmp_path / "a.png"))
    document.add_paragraph("Map of the well")
    book = saved(document, "named wrongly.pdf")
    well, falling = book.sections[-2:]
    assert [each.key for each in book.sections] == [None, "1", "2", "3", "4", "5", None]
    assert [(block.text, block.boxed, block.cells, block.listed) for block in well.blocks[1:4]] == [
        ("The rope creaks.", True, [], False),
        ("Depth 60 feet", False, ["Depth", "60 feet"], False),
        ("A bucket.", False, [], True),
    ]
    assert (falling.title, falling.text, falling.aside) == ("Falling", "It hurts.", True)
    assert [(each.caption, each.section, each.data[:2]) for each in book.pictures] == [
        ("Map of the well", well, b"\xff\xd8")
    ]


def test_each_adventure_of_a_text_has_pages_of_its_own(saved):
    one = as_markdown(layouts.module(keyed(KEYS["heading"])[0]))
    text = "".join(one.replace(layouts.TITLE, title) for title in ("Salt", "Pepper", "Mustard"))
    parts = find_parts(saved(text))
    assert [part.title for part in parts] == ["Salt", "Pepper", "Mustard"]
    pepper = saved(text, pages=(parts[1].first, parts[1].last))
    assert (pepper.title, pepper.text) == ("Pepper", saved(one.replace(layouts.TITLE, "Pepper")).text)
    assert find_parts(pepper) == []


def test_numbered_chapters_key_no_rooms(saved):
    titles = ["# 1 Introduction", "## 1.1 Secrets", "# 2 Below", "## 2.1 Pump Room", "## 2.2 Old Sal", "# 3 Aftermath"]
    book = saved("".join(f"{title}\n\n{BACKGROUND}\n\n" for title in titles))
    assert [each.key for each in book.sections] == [None, None, None, "2.1", "2.2", None]


def test_a_number_over_a_name_is_one_heading(saved):
    html, expected = keyed(("<h3>{n}</h3><p><b>{name}</b></p><p>{text}</p>", "{n}"))
    assert rooms_of(saved(as_markdown(layouts.module(html)))) == expected


def test_contents_of_a_book_go_and_those_of_a_chest_stay(saved):
    book = saved("# Salt\n## Contents\n- [Vault](#v)\n## Vault\nA chest.\n### Contents\nA ring and a map.\n")
    assert [(each.title, each.text) for each in book.sections] == [
        ("Salt", ""), ("Vault", "A chest."), ("Contents", "A ring and a map."),
    ]  # fmt: skip


@pytest.mark.parametrize("heading", ["#\xa0Salt", "\x1b[31m# Salt\x1b[0m", "# Salt\0"])
def test_pasted_spaces_and_controls_hide_no_heading(saved, heading):
    assert [(each.title, each.text) for each in saved(f"{heading}\n\n{BACKGROUND}").sections] == [("Salt", BACKGROUND)]
