"""A model's prose for a forged adventure. It sees one scene and the theme, never a secret, and changes only words."""

import json
import re
from dataclasses import dataclass

from lanternkeeper.engine.adventure import Adventure, Scene
from lanternkeeper.engine.errors import ModelError
from lanternkeeper.engine.language import HAN, language, one_line, sentences, tokens
from lanternkeeper.engine.ports import Counsel, Progress
from lanternkeeper.ingest.forge.draft import identified
from lanternkeeper.ingest.forge.tables import fill, table

LONGEST = {True: 600, False: 140}
"""In characters, for a whole description and for one added sentence."""
SHORTEST = 12
ENDS = tuple(".!。！")


@dataclass(frozen=True)
class Written:
    adventure: Adventure
    kept: int
    """How many scenes have the model's words."""
    fault: str = ""


def write(adventure: Adventure, theme: str, counsel: Counsel, is_capable: bool, progress: Progress) -> Written:
    """A capable model rewrites each description. A small one can't keep facts, so it only adds a sound or a smell."""
    adventure, kept, fault = adventure.model_copy(deep=True), 0, ""
    words = table(adventure.language, "story")["prose"]
    # llama.cpp can't make a grammar of a long limit, so a whole description is measured only afterwards.
    limits = {"type": "string"} if is_capable else {"type": "string", "maxLength": LONGEST[False]}
    schema = {"type": "object", "properties": {"text": limits}, "required": ["text"], "additionalProperties": False}
    for done, scene in enumerate(adventure.scenes, 1):
        progress("writing", done, len(adventure.scenes))
        keep = [thing.name for thing in adventure.things if thing.at == scene.id and thing.name in scene.text]
        values = {"theme": one_line(theme) or adventure.scenes[0].name, "place": scene.name, "text": scene.text}
        values["sense"] = words["senses"][done % len(words["senses"])]
        prompt = fill(words["rewrite" if is_capable else "add"], values | {"keep": ", ".join(keep) or "-"})
        try:
            text = _text(counsel.answer(prompt, schema))
        except ModelError as error:
            fault = str(error).rstrip(".")
            break
        if _is_sound(text, adventure, scene, theme, is_capable) and (
            not is_capable or all(each in text for each in keep)
        ):
            scene.text = text if is_capable else language(adventure.language).words["joiner"].join([scene.text, text])
            kept += 1
    return Written(identified(adventure, adventure.id.rpartition("-")[0]), kept, fault)


def _text(answer: str) -> str:
    try:
        text = json.loads(answer)["text"]
    except (ValueError, KeyError, TypeError):
        return ""
    return one_line(text) if isinstance(text, str) else ""


def _is_sound(text: str, adventure: Adventure, scene: Scene, theme: str, is_whole: bool) -> bool:
    """Whole sentences in the right language, with no speech, figures, new names, or people put into them."""
    words, given = table(adventure.language, "story")["prose"], f"{scene.name} {scene.text} {theme}"
    names = {name for part in sentences(text) for name in re.findall(r"(?<=\s)[A-Z][a-z]+", part)}
    new = set(tokens(text)) - set(tokens(given) if is_whole else ())
    keywords = language(adventure.language).keywords
    own, earlier = set(keywords(text)), [scene.text, *(sentences(other.text)[-1] for other in adventure.scenes)]
    is_fresh = all(len(own - set(keywords(each))) * 2 > len(own) for each in earlier)
    return (
        SHORTEST <= len(text) <= LONGEST[is_whole]
        and text.endswith(ENDS)
        and bool(re.search(f"[{HAN}]", text)) == (adventure.language == "zh")
        and not re.search(r"""[\d"“”「」{}<>\[\]*#]""", text)
        and all(name in given for name in names)
        and not new & set(words["banned"].lower().split()) - set(words["allowed"].split() if is_whole else ())
        and not any(text in other.text for other in adventure.scenes)
        and (is_whole or (is_fresh and len(sentences(text)) == 1))
    )
