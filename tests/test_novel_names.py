"""Whose each name is, and what the pages say of them. Every passage is invented."""

import pytest

from lanternkeeper.app import novels
from lanternkeeper.engine.novel import Chapter
from lanternkeeper.ingest.novel.chinese.cast import chinese_cast
from lanternkeeper.ingest.novel.english.cast import english_cast
from lanternkeeper.ingest.novel.text import sentences_of
from lanternkeeper.saves.vault import read_novel
from tests.novels import NoTagger, broken_links, english, write


def cast(*chapters):
    """Each person's names, with the chapter from which each is known."""
    language = "en" if chapters[0][:2].strip("“").isascii() else "zh"
    text = sentences_of([Chapter(n, "", tuple(each.split("\n"))) for n, each in enumerate(chapters, 1)], language)
    found = english_cast(text, lambda _, samples: [""] * len(samples)) if language == "en" else chinese_cast(text)
    return [{name.text: name.known for name in each.names} for each in found.entities if each.kind == "character"]


def assert_people(text, *people):
    """Each string has one person's names, and no two of them share a page."""
    pages = cast(text)
    homes = [[page for page in pages if set(names.split("/")) <= page.keys()] for names in people]
    assert all(homes), pages
    assert len({id(home[0]) for home in homes}) == len(people), pages


TALK = "韩烈道：“走罢。”沈岳道：“不忙。”韩烈见沈岳不动，只得坐下。沈岳对韩烈说了一回。"


@pytest.mark.parametrize(
    ("told", "names"),
    [
        ("为头的唤做“铁算盘”韩烈。", "韩烈/铁算盘"),
        ("那人正是穿云虎韩烈。众人都怕穿云虎韩烈。", "韩烈/穿云虎"),
        ("韩烈生得黑，满村人都叫他做黑铁塔。", "韩烈/黑铁塔"),
        ("韩烈道：“江湖上都叫小弟做过山风。”", "韩烈/过山风"),
        ("沈岳道：“你莫是绰号唤做夜游神的？”韩烈道：“正是。”", "韩烈/夜游神"),
        ("原来韩烈是本州提辖。韩提辖道：“吃酒去。”", "韩烈/韩提辖"),
        ("来的是平阳侯韩烈。", "韩烈/平阳侯"),
        ("长老与韩烈剃了发，赐名慧通。慧通道：“多谢。”韩慧通便在寺里住下。众僧见韩慧通，都叫慧通吃斋。", "韩烈/慧通"),
        ("沈岳道∶“子明，你先行。”韩烈道∶“好。”沈岳道∶“子明小心。”韩烈道∶“省得。”", "韩烈/子明"),
    ],
)
def test_a_chinese_nickname_rank_or_new_name_goes_to_its_bearer(told, names):
    assert_people(TALK + told, names, "沈岳")


def test_an_honorific_goes_to_its_holder_and_a_self_style_shows_one_speaker():
    assert_people(
        "山中有个神仙，唤做青霞祖师。那青霞祖师端坐台上。祖师道：“你是何人？”袁通道：“我老袁特来求道。”"
        "祖师笑道：“且住下。”袁通道：“老袁省得。”众人见袁通伶俐，都与袁通相好。祖师道：“去罢。”"
        "猿王道：“我老袁去也！”土地道：“那里去？”猿王道：“老袁回山去。”",
        "青霞祖师/祖师",
        "袁通/猿王",
    )


def test_a_households_pet_names_go_by_sex():
    assert_people(
        "沈玉堂道：“天晚了。”顾玉娥道：“还早呢。”沈玉堂见顾玉娥不走，便对顾玉娥笑。顾玉娥向沈玉堂招手。"
        "玉堂道：“顾妹妹，走罢。”玉娥道：“就来。”丫头道：“玉二爷来了，快请玉二爷坐。”婆子道：“玉姑娘呢？快请玉姑娘。”",
        "沈玉堂/玉堂/玉二爷",
        "顾玉娥/玉娥/顾妹妹/玉姑娘",
    )


