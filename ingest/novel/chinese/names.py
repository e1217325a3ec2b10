"""The names in a Chinese novel. The way that the book uses a word decides whether it is one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lanternkeeper.engine.language import HAN
from lanternkeeper.ingest.novel.chinese.forms import (
    is_pet_form,
    is_styled,
    pet_forms,
    short_forms,
    spouses,
    styled,
    with_surnames,
)
from lanternkeeper.ingest.novel.chinese.persons import (
    is_named_once,
    is_person,
    is_presentable,
    is_titled_person,
    is_whole,
)
from lanternkeeper.ingest.novel.chinese.things import is_phrase, kind_of
from lanternkeeper.ingest.novel.chinese.usage import Survey
from lanternkeeper.ingest.novel.chinese.words import (
    is_clean,
    is_office,
    is_role,
    stem_of,
    surname_of,
    title_of,
)
from lanternkeeper.ingest.novel.entities import Spot
from lanternkeeper.ingest.novel.text import Sentence
from lanternkeeper.ingest.novel.vocabulary import listed, patterns


@dataclass
class Found:
    people: set[str]
    others: dict[str, str]
    """Each with its kind."""
    spelled: dict[str, list[Spot]]
    """The people whose surname and given name the book states, and where."""


def names_in(text: Sequence[Sentence]) -> Found:
    spelled: dict[str, list[Spot]] = {}
    cued = {cue: set[str]() for cue in ("called", "presented", "christenings", "hailings", "dotted_names")}
    for number, sentence in enumerate(text):
        for found in (found for each in patterns("zh", "full_names") for found in each.finditer(sentence.text)):
            if is_clean(found["given"] * 2) and not is_role(found["given"]):
                spelled.setdefault(found["surname"] + found["given"], []).append(Spot(number, *found.span()))
        for cue, names in cued.items():
            names.update(found["name"] for each in patterns("zh", cue) for found in each.finditer(sentence.text))
    survey = Survey(text)
    usage = survey.usage(survey.proposed | cued["called"])
    others = {name: kind for name, used in usage.items() if (kind := kind_of(name, used))}
    people = {name for name, used in usage.items() if title_of(name) and is_titled_person(name, used)}
    families = set(map(surname_of, people)) - listed("zh", "weak_surnames")
    people |= {
        name
        for name, used in usage.items()
        if name not in others and not title_of(name) and is_person(name, used, name in cued["called"], families)
    }
    people |= set(spelled)
    people = {name for name in people if name in spelled or is_whole(name, people, usage)}
    people |= {name for name in cued["presented"] - others.keys() if is_presentable(name, people)}
    people |= {name for name in cued["christenings"] if is_clean(name) and not is_role(name)}
    people |= {name for name in survey.nouns if people.isdisjoint((name[:-1], name[1:])) and is_named_once(name, usage)}
    people |= styled(people, usage, survey)
    people |= {name for name, used in usage.items() if stem_of(name) in people and is_styled(name, used, people)}
    people |= spouses(people, usage, text) | pet_forms(people, usage, survey)
    people |= with_surnames(people, text) | cued["dotted_names"]
    people |= short_forms(people, cued["christenings"], text)
    people |= {name for name in cued["hailings"] if is_pet_form(name, people)}
    others = {name: kind for name, kind in others.items() if not is_phrase(name, people, others, usage)}
    people = {name for name in people if name not in listed("zh", "roles")}
    people |= {
        name for name, used in usage.items() if is_office(name) and used.speaks > 2 and used.heads * 5 > used.count
    }
    titles = Counter(each for sentence in text for each in re.findall(f"《([{HAN}]{{2,10}})》", sentence.text))
    others |= {title: "item" for title, count in titles.items() if count > 2}
    return Found(people, {name: kind for name, kind in others.items() if name not in people}, spelled)
