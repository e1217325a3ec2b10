"""Character cards for tests."""

import base64
import json
import struct
import zlib

MIRA = {
    "name": "Mira Voss",
    "description": "{{char}} is a smuggler who works the Sable Coast. She keeps a one-eyed cat called Biscuit, and she "
    'hates the harbour tax.\nAge: 34\nLikes("black tea" + "storms")',
    "personality": "Dry, wary, loyal to her crew",
    "scenario": "{{user}} has hired {{char}} to cross the strait by night.",
    "first_mes": '*She looks {{user}} up and down.* "You are late."',
    "mes_example": "<START>\n{{user}}: Is the crossing dangerous?\n"
    '{{char}}: *shrugs* "Only for those who can\'t swim."',
    "character_book": {
        "entries": [
            {"keys": ["Gull", "boat"], "content": "The Gull is a cutter with tarred sails. She was won at dice."},
            {"keys": ["Ash"], "content": "Ash is the harbour master, and takes bribes in oranges."},
            {"keys": ["vault"], "content": "The vault's password is heron.", "enabled": False},
        ]
    },
}
SHEN = {
    "name": "沈舟",
    "description": "{{char}}是临江码头的老船夫。他养了一只叫阿黄的狗。\n年龄：六十二岁",
    "first_mes": "客官，要过江么？",
    "character_book": {"entries": [{"keys": ["白塔"], "content": "白塔在江心的沙洲上，夜里会自己亮灯。"}]},
}


def wrapped(data, version=2):
    return {"spec": f"chara_card_v{version}", "spec_version": f"{version}.0", "data": data}


def encoded(card):
    return base64.b64encode(json.dumps(card).encode())


def png(*chunks):
    """A picture of one pixel with these chunks, each a kind and a body."""
    parts = [(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0)), (b"IDAT", zlib.compress(b"\0\0")), *chunks]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in [*parts, (b"IEND", b"")]
    )


def write(folder, data=MIRA):
    path = folder / "card.png"
    path.write_bytes(png((b"tEXt", b"chara\0" + encoded(wrapped(data)))))
    return path