def test_a_pet_name_finds_its_only_bearer_in_another_chapter():
    first = "顾秋燕道：“来迟了。”众人见顾秋燕进来，都对顾秋燕笑。婆子道：“你只叫他‘燕辣子’就是了。”"
    later = "燕姐道：“请坐。”众人见燕姐高兴，都向燕姐道喜。燕姐笑道：“罢了。”"
    assert_people(first + "天晚了。" * 40 + later, "顾秋燕/燕辣子/燕姐")


def test_modern_and_foreign_names():
    assert_people(
        "陈小萌搬进了巷子。陈国栋扛着箱子，看着陈小萌。\n“萌萌，把伞打好。”陈国栋说。\n“知道啦。”陈小萌说。\n"
        "“老陈，回来了？”安娜·伊万诺娃问。\n陈国栋点点头。安娜把伞递给小萌。安娜说：“进来吧。”小萌对安娜笑了。",
        "陈小萌/小萌/萌萌",
        "陈国栋/老陈",
        "安娜·伊万诺娃/安娜",
    )


def test_a_child_is_not_the_brother_who_is_named_before_her():
    assert_people(
        "沈岳道：“走罢。”众人见沈岳去了。沈岳还有一妹，比沈岳小两岁，乳名秀云。秀云道：“哥哥慢走。”沈岳对秀云点头。秀云道：“去罢。”",
        "沈岳",
        "秀云",
    )


def test_a_speaker_who_names_his_father_keeps_his_own_pet_name():
    assert_people(
        TALK + "韩烈道：“我父姓韩名守义，我小名叫做石头。”沈岳道：“韩守义是条好汉，谁不敬韩守义！”",
        "韩烈/石头",
        "韩守义",
    )


def test_brothers_of_one_title_are_told_apart_by_their_places():
    assert_people(
        "娄三老爷道：“请。”船家应了。又过了一程，天色已晚。" * 2
        + "船家道：“娄四老爷在此，快见娄四老爷。”娄四老爷点头。",
        "娄三老爷",
        "娄四老爷",
    )


def test_hearing_of_someone_makes_no_person_called_wen():
    pages = cast(
        TALK + "韩烈闻言大喜。沈岳闻言，便道：“我闻将军善射。”众人闻言，都道：“久闻将军大名。”韩烈见闻言，大笑。" * 3
    )
    assert not [name for page in pages for name in page if "闻" in name]


def test_a_speech_ends_at_a_straight_quotation_mark():
    text = sentences_of([Chapter(1, "", ('韩烈道：“走罢！"沈岳起身．众人都散了．',))], "zh")[1:]
    assert [bool(each.speech) for each in text] == [True, False, False]


def test_a_described_stranger_is_unmasked_only_in_that_chapter():
    pages = cast(
        TALK + "黑衣人道：“站住。”韩烈见黑衣人拦路。黑衣人笑道：“留下买路钱。”",
        "黑衣人摘下面罩，竟是沈岳。",
    )
    [page] = [each for each in pages if "沈岳" in each]
    assert sorted((page["沈岳"], page["黑衣人"])) == [1, 2]


