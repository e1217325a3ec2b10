import random
import textwrap

import pytest

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.novel.manuscript import read_manuscript
from tests.novels import FERRY, RIVER, chinese, english, epub, write

PARAGRAPHS = [tuple(" ".join(each.split()) for each in text.split("\n\n")) for _, text in FERRY]


def read(tmp_path, text, encoding="utf-8"):
    return read_manuscript(write(tmp_path / "book.txt", text, encoding))


def wrapped(text, width=64):
    return "\n\n".join(textwrap.fill(" ".join(each.split()), width) for each in text.split("\n\n"))


def bodies(book):
    return [chapter.paragraphs for chapter in book.chapters]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "gbk", "utf-16", "utf-16-le", "utf-16-be"])
def test_one_story_reads_the_same_in_every_encoding(tmp_path, encoding):
    book = read(tmp_path, chinese("【第{n}章】").replace("\n", "\r\n"), encoding)
    assert (book.title, book.language) == ("云台记", "zh")
    assert [chapter.title for chapter in book.chapters] == ["【第一章】", "【第二章】", "【第三章】", "【第四章】"]
    assert bodies(book) == [tuple(text.split("\n")) for _, text in RIVER]


def test_big5(tmp_path):
    text = "第一回 渡口\n話說青州有一人，自幼習武，遠近聞名。\n第二回 夜奔\n卻說那人連夜出了城，投雲臺山來。\n"
    assert bodies(read(tmp_path, text, "big5"))[1] == ("卻說那人連夜出了城，投雲臺山來。",)


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
@pytest.mark.parametrize("is_cut", [True, False])
def test_a_damaged_character_is_reported_and_spoils_only_its_spot(tmp_path, encoding, is_cut):
    text = chinese("【第{n}章】")
    data, at = text.encode(encoding), len(text[: text.index("绰")].encode(encoding))
    spoilt = data[:at] + data[at + 1 :] if is_cut else data[:at] + b"\xff\xdc" + data[at + 2 :]
    (tmp_path / "book.txt").write_bytes(spoilt)
    warnings = []
    book = read_manuscript(tmp_path / "book.txt", warnings.append)
    sound = [each for _, story in RIVER for each in story.split("\n")]
    [(found, meant)] = [pair for pair in zip(sum(bodies(book), ()), sound, strict=True) if pair[0] != pair[1]]
    assert found.startswith(meant[: meant.index("绰") - 1]) and found.endswith(meant[meant.index("绰") + 3 :])
    assert len(warnings) == 1 and "damaged" in warnings[0] and "chapter 2" in warnings[0]


@pytest.mark.parametrize(
    "headings",
    [
        ("CHAPTER I.", "CHAPTER II.", "CHAPTER III."),
        ("Chapter One", "Chapter Two", "Chapter Three"),
        ("Chapter IV: Over", "Chapter V: Under", "Chapter VI: Out"),
        ("CHAPTER I\n\nTHE CROSSING", "CHAPTER II\n\nTHE DOCTOR", "CHAPTER III\n\nTHE HEIR"),
        ("I", "II", "III"),
        ("1. Over", "2. Under", "3. Out"),
        ("## Over", "## Under", "## Out"),
        ("BOOK I\n\nChapter 1", "Chapter 2", "BOOK II\n\nChapter 1"),
    ],
)
def test_headings_over_wrapped_lines(tmp_path, headings):
    text = "\n\n".join(f"{heading}\n\n{wrapped(story)}" for heading, (_, story) in zip(headings, FERRY, strict=True))
    assert bodies(read(tmp_path, text)) == PARAGRAPHS


def test_the_distributors_wrapping_the_contents_and_the_preface_are_left_out(tmp_path):
    contents = "\n".join(f"Chapter {n}. {title}" for n, (title, _) in enumerate(FERRY, 1))
    story = wrapped(english().removeprefix("The Ferry\n\n"))
    book = read(
        tmp_path,
        "Title: A River Tale\n\n*** START OF THE PROJECT GUTENBERG EBOOK A RIVER TALE ***\n\n"
        f"CONTENTS\n\n{contents}\n\nPREFACE\n\nI wrote this at sea.\n\n{story}\n\nTHE END\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK A RIVER TALE ***\n\nChapter 4. Terms of use\n\nSend no money.",
    )
    assert (book.title, bodies(book)) == ("A River Tale", PARAGRAPHS)


def test_a_prologue_leaves_the_chapters_their_numbers_and_prose_is_no_heading(tmp_path):
    text = (
        chinese()
        .replace("\n第一回", "\n楔子\n从前有一条河。\n第一回")
        .replace("众军皆散。", "众军皆散。\n第三回合未完，天已黑了。")
    )
    book = read(tmp_path, text)
    assert len(book.chapters) == 4 and book.chapters[0].paragraphs[0] == "从前有一条河。"


