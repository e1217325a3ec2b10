"""Which blocks are headings, and how high each stands."""

import re

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.reading.book import Block, Section, Span, commonest
from lanternkeeper.ingest.reading.numbering import FINISHED, read_number, trailing_key
from lanternkeeper.ingest.reading.vocabulary import pattern, words

LONGEST_HEADING = 80
_BRACKETED = re.compile(r"[【〖［][^【】]{1,24}[】〗］][:：]?")
_HAN = re.compile(f"[{HAN}]")
_MARKS = ((r"[【〖［]", 0.1), (r"[（(](?!\w[)）])", 0.05), (r"[*＊※·]", -0.05))
_NUMERALS = {"一": 0.2, "(一)": 0.15}


def is_title(text: str) -> bool:
    """It reads as a name, and not as a sentence."""
    if _HAN.search(text):
        return len(_HAN.findall(text)) <= 16 and len(text) < 45 and not re.search("[，。；！？,;]", text)
    found = re.findall(r"[^\W\d][\w'’-]*", text)
    small = sum(word[0].islower() and word not in words("small_words") for word in found)
    is_short = 0 < len(found) <= 8 and not found[0].islower() and not re.search(r"[;!?=]|\w{3}\. ", text)
    return is_short and (len(found) <= 3 or small <= len(found) // 4)


def read_heading(before: Block | None, block: Block, following: Block | None, body: Span) -> Section | None:
    """The section that the block opens, if it is a heading on a line of its own."""
    text = block.text
    if block.level:
        return make_section(text, _rank(block, body), block.page)
    if len(text) > LONGEST_HEADING or block.cells or pattern("statistic").match(text):
        return None
    number = read_number(text)
    name = text[number.end :] if number else text
    is_large = commonest(block.spans).size > body.size * 1.07
    is_bold = block.share("bold") > 0.95 or (not block.spans[0].bold and block.runs("bold") == [name])
    if not re.search(r"[^\W\d]{2}|[^\W\d] \d|" + _HAN.pattern, name):
        is_key = number and not name and following and (is_large or is_bold or number.named)
        return make_section(text, _rank(block, body), block.page) if is_key else None
    if re.search(r"[,;，。；]$|^[“\"].*[.!?][”\"]$|。", text) or (name[0].islower() and not is_large):
        return None
    if is_large:
        is_heading = not (text.endswith((".", "!")) and len(name.split()) > 6) and not _is_entry(block, name)
        is_heading = is_heading and not (text.endswith(".") and not number and block.size < 1.25 * body.size)
    elif block.listed and _HAN.search(text) and following:
        # Chinese authors mark a heading with a lone bullet.
        is_alone = not (following.listed or (before and before.listed))
        is_heading = is_alone and is_title(text) and len(following.text) > 15 and not re.search("[:：]", text)
    elif block.listed or (block.size < body.size * 0.88 and not (is_bold and block.frame)):
        is_heading = False
    elif is_bold:
        is_sentence = re.search(r"[.!！”]$", text) and not (number and is_title(name))
        is_heading = not is_sentence and not _is_entry(block, name) and (not _HAN.search(text) or len(text) < 32)
    else:
        opens_frame = not before or before.frame != block.frame
        is_heading = _is_quiet_heading(block, name, following, body, opens_frame)
    return make_section(text, _rank(block, body), block.page) if is_heading else None


def mark_typed_titles(blocks: list[Block]) -> None:
    """Where there are no styles to go by, a name alone on its line, with prose after it, is made bold."""
    texts = [block.text for block in blocks]
    numbers = [read_number(text) for text in texts]
    names = [text[number.end :] if number else text for text, number in zip(texts, numbers, strict=True)]
    heads_prose = False
    for n in reversed(range(len(blocks) - 1)):
        block, text, number = blocks[n], texts[n], numbers[n]
        is_name = is_title(names[n]) and not (block.listed or block.cells or re.search(r"[.,…”\"]$|\d%|\dd\d", text))
        is_field = not number and re.search("[:：]", text) and not text.isupper()
        is_field = is_field and not (pattern("chapter").match(text) or pattern("volume").match(text) or not n)
        beside = [numbers[n + 1], numbers[n - 1] if n and len(texts[n - 1]) < 50 and not blocks[n - 1].level else None]
        is_item = number and any(other and other.shape == number.shape for other in beside)
        is_prose_next = len(texts[n + 1].encode()) > 40 or bool(FINISHED.search(texts[n + 1])) or blocks[n + 1].listed
        is_over_title = heads_prose and (not number or not number.key) and not blocks[n + 1].level
        is_over_title = is_over_title or bool(not number and numbers[n + 1] and len(texts[n + 1]) > 25)
        heads_prose = bool(is_name and not is_field and not is_item and (is_prose_next or is_over_title or not n))
        if heads_prose and not block.level:
            is_first = not n and not number and not pattern("opening").match(text) and not _BRACKETED.match(text)
            for span in block.spans:
                span.bold, span.size = True, span.size * (1 + is_first)


def _is_entry(block: Block, name: str) -> bool:
    """It is a label with its value, or the head of a table of dice."""
    is_pair = block.lead.endswith((":", "：")) and block.lead != block.text and not read_number(block.text)
    return is_pair or bool(re.fullmatch(r"\d?[dD]\d+", name))


def _is_quiet_heading(block: Block, name: str, following: Block | None, body: Span, opens_frame: bool) -> bool:
    """A heading that is no larger or bolder than the text."""
    text, number = block.text, read_number(block.text)
    if _BRACKETED.fullmatch(text):
        return True
    if block.lead or (FINISHED.search(text) and not (text.endswith((":", "：")) and (number or text.isupper()))):
        return False
    if block.share("italic") > 0.9 and text.endswith(")"):  # As under a spell's name: "Level 2 Evocation (Wizard)".
        return False
    if pattern("chapter").match(text) or pattern("volume").match(text):
        return len(text) < 50 and not re.search("[,，]", text)
    if not is_title(name) or not following:
        return False
    if (number and (number.named or not number.key)) or trailing_key(text):
        after = read_number(following.text)
        return not (number and after and after.shape == number.shape and not number.named)
    has_text = len(following.text) > (15 if _HAN.search(text) else 40)
    if name.isupper() and not _HAN.search(name):
        return (len(name) > 4 and len(re.findall(r"\d+", name)) < 2) or (len(name) == 4 and has_text and bool(number))
    is_other_font = not {span.font for span in block.spans} & {body.font, commonest(following.spans).font}
    is_same_script = bool(_HAN.search(text)) == bool(_HAN.search(following.text))
    if is_other_font and is_same_script and _colour(block) != body.font.partition("#")[2]:
        return not block.frame or opens_frame
    is_set_off = all(span.small_caps for span in block.spans) or (is_other_font and is_same_script)
    if block.frame:
        return opens_frame and following.frame == block.frame and not number and not re.search(r"[:：]", text)
    return has_text and not block.boxed and (is_set_off or (block.share("italic") > 0.95 and bool(number)))


def _colour(block: Block) -> str:
    return commonest(block.spans).font.partition("#")[2]


def _rank(block: Block, body: Span) -> float:
    """Size counts most. Among headings of one size, their style and their marks decide."""
    text, main = block.text, commonest(block.spans)
    rank = round(main.size * 2) / 2 if main.size > 1.07 * body.size else body.size
    if rank == body.size and not block.frame and _colour(block) != body.font.partition("#")[2]:
        rank += 0.45
    else:
        rank += 0.1 * (block.share("bold") > 0.5) + 0.03 * (text.isupper() and rank == body.size and text.isascii())
    rank += next((step for mark, step in _MARKS if re.match(mark, text)), 0)
    rank += 0.35 if pattern("volume").match(text) else 0.3 if pattern("chapter").match(text) else 0
    if number := read_number(text):
        rank += _NUMERALS.get(number.shape.partition("|")[0], 0) - 0.01 * (number.key or "").count(".")
    return round(rank, 2)


def make_section(text: str, rank: float, page: int) -> Section:
    title = _bare(text)
    number = read_number(title)
    key = None
    if (
        number
        and not (title[number.end :][:1].islower() and number.shape == "1||")
        and not _is_count(title, number.end)
    ):
        key, title = number.key, _bare(title[number.end :])
    elif named := trailing_key(text):
        title, key = _bare(named[0]), named[1]
    if title.isupper() and not _HAN.search(title):
        title = " ".join(_cased(word, n) for n, word in enumerate(title.split()))
    return Section(title, key, rank, page, heading=text)


def _is_count(title: str, end: int) -> bool:
    """A Chinese date, hour or floor, as in "3月" and "2楼"."""
    return title[:end].strip().isdigit() and bool(pattern("unit").match(title[end:]))


def _bare(text: str) -> str:
    text = text.strip(" .:：*＊※·–—-")
    found = re.fullmatch(r"[【〖［]([^【】]+)[】〗］]|（([^（）]+)）", text)
    return (found[1] or found[2]).strip() if found else text


def _cased(word: str, place: int) -> str:
    if re.fullmatch(r"[IVX]+\W*|[A-Z]\W+|\w*\d\w*\W*", word):
        return word
    if place and word.lower() in words("small_words"):
        return word.lower()
    return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), word.lower())