@pytest.mark.parametrize(
    ("text", "people"),
    [
        (
            "Mr. Abel Finch opened the shop. Mr. Abel Finch said nothing. " * 4 + "Mr. Finch smiled at Ruth. " * 6,
            ["Abel Finch/Mr. Abel Finch/Mr. Finch"],
        ),
        (
            "George Finch came in. Mr. Finch took his son's arm, and George sighed. “Go,” said Mr. Finch. "
            "“No,” said George.",
            ["George Finch/George", "Mr. Finch"],
        ),
        (
            "“Sit,” said Mrs. Tom Finch. “Yes,” said Tom Finch. Then Mrs. Tom smiled, and Tom smiled. "
            "“Eat,” said Mrs. Tom. Tom nodded.",
            ["Tom Finch/Tom", "Mrs. Tom Finch/Mrs. Tom"],
        ),
        (
            "“Row,” said the Vole. “Why, Voley?” said the Heron. " * 3 + "The Vole looked at the Heron.",
            ["Vole/the Vole/Voley", "Heron/the Heron"],
        ),
        (
            "Then Barnaby Quill came. “Well?” said Barn. “Well?” said Ruth. Ruth looked at Barn. Barnaby smiled.",
            ["Barnaby Quill/Barnaby/Barn", "Ruth"],
        ),
        (
            "Mr. Giles Thorne rode in. “Late,” said Squire Thorne. " + "Giles smiled. " * 6 + "Squire Thorne sat down.",
            ["Giles Thorne/Giles", "Squire Thorne"],
        ),
        (
            "“Good night,” said Edith. Edith went up. " * 3
            + "It rained. " * 40
            + "“Sit,” said Lady Edith. Then Lady Edith Crane rang the bell. Lady Edith frowned.",
            ["Edith", "Lady Edith Crane/Lady Edith"],
        ),
        ("Dr. Pole rode up. " * 2 + "“Rest,” said the doctor. " * 5, ["Dr. Pole/the doctor"]),
        ("“A room,” said the stranger. " * 5, ["The stranger"]),
        (
            "“No,” said the Tall Man. “Yes,” said the Very Young Man. " * 3,
            ["Tall Man/the Tall Man", "Very Young Man"],
        ),
    ],
)
def test_english_names(text, people):
    assert_people(text, *people)


@pytest.fixture
def wiki(tmp_path, monkeypatch):
    def imported(*chapters):
        monkeypatch.setattr(novels, "Tagger", NoTagger)
        vault = novels.import_novel(write(tmp_path / "book.txt", english(chapters)), tmp_path / "vault")
        assert not broken_links(vault)
        return read_novel(vault)

    return imported


def test_a_summary_says_who_someone_is_and_waits_for_its_chapter(wiki):
    novel = wiki(
        ("One", "“Good day,” said Mr. Crane. “Good day,” said Miss Ashby. Mr. Crane bowed to Miss Ashby."),
        ("Two", "Mr. Crane, a retired solicitor, walked home. Miss Ashby sighed. She was a tall, shy schoolmistress."),
    )
    assert novel.page("Mr. Crane").summary == "A retired solicitor."
    assert novel.page("Miss Ashby").summary == "A tall, shy schoolmistress."
    assert "solicitor" not in str(novel.upto(1).page("Mr. Crane"))


def test_a_wife_is_not_given_her_husbands_trade(wiki):
    told = "At the gate Mrs. Ruth Crane stood and waited for the carrier to come up the long hill. Mrs. Crane sighed."
    later = "“She married an artist named Crane,” said Miss Ashby."
    page = wiki(("One", told), ("Two", "It rained."), ("Three", "It snowed."), ("Four", later)).page("Mrs. Crane")
    assert "Crane" in page.aliases
    assert "An artist" not in page.summary


def test_chapters_incidents_and_things_have_pages(wiki):
    calm = "Mr. Crane walked by the river with Miss Ashby, and Miss Ashby said little. " * 12
    novel = wiki(
        ("The Flood", f"{calm}\n\nSuddenly the bank burst, and Miss Ashby screamed.\n\n{calm}"),
        ("Later", "At noon Mr. Crane was arrested. " + "He held the silver key. " * 4),
    )
    assert "the bank burst" in novel.page("The Flood").summary
    assert novel.page("Arrest of Mr. Crane").first_chapter == novel.page("The silver key").first_chapter == 2


def test_a_death_that_is_told_of_a_role_is_nobodys(wiki):
    told = "Dr. Pole rode up. " * 3 + "“Rest,” said the doctor. " * 5 + "The play ended with the doctor's death."
    assert wiki(("One", told)).page("Dr. Pole").death_chapter is None
