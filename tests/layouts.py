"""One small module of our own in many layouts, and a module of any length."""

import io
import random
from itertools import count

import pymupdf

from lanternkeeper.ingest.reading import read_book

TITLE = "The Salt Works"
BACKGROUND = (
    "The salt works closed when the brine turned black, and nobody has drawn wages there since. The reeve of the "
    "nearest village asks the characters to learn what became of the night shift, and offers 50 gp for the answer."
)
ROOMS = {
    "Gatehouse": "A rusted portcullis hangs a yard above the mud, and a brass bell lies on its side beneath it. "
    "Two goblins doze behind the winch. A ramp leads down to the pump room.",
    "Pump Room": "Four iron pumps stand in a row, furred with white crystals. One of them still shudders now and "
    "then. A DC 12 Wisdom (Perception) check reveals a key in the drain.",
    "Drying Hall": "Shallow pans cover the floor from wall to wall, and each holds a finger of black water. "
    "Anyone who drinks it takes 1d6 poison damage. Steps climb to the north.",
    "Tally Office": "Ledgers have swollen on their shelves until the boards split. The last entry counts eleven "
    "workers going down, and none coming up. A strongbox holds 40 gp.",
    "Brine Well": "A shaft drops into the dark, ringed by a ledge that is barely wide enough to stand on. "
    "Three zombies turn the windlass, and attack anyone who stops it.",
}
ZH_ROOMS = {
    "门厅": "门厅里积满了灰尘，墙上挂着一面停摆的大钟，指针停在三点一刻。"
    "调查员可以进行侦查检定，成功则发现地毯下的钥匙。",
    "书房": "书架东倒西歪，地上散落着发黄的账本，窗外是一棵枯死的槐树。书桌的抽屉上了锁，里面放着一封没有寄出的信。",
    "厨房": "灶台早已冷透，水缸里却还盛着半缸清水，水面上漂着几根长发。碗柜后面有一道窄门，通向漆黑的地下室。",
    "地下室": "潮湿的台阶尽头是一间低矮的石屋，正中央摆着一口贴满符纸的木箱。打开木箱的调查员需要进行一次理智检定。",
}
KEYS = {
    "heading": ("<h3>{n}. {name}</h3><p>{text}</p>", "{n}"),
    "bold line": ("<p><b>{n}. {name}</b></p><p>{text}</p>", "{n}"),
    "bold run-in": ("<p><b>{n}. {name}:</b> {text}</p>", "{n}"),
    "bold name": ("<p>{n}. <b>{name}.</b> {text}</p>", "{n}"),
    "italic run-in": ("<p><i>{n}. {name}.</i> {text}</p>", "{n}"),
    "no bold": ("<p>{n}. {name}: {text}</p>", "{n}"),
    "plain line": ("<p>{n}. {name}</p><p>{text}</p>", "{n}"),
    "capitals": ("<p>{n}) {upper}: {text}</p>", "{n}"),
    "coded": ("<p><b>A{n} {name}.</b> {text}</p>", "A{n}"),
    "sub-key": ("<p><b>1{small}. {name}.</b> {text}</p>", "1{small}"),
    "area": ("<p><b>Area {n}: {name}</b></p><p>{text}</p>", "{n}"),
    "room and dash": ("<p>Room {n} – {name}</p><p>{text}</p>", "{n}"),
    "brackets": ("<p><b>({n}) {name}</b> – {text}</p>", "{n}"),
    "trailing": ("<h3>{name} (Area {n})</h3><p>{text}</p>", "{n}"),
    "letter": ("<p><b>{letter}. {name}.</b> {text}</p>", "{letter}"),
    "unnumbered": ("<p><b>{name}.</b> {text}</p>", ""),
    "unnumbered italic": ("<p><i>{name}:</i> {text}</p>", ""),
}
"""How a room is printed, and its key."""
ZH_KEYS = {
    "brackets": ("<p>【{name}】</p><p>{text}</p>", ""),
    "run-in brackets": ("<p>【{name}】{text}</p>", ""),
    "outline": ("<p>{han}、{name}</p><p>{text}</p>", ""),
    "scene": ("<p>场景{han}：{name}</p><p>{text}</p>", "{han}"),
    "room": ("<p>房间{n} {name}</p><p>{text}</p>", "{n}"),
    "bullet": ("<p>◆{name}</p><p>{text}</p>", ""),
    "run-in number": ("<p>{n}、{name}：{text}</p>", "{n}"),
}


def _fill(template, rooms):
    return [
        template.format(
            n=n + 1, name=name, text=text, upper=name.upper(), letter="ABCDE"[n], small="abcde"[n], han="一二三四五"[n]
        )
        for n, (name, text) in enumerate(rooms.items())
    ]


def keyed(style, rooms=ROOMS):
    """The rooms as HTML, and the key, title and text that each should be read with."""
    template, key = style
    expected = zip([each or None for each in _fill(key, rooms)], rooms, rooms.values(), strict=True)
    return "".join(_fill(template, rooms)), list(expected)


