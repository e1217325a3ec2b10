"""The wiki's index, and its log of what each chapter added."""

from lanternkeeper.engine.novel import KINDS
from lanternkeeper.engine.novel.markup import chapter_id, escaped, link
from lanternkeeper.ingest.novel.articles import LENGTHS, Article, Writer, shortened
from lanternkeeper.ingest.novel.entities import Entity

DESCRIBED = 25
"""How many pages of each kind the index gives a line of their own."""


def index_of(title: str, writer: Writer, articles: dict[Entity, Article]) -> str:
    last = max(writer.titles)
    blocks = [f"# {escaped(title)}", writer.say("index_about", chapters=last, pages=len(articles))]
    for kind in KINDS:
        own = [entity for entity in articles if entity.kind == kind]
        own.sort(
            key=lambda each: (each.first_chapter, each.scene) if kind == "event" else (-writer.story.counts[each], ())
        )
        described = own if kind == "event" else own[:DESCRIBED]
        if own:
            blocks += [
                f"## {writer.say(kind)}",
                "\n".join(_line(writer, entity, articles[entity]) for entity in described),
            ]
        if rest := own[len(described) :]:
            blocks.append(writer.say("minor", names=writer.links(rest, last)))
    chapters = "\n".join(f"- {link(chapter_id(number), name)}" for number, name in writer.titles.items())
    return "\n\n".join([*blocks, f"## {writer.say('all_chapters')}", chapters, link("log", writer.say("log"))])


def _line(writer: Writer, entity: Entity, article: Article) -> str:
    """With its other names that are no mere forms of its own, and the start of its summary."""
    own = entity.names[0].text
    others = [escaped(name.text) for name in entity.names if not set(name.text.split()) & set(own.split())][:4]
    since = link(chapter_id(entity.first_chapter), writer.say("cited", number=entity.first_chapter))
    said = shortened(str(article.matter.get("summary", "")), LENGTHS[writer.story.language][1] // 2)
    named = " · ".join(filter(None, [link(writer.ids[entity], own), writer.say("comma").join(others), since]))
    return f"- {named}  \n  {escaped(said)}".rstrip()


def log_of(writer: Writer) -> str:
    story = writer.story
    lines: dict[int, list[str]] = {chapter: [] for chapter in writer.titles}
    new: dict[int, list[Entity]] = {}
    for entity in sorted(writer.ids, key=lambda each: (KINDS.index(each.kind), -story.counts[each])):
        new.setdefault(entity.first_chapter, []).append(entity)
        for name in (name for name in entity.names if name.known > entity.first_chapter):
            before = entity.name_at(name.known - 1)
            page, other = link(writer.ids[entity], before), escaped(name.text)
            if entity.revealed and name is entity.names[0]:
                lines.setdefault(name.known, []).append(writer.say("log_revealed", page=page, name=other))
            elif not any(
                name.text in each.text for each in entity.names if each is not name and each.known <= name.known
            ):
                lines.setdefault(name.known, []).append(writer.say("log_alias", page=page, name=other))
        if entity in story.deaths:
            chapter = story.text[story.deaths[entity]].chapter
            lines[chapter].append(writer.say("log_death", page=writer.link(entity, chapter)))
    blocks = [f"# {writer.say('log')}", writer.say("log_about")]
    for chapter in writer.titles:
        first = [writer.say("log_new", names=writer.links(new[chapter], chapter))] if chapter in new else []
        blocks += filter(None, [writer.heading(chapter), "\n".join(f"- {line}" for line in first + lines[chapter])])
    return "\n\n".join(blocks)
