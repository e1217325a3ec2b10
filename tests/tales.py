"""Two short novels with their pages, for tests of talking to characters."""

from lanternkeeper.engine.novel import Chapter, Name, Novel, Page

LIGHT = {
    "The Ferry": """
Nora Quill came down to the quay at dusk with a brass lantern under her coat. She paid the ferryman two shillings.
“You are late, Nora,” said Captain Harrow. “The tide turns at nine.”
“I was packing, Captain Harrow. My aunt keeps the bakery in Tallow Street, and she wanted help with the ovens.”
“What is the name of your parrot?”
“Admiral.”
Harrow thought that the girl would never last a winter on the island. He pointed across the water.
“That is Mr. Pell, the lighthouse keeper,” he said. “He limps, and he breeds pigeons.”
Little did Nora know that the lantern would burn the boathouse down.
* * *
Meanwhile Pell sat alone in the tower. He hid the stolen ledger under the seventh stair.
“Nobody will look for the ledger there,” muttered Pell.
""",
    "The Storm": """
Next morning Nora climbed the cliff path. She found a silver whistle in the heather.
“Give the whistle to me, Nora,” said Harrow. “I am afraid of what it may call.”
“I never part with a thing that I have found myself,” said Nora.
That night Harrow rowed out to the reef alone.
“Pull, you old fool!” cried Harrow.
The boat broke on the reef, and Harrow was dead before dawn. They buried him under the rowan tree.
""",
    "The Ledger": """
Nora faced Pell on the stair.
“My name is Silas Crake,” said Pell. “I wrecked the Marigold for her cargo of indigo.”
“Then you are the wrecker,” said Nora.
""",
}
SWORD = {
    "渡口": """
林昭来到渡口，腰悬一口宝剑，名曰“秋水”。昭问船家曰：“此去白塔多远？”周横曰：“三十里。”昭大喜，与横同舟而去。后人有诗叹曰：他年血染白塔寺。
却说赵嵩独坐府中，将密信藏于枯井之内。嵩曰：“此事无人知晓。”
""",
    "白塔": "林昭至白塔寺，见赵嵩。嵩曰：“吾乃黑风寨主也。”昭拔剑斩之。",
}


def _chapters(book):
    return tuple(Chapter(n, title, tuple(text.strip().split("\n"))) for n, (title, text) in enumerate(book.items(), 1))


def _page(id, *names, first=1, kind="character", **more):
    dated = (Name(name, first, first) if isinstance(name, str) else Name(name[0], name[1], name[1]) for name in names)
    return id, Page(id, kind, tuple(dated), first, **more)


def light():
    pages = [
        _page("nora-quill", "Nora Quill", "Nora", gender="female", mentions=9),
        _page("captain-harrow", "Captain Harrow", "Harrow", gender="male", mentions=7, death_chapter=2),
        _page("silas-crake", ("Silas Crake", 3), "Mr. Pell", "Pell", gender="male", mentions=6),
        _page("marigold", "Marigold", first=3, kind="item"),
    ]
    return Novel("The Light", "en", _chapters(LIGHT), dict(pages))


def sword():
    pages = [_page("lin", "林昭"), _page("zhou", "周横"), _page("zhao", "赵嵩", ("黑风寨主", 2))]
    return Novel("秋水记", "zh", _chapters(SWORD), dict(pages))


def write(folder):
    """The English one as a file, long enough in names for an import to find them."""
    path = folder / "The Light.txt"
    parts = (f"Chapter {each.number}. {each.title}\n\n" + "\n\n".join(each.paragraphs) for each in _chapters(LIGHT))
    path.write_text("THE LIGHT\n\n" + "\n\n\n".join(parts) + "\n", encoding="utf-8")
    return path