def module(rooms):
    return (
        f"<h1>{TITLE}</h1><h2>Background</h2><p>{BACKGROUND}</p>"
        "<h2>Rumours</h2><p>1. The foreman was seen in the tavern after he died.</p>"
        "<p>2. Something in the well sings on Sundays.</p><p>3. The owner never paid for the pumps in the hall.</p>"
        f"<h2>The Works</h2>{rooms}<h2>Aftermath</h2><p>The reeve pays what she promised, and locks the gate.</p>"
    )


def read(path, pages=None, **options):
    return read_book(path, pages, lambda *_: None, **options)


def rooms_of(book, names=ROOMS):
    return [(section.key, section.title, section.text) for section in book.sections if section.title in names]


def section(book, title):
    [found] = [each for each in book.sections if each.title == title]
    return found


def draw(path, *pages, size=(595, 842), bookmarks=(), title=""):
    """Each page is a list of `(box, html)` to typeset, and of functions that draw on it."""
    with pymupdf.open() as document:
        for items in pages:
            page = document.new_page(width=size[0], height=size[1])
            for item in items:
                if callable(item):
                    item(page)
                else:
                    page.insert_htmlbox(item[0], item[1], css="* {font-family: serif} body {font-size: 10px}")
        document.set_toc(list(bookmarks))
        document.set_metadata({"title": title})
        document.save(path)
    return path


def typed(x, y, *lines, size=10, font="tiro"):
    """Lines that break exactly where they are told to."""
    return lambda page: page.insert_text((x, y), lines, fontsize=size, fontname=font, lineheight=1.2)


def picture(width=300, height=240, seed=0):
    blotches = pymupdf.Pixmap(pymupdf.csRGB, 3, 3, random.Random(seed).randbytes(27), False)
    return pymupdf.Pixmap(blotches, width, height, None).tobytes("png")


def scan(source, path):
    with pymupdf.open(source) as typeset, pymupdf.open() as document:
        for page in typeset:
            sheet = document.new_page(width=page.rect.width, height=page.rect.height)
            sheet.insert_image(sheet.rect, pixmap=page.get_pixmap(dpi=200, colorspace=pymupdf.csGRAY))
        document.save(path, deflate=True)
    return path


def write_pages(path, pages):
    """A 5e module of exactly so many full pages, in two columns, with six rooms on each and a chapter every ten."""
    chance, numbers = random.Random(pages), count(1)
    looks = ["Flooded", "Narrow", "Painted", "Ruined", "Silent", "Smoky", "Frozen", "Gilded", "Sunken", "Vaulted"]
    owners = ["Abbot's", "Cooper's", "Miner's", "Queen's", "Warden's", "Pilgrim's", "Mason's", "Tanner's"]
    kinds = ["Hall", "Crypt", "Cellar", "Gallery", "Chapel", "Kitchen", "Cistern", "Library", "Armoury", "Cave"]

    def room():
        n, (seen, *_), hidden = next(numbers), *(text.split(". ") for text in chance.sample([*ROOMS.values()], 2))
        onward = f"A door leads to area {n + 1}." if n < 6 * pages else "There is no other way out."
        return (
            f"<h3>{n}. {chance.choice(looks)} {chance.choice(owners)} {chance.choice(kinds)}</h3>"
            f"<p><i>{seen}. The air is cold, and smells of salt and old smoke.</i></p>"
            f"<p>{hidden[0]}. {chance.choice(['Two <b>goblins</b> sleep', 'Nothing lives', 'Nobody has been'])} here. "
            f"A successful DC {chance.randint(10, 15)} Wisdom (Perception) check reveals scratches on the floor. "
            f"{onward}</p><p><b>Treasure.</b> A niche holds {chance.randint(2, 40)} gp.</p>"
        )

    output = io.BytesIO()
    writer = pymupdf.DocumentWriter(output)
    for page in range(pages):
        opening = f"<h1>{TITLE}</h1><h2>Background</h2><p>{BACKGROUND}</p>" * (page == 0)
        opening += f"<h2>Level {page // 10 + 1}</h2>" * (page % 10 == 0)
        device = writer.begin_page(pymupdf.Rect(0, 0, 595, 842))
        for box, html in (
            ((40, 15, 555, 55), "<p>Tales for a Dry Morning</p>"),
            ((40, 65, 295, 790), opening + room() + room() + room()),
            ((300, 65, 555, 790), room() + room() + room()),
            ((280, 795, 340, 840), f"<p>{page + 1}</p>"),
        ):
            story = pymupdf.Story(html, user_css="body {font-size: 9.5pt}")
            assert not story.place(box)[0], "the text doesn't fit its page"
            story.draw(device)
        writer.end_page()
    writer.close()
    path.write_bytes(output.getvalue())
    return path
