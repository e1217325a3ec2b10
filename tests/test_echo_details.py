"""Finding and replacing personal details. Every story here is invented."""

import io

import pytest

from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.ingest.echo.draft import Draft
from lanternkeeper.ingest.echo.secrecy import discreetly
from lanternkeeper.ingest.echo.story import read_file, read_stream, story_of
from tests.benchmarks.echo_stories import cases, unmasked


def draft(text, **more):
    return Draft(story_of(text), 1, **more)


def found(text, **more):
    return [(detail.kind, *detail.forms) for detail in draft(text, **more).details]


@pytest.mark.parametrize("case", cases("tuning"), ids=lambda case: case.conflict)
def test_planted_details_are_replaced(case):
    assert unmasked(case, draft(case.text).masked.text) == []


@pytest.mark.parametrize(
    ("text", "kind", "form"),
    [
        ("ring me on +1 (202) 555-0143 today", "phone", "+1 (202) 555-0143"),
        ("我的电话是１９９００００１２３４别打", "phone", "19900001234"),
        ("write to jo dot lind at example dot com now", "email", "jo dot lind at example dot com"),
        ("发邮件到a.b@example.cn就行", "email", "a.b@example.cn"),
        ("see example.org/my/page for more", "link", "example.org/my/page"),
        ("he posts as @night_owl77 these days", "handle", "@night_owl77"),
        ("we lived at 88 birch road for years", "address", "88 birch road"),
        ("我住在文三路138号2单元501室很久", "address", "文三路138号2单元501室"),
        ("the case is DP-48213-X they said", "number", "DP-48213-X"),
        ("then my boss anjali rao shouted", "person", "anjali rao"),
        ("she works at Keystone Lettings now", "organisation", "Keystone Lettings"),
        ("发小马骁找我借钱", "person", "马骁"),
        ("业务员小吴哄了他很久", "person", "小吴"),
        ("我家的猫汤圆跑了出去", "person", "汤圆"),
        ("it was done by Doyle & Sons Roofing", "organisation", "Doyle & Sons Roofing"),
        ("后来祁总又来了", "person", "祁总"),
    ],
)
def test_each_kind_is_told_apart(text, kind, form):
    assert found(text) == [(kind, form)]


@pytest.mark.parametrize(
    "text",
    [
        "I hope they will pay the bill in May. It was $4,000 for 12 weeks of work, 2019-2021, and I was FURIOUS.",
        "Yesterday my landlord paid half. Honestly, I didn't expect it on a Monday.",
        "我很高兴，马上就把方案交给了公司，于是周末去医院看了阿姨，花了1500000元。",
    ],
)
def test_everyday_words_and_sums_stay(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "My client Dana Whitlock lied. DANA's lawyer and the Whitlocks rang, and then whitlock left.",
        "My client Dana\nWhit\u200block lied. Then Dana left, and Whitlock's dog. So did dana.",
        "客户王建国说谎。王总不认账，建国走了，老王也不接电话。",
    ],
)
def test_every_way_of_writing_a_name_gets_one_stand_in(text):
    made = draft(text)
    assert len(made.details) == 1
    assert made.masked.text.count(made.details[0].stand_in) == 4


def test_a_name_that_is_a_word_is_replaced_only_as_a_name():
    made = draft("My brother Will said that he will come. Will did not.")
    name = made.details[0].stand_in
    assert made.masked.text == f"My brother {name} said that he will come. {name} did not."


def test_given_names_and_places_are_replaced_and_absent_ones_counted():
    made = draft("then biscuit met me by the old mill", names=["Biscuit", "Nobody Here"], places=["old mill"])
    assert [detail.kind for detail in made.details] == ["person", "place"]
    assert "biscuit" not in made.masked.text and "mill" not in made.masked.text
    assert made.absent == 1


def test_a_stand_in_is_never_a_name_from_the_story():
    for seed in range(20):
        told = Draft(story_of("My client Tamsin Pellam and her friend Quill Crake lied."), seed).retelling()
        assert not any(name in repr(told) for name in ("Tamsin", "Pellam", "Quill", "Crake"))


def test_no_repr_shows_the_story():
    made = draft("My client Dana Whitlock lied.")
    assert "Dana" not in repr([made, made.story, made.details, made.masked, made.plot, made.names])


def test_an_unforeseen_failure_does_not_quote_the_story():
    with pytest.raises(LanternkeeperError, match="KeyError in test_echo_details") as caught:
        discreetly(lambda: {}["Dana"])
    assert "Dana" not in str(caught.value) and caught.value.__context__ is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_stories_are_read_as_people_save_them(encoding):
    story = read_stream(io.BytesIO("客户王建\r\n国拖欠尾款，我催了很多次。\r\n\r\n他不接电话。".encode(encoding)))
    assert (story.text, story.language) == ("客户王建国拖欠尾款，我催了很多次。\n他不接电话。", "zh")


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "empty"),
        (b"Dana lied. " * 3000, "too long"),
        (b"%PDF-1.7 Dana", "PDF"),
        (bytes(range(256)) * 4, "not text"),
        ("Дана не заплатила мне за работу".encode(), "English or Chinese"),
        (None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_without_naming_or_quoting_it(tmp_path, data, fault):
    path = tmp_path / "Dana.txt"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(LanternkeeperError, match=fault) as caught:
        read_file(path)
    assert "Dana" not in str(caught.value)


def test_a_word_document_is_read_and_a_broken_one_is_not_named(tmp_path):
    import docx

    document = docx.Document()
    document.add_paragraph("My client never paid.")
    document.save(path := tmp_path / "Dana.docx")
    assert read_file(path).text == "My client never paid."
    path.write_bytes(b"broken")
    with pytest.raises(LanternkeeperError, match="The story") as caught:
        read_file(path)
    assert "Dana" not in str(caught.value)
