"""A retelling as a lore folder: Markdown pages with front matter. They say what the writer knows, and spoil nothing."""

import yaml

from lanternkeeper.ingest.echo.retelling import Retelling
from lanternkeeper.ingest.echo.vocabulary import phrases


def _page(name: str, type: str, paragraphs: list[str], **more: str) -> tuple[str, str]:
    matter = yaml.safe_dump({"name": name, "type": type, **more}, allow_unicode=True, sort_keys=False)
    return f"{name}.md", f"---\n{matter}---\n\n# {name}\n\n" + "\n\n".join(filter(None, paragraphs)) + "\n"


def pages(told: Retelling) -> dict[str, str]:
    """The text of each file, by its name."""
    anchors, words = told.anchors, phrases(told.language, "lore")
    town, *places = anchors.places
    within = words["part_of"].format(title=told.title)
    names = [*(figure.name for figure in anchors.people), *anchors.places, *anchors.things, *anchors.factions]
    turns = "\n".join(f"{n}. {text}" for n, text in enumerate(anchors.turning_points, 1))
    links = "\n".join(f"- [[{name}]]" for name in names)
    return dict(
        [
            _page(told.title, "event", [told.premise, anchors.stakes, turns, links]),
            *(
                _page(each.name, "person", [each.motive, within], role=each.role, motive=each.motive)
                for each in anchors.people
            ),
            _page(town, "place", [within]),
            *(_page(name, "place", [words["place_in"].format(town=town), within]) for name in places),
            *(_page(name, "thing", [words["thing"], within]) for name in anchors.things),
            *(_page(name, "faction", [words["faction"], within]) for name in anchors.factions),
        ]
    )
