from html.parser import HTMLParser

from lanternkeeper.app.sheet_page import render
from lanternkeeper.engine.heroes import maker
from lanternkeeper.engine.heroes.summary import summary
from lanternkeeper.engine.language import language


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.texts.append(data)


def test_the_page_holds_every_row_of_every_sheet_and_nothing_from_outside():
    heroes = [maker("5e").ready_made(5)[3], maker("d100").ready_made(0)[3]]
    party = [summary(hero, ["rope"], language("en")) for hero in heroes]
    html = render("Low Water", party)
    page = Page(html)
    cells = {cell for sheet in party for section in sheet.sections for row in section.rows for cell in row if cell}
    assert cells | {"Low Water", *(hero.name for hero in heroes)} <= set(page.texts)
    assert page.tags.count("article") == 2
    assert page.attributes == {"charset", "name", "content", "class"} and "url(" not in html


def test_outside_text_stays_text():
    odd = '<script>"Wren" & co</script>'
    hero = maker("d100").ready_made(0)[0].model_copy(update={"name": odd, "role": odd, "about": odd, "scars": [odd]})
    page = Page(render(odd + "\x1b[2J", [summary(hero, [odd], language("en"))]))
    assert "script" not in page.tags
    assert page.texts.count(odd) == 7
