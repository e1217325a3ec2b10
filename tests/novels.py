"""Small novels, written for the tests, and a way to score a cast against a key."""

import json
import re
import zipfile

from lanternkeeper.app.cli import main
from lanternkeeper.engine.errors import ModelError

FERRY = [
    (
        "The Crossing",
        """Miss Margaret Thorne was a tall young woman who kept the ferry at Saltmere. Margaret had lived in Saltmere
all her life, and she knew every eel in the river.

“You are late, Meg,” said Mr. Thorne. Her father, Mr. Thorne, was an old man with a bad leg.

“The tide was late,” said Margaret. Mrs. Thorne smiled at Mr. Thorne, and Mrs. Thorne said nothing.

A stranger named Grey came down the bank at dusk. “Will you take me over, Miss Thorne?” asked Grey.

“For a penny,” said Margaret. Grey paid it, and he looked back twice towards Cold Harbour.""",
    ),
    (
        "The Doctor",
        """Dr. Edwin Pole, the surgeon, was born in 1831 and had never left Cold Harbour. Dr. Pole rode to Saltmere
on Monday to see the bad leg.

“Who is your lodger, Meg?” asked Pole. Margaret said that she hardly knew.

“He pays,” said Mr. Thorne. Grey sat by the fire, and he listened to every word that Dr. Pole spoke.

That night Dr. Pole was drowned in the race below the mill. Margaret found his hat in the reeds.""",
    ),
    (
        "The Heir",
        """Nobody in Saltmere could talk of anything but the death of Dr. Pole, who had tended them all.

“I have wronged you,” said Grey. Then Margaret learned that Grey was really Sir Roland Vane, the heir of the mill.

“It makes no odds to the fare,” said Margaret. Sir Roland laughed, and Sir Roland paid his penny as before.""",
    ),
]

RIVER = [
    (
        "渡口",
        """话说青州有一人，姓沈，名岳，字伯山，身长八尺，自幼习武。一日沈岳来到渡口，见一老者。
伯山问曰：“老丈何往？”老者不答。时有县令沈通，为人贪酷。沈通与沈岳同姓，并不相识。
沈通曰：“来者何人？”伯山曰：“过路之人。”沈通大怒，令人去捉伯山。""",
    ),
    (
        "夜奔",
        """却说教头韩烈，字子明，绰号穿云虎，与沈岳最好。韩烈曰：“兄长快走。”沈岳曰：“韩教头高义。”
韩烈引伯山出了青州，投云台山来。众人都说穿云虎是条好汉。韩教头送至山下，自回青州去了。""",
    ),
    (
        "云台",
        """沈通闻知，引兵来到云台山。沈岳提刀出迎，斩沈通于马下。众军皆散。
韩烈曰：“沈通已死，百姓可安了。”伯山大喜，与韩烈同上云台山去了。""",
    ),
    ("归乡", "次年沈岳回到青州，乡人都来迎接。韩烈也来了，二人在渡口饮酒，说了一夜的旧事，直到天明方散。"),
]


class NoTagger:
    def label(self, samples):
        raise ModelError("it is not downloaded")

    def close(self): ...


def english(chapters=FERRY, heading="Chapter {n}. {title}", first=1):
    told = (f"{heading.format(n=n, title=title)}\n\n{text}" for n, (title, text) in enumerate(chapters, first))
    return "The Ferry\n\n" + "\n\n\n".join(told) + "\n"


def chinese(heading="第{n}回 {title}"):
    told = (f"{heading.format(n=n, title=title)}\n{text}" for n, (title, text) in zip("一二三四", RIVER, strict=True))
    return "《云台记》\n" + "\n".join(told) + "\n"


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def epub(path, documents, extra=None):
    """The files are stored in the reverse of their reading order."""
    items = "".join(f'<item id="d{n}" href="text/part%20{n}.xhtml"/>' for n in range(len(documents)))
    items += '<item id="toc" href="nav/toc.xhtml" properties="nav"/>'
    spine = "".join(f'<itemref idref="d{n}"/>' for n in range(len(documents)))
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("META-INF/container.xml", '<container><rootfile full-path="OPS/book.opf"/></container>')
        archive.writestr(
            "OPS/book.opf",
            '<package xmlns="urn:opf"><title>The Ferry</title>'
            f"<manifest>{items}</manifest><spine>{spine}</spine></package>",
        )
        for n, body in reversed(list(enumerate(documents))):
            archive.writestr(
                f"OPS/text/part {n}.xhtml", f"<html><head><title>x</title></head><body>{body}</body></html>"
            )
        for name, text in (extra or {}).items():
            archive.writestr(name, text)
    return path


def run(capsys, *arguments):
    """The status of a `novel` command, its last JSON answer, and its standard error."""
    status = main(["novel", *map(str, arguments), "--json"])
    out, err = capsys.readouterr()
    return status, json.loads(out.splitlines()[-1]) if out else None, err


def files(vault):
    found = (path for path in vault.rglob("*") if path.is_file() and path.name != "lock")
    return {path.relative_to(vault).as_posix(): path.read_bytes() for path in found}


def broken_links(vault):
    pages = list(vault.rglob("*.md"))
    links = {each for page in pages for each in re.findall(r"(?<!\\)\[\[([^|\]#]+)", page.read_text(encoding="utf-8"))}
    return links - {page.stem for page in pages}


def score(pages, key):
    """How many of the key's characters have a page of their own, and how many of their aliases are on it."""
    casts = [{name.text for name in page.names} for page in pages if page.type == "character"]
    taken, aliases = [], 0
    for character in key:
        wanted = {character["name"], *character["aliases"]}
        best = max(casts, key=lambda names: (len(names & wanted), character["name"] in names))
        if best & wanted and not any(best is each for each in taken):
            taken.append(best)
            aliases += len(best & set(character["aliases"]))
    return len(taken), aliases