def test_a_stray_indent_does_not_part_a_speech_from_its_speaker(tmp_path):
    text = wrapped(english()) + "\n\n“The river is up, and the ferry will not run to-night,”\n said she."
    assert bodies(read(tmp_path, text))[-1][-1].endswith("to-night,” said she.")


def test_wrapped_chinese_is_joined_without_spaces(tmp_path):
    told = ["".join(text.split("\n")) for _, text in RIVER]
    lines = (f"第{n}章\n" + textwrap.fill(f"　　{text}", 20, drop_whitespace=False) for n, text in enumerate(told, 1))
    assert bodies(read(tmp_path, "\n".join(lines))) == [(text,) for text in told]


@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_book_with_no_headings_is_cut_into_even_parts(tmp_path, gap):
    text = gap.join(PARAGRAPHS[0] * 110)
    book = read(tmp_path, text)
    assert [chapter.title for chapter in book.chapters] == ["Part 1", "Part 2", "Part 3"]
    assert " ".join(sum(bodies(book), ())) == " ".join(text.split())


def test_an_epub_is_read_in_the_order_of_its_spine(tmp_path):
    chapters = [
        f"<h2>{title}</h2>" + "".join(f"<p>{each.replace('was', '<i>was</i>')}</p>" for each in text.split("\n\n"))
        for title, text in FERRY
    ]
    book = read_manuscript(
        epub(tmp_path / "b.epub", ["<nav><li>The Heir</li></nav><h1>Copyright</h1><p>Mine.</p>", *chapters])
    )
    assert (book.title, book.chapters[2].title, bodies(book)) == ("The Ferry", "The Heir", PARAGRAPHS)


@pytest.mark.parametrize("heading", ["<h1>{}</h1>", "<p class='title'>{}</p>", "<img alt='{}'/>"])
def test_a_publishers_epub_gives_its_chapters_and_nothing_else(tmp_path, heading):
    documents = [
        ("Cover", "<img src='cover.jpg'/>"),
        ("", "<h1>The Ferry</h1><p>Ann Author</p>"),
        ("Copyright", "<p>All rights reserved.</p>"),
        ("For Jo", "<section epub:type='dedication'><p>For Jo, who waited.</p></section>"),
        ("", "<h1>Contents</h1>"),
        *(
            (title, heading.format(title) + "<h3>* * *</h3>".join(f"<p>{each}</p>" for each in paragraphs))
            for (title, _), paragraphs in zip(FERRY, PARAGRAPHS, strict=True)
        ),
        ("Acknowledgments", "<p>Thanks to Sally.</p>"),
    ]
    links = (f'<li><a href="../text/part%20{n}.xhtml">{name}</a></li>' for n, (name, _) in enumerate(documents) if name)
    nav = {"OPS/nav/toc.xhtml": f"<nav epub:type='toc'><ol>{''.join(links)}</ol></nav>"}
    book = read_manuscript(epub(tmp_path / "b.epub", [body for _, body in documents], nav))
    assert ([each.title for each in book.chapters], bodies(book)) == ([title for title, _ in FERRY], PARAGRAPHS)


def test_a_raised_ordinal_is_kept_and_a_notes_mark_is_not(tmp_path):
    book = read_manuscript(epub(tmp_path / "b.epub", ["<p>It was the 3<sup>rd</sup> day.<sup><a>1</a></sup></p>"]))
    assert bodies(book) == [("It was the 3rd day.",)]


def test_a_story_under_no_heading_of_its_own_is_not_lost_with_the_contents(tmp_path):
    story = sum(PARAGRAPHS, ())
    book = read(tmp_path, "\n\n".join(["# The Ferry", "Ann Author", "# Contents", *story]))
    assert bodies(book)[-1] == story


def test_what_follows_the_story_is_left_out(tmp_path):
    assert bodies(read(tmp_path, english() + "\nAbout the Author\n\nAnn lives in Leeds.")) == bodies(
        read(tmp_path, english())
    )
    assert bodies(read(tmp_path, chinese() + "后记\n感谢编辑。"))[-1] == (RIVER[-1][1],)


def test_a_locked_epub_says_so(tmp_path):
    lock = {"META-INF/encryption.xml": '<e><CipherReference URI="OPS/text/part%200.xhtml"/></e>'}
    with pytest.raises(LanternkeeperError, match="DRM"):
        read_manuscript(epub(tmp_path / "b.epub", ["x"], lock))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.epub", b"", "empty"),
        ("a.txt", b" \n\n", "empty"),
        ("a.txt", random.Random(1).randbytes(5000), "binary"),
        ("a.txt", b"\xff\xfe" + random.Random(2).randbytes(5000), "binary"),
        ("a.txt", bytes(5000), "binary"),
        ("a.txt", b"%PDF-1.4 and so on", "binary"),
        ("a.epub", b"PK\3\4 cut off", "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_book_is_refused_with_its_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(LanternkeeperError, match=cause):
        read_manuscript(tmp_path / name)
