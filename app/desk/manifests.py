"""Skills' manifests: those that come with the game, and the author's own, which take their place by name."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from lanternkeeper import assets
from lanternkeeper.app.desk import servers, stored
from lanternkeeper.app.desk.builtins import BUILT_IN, CHECK, SEARCH
from lanternkeeper.app.desk.setting import desk_folder
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.folders import yaml_files
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import FALLBACK, clean, one_line
from lanternkeeper.ingest.reading.decoding import read_text

LARGEST = 1024 * 1024
BLANK = re.compile(r"\{([^\W\d]\w*)\}")
SETTING = "setting"
"""The blank that code fills with what the setting says about the inputs."""
Name = Annotated[str, Field(pattern=r"^[^\W\d]\w*$", max_length=40)]
Needs = Literal["any", "capable"]


def _by_language(value: object) -> object:
    if isinstance(value, dict):
        return {code: clean(text) if isinstance(text, str) else text for code, text in value.items()}
    if isinstance(value, str | int | float):
        return {FALLBACK: clean(str(value))} if str(value).strip() else {}
    raise ValueError(word("not_text"))


Text = Annotated[dict[Literal["en", "zh"], str], BeforeValidator(_by_language)]
"""One text, or one for each language."""


def text_in(text: dict[Any, str], language: str) -> str:
    return (text.get(language) or next(iter(text.values()), "")).strip()


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, frozen=True)


class Input(_Strict):
    name: Name
    label: Text = {}
    kind: Literal["line", "text"] = "line"
    default: str | None = None
    """An input with none is required."""


class Example(_Strict):
    user: Text
    assistant: Text


class Prompting(_Strict):
    prompt: Text = {}
    system: Text = {}
    examples: list[Example] = []
    needs: Needs = "any"
    max_tokens: int = Field(default=400, ge=8, le=2000)
    temperature: float = Field(default=0.7, ge=0, le=2)


class Step(Prompting):
    tool: str = ""
    arguments: dict[str, JsonValue] = Field(default={}, alias="with")
    name: Name | None = Field(default=None, alias="as")
    show: bool = True
    heading: Text = {}
    keep: Literal["all", "supported", "corrections"] = "all"
    if_skipped: Text | None = None


class Skill(Prompting):
    version: int = Field(default=1, ge=1, le=stored.VERSION)
    title: Text = Field(min_length=1)
    about: Text = {}
    run: Literal["dialogue", "loop", "plan", "pipeline"]
    inputs: list[Input] = Field(min_length=1, max_length=8)
    tools: list[str] = []
    check: bool = False
    max_steps: int = Field(default=5, ge=1, le=20)
    each_step: Prompting | None = None
    steps: list[Step] = []

    @property
    def chosen_tools(self) -> list[str]:
        """Those among which the model chooses. In a plan, code does the searching and checking."""
        return [each for each in self.tools if self.run == "loop" or each not in (SEARCH, CHECK)]

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for field, fault in self._faults():
            raise ValueError(f"{field}: {fault}")
        return self

    def _faults(self) -> Iterator[tuple[str, str]]:
        names = [each.name for each in self.inputs]
        for n, name in enumerate(names):
            if name in (*names[:n], SETTING, "step", "plan", "sentence"):
                yield f"inputs.{n}.name", word("name_taken", name=name)
        for n, tool in enumerate(self.tools):
            if tool not in BUILT_IN and "." not in tool.strip("."):
                yield f"tools.{n}", word("no_such_tool", name=tool, known=", ".join(BUILT_IN))
        for field, way in (("steps", "pipeline"), ("each_step", "plan")):
            if bool(getattr(self, field)) != (self.run == way):
                yield field, word("needed_by" if self.run == way else "only_for", way=way)
        if self.check and CHECK not in self.tools:
            yield "check", word("not_allowed", name=CHECK)
        if self.run == "pipeline":
            yield from ((each, word("in_steps")) for each in Prompting.model_fields if each in self.model_fields_set)
            yield from self._step_faults(names)
            return
        yield from self._prompt_faults("", self, names)
        if self.each_step:
            yield from self._prompt_faults("each_step.", self.each_step, [*names, "step", "plan"])
        if self.run == "loop" and not self.tools:
            yield "tools", word("needed_by", way="loop")
        if self.run == "dialogue" and self.chosen_tools:
            yield "tools", word("dialogue_tools", name=self.chosen_tools[0])

    def _step_faults(self, names: list[str]) -> Iterator[tuple[str, str]]:
        for n, step in enumerate(self.steps):
            if bool(step.tool) == bool(step.prompt):
                yield f"steps.{n}", word("tool_or_prompt")
            elif step.prompt:
                yield from self._prompt_faults(f"steps.{n}.", step, names + ["sentence"] * (step.keep == "corrections"))
            elif step.tool not in self.tools:
                yield f"steps.{n}.tool", word("not_allowed", name=step.tool)
            elif step.tool in BUILT_IN and set(step.arguments) != set(BUILT_IN[step.tool].arguments):
                yield f"steps.{n}.with", word("takes", name=step.tool, names=", ".join(BUILT_IN[step.tool].arguments))
            yield from self._blank_faults(f"steps.{n}.with", str(step.arguments), names)
            names = [*names, *filter(None, [step.name])]

    def _prompt_faults(self, where: str, part: Prompting, names: list[str]) -> Iterator[tuple[str, str]]:
        if not part.prompt:
            yield f"{where}prompt", word("needed_by", way=self.run)
        for field in ("prompt", "system"):
            text = " ".join(getattr(part, field).values())
            if f"{{{SETTING}}}" in text and SEARCH not in self.tools:
                yield where + field, word("not_allowed", name=SEARCH)
            yield from self._blank_faults(where + field, text, [*names, SETTING])

    def _blank_faults(self, field: str, text: str, names: list[str]) -> Iterator[tuple[str, str]]:
        unknown = (name for name in BLANK.findall(text) if name not in names)
        return ((field, word("no_such_blank", name=name, known=", ".join(names))) for name in unknown)


class _Loader(yaml.SafeLoader):
    """YAML would let a second `tools:` silently replace the first."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [str(key.value) for key, _ in node.value]
        for n, key in enumerate(keys):
            if key in keys[:n]:
                raise yaml.MarkedYAMLError(problem=word("twice", name=key), problem_mark=node.value[n][0].start_mark)
        return super().construct_mapping(node, deep)


def folder() -> Path:
    return desk_folder() / "skills"


def own_files() -> dict[str, Path]:
    return yaml_files(folder())


def names() -> list[str]:
    return list(dict.fromkeys([*assets.names("skills"), *own_files()]))


def load(name: str) -> Skill:
    """Raises LanternkeeperError, which names the field that is wrong."""
    path = own_files().get(name.lower())
    if not path:
        if name.lower() not in names():
            raise LanternkeeperError(word("no_skill", name=name, known=", ".join(names())))
        return Skill.model_validate(assets.load(f"skills/{name.lower()}"))
    try:
        fields = yaml.load(read_text(path, LARGEST), _Loader)
    except (OSError, yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        fault = (
            word("at_line", line=mark.line + 1, fault=getattr(error, "problem", "")) if mark else one_line(str(error))
        )
        raise LanternkeeperError(word("unreadable", path=path, fault=fault)) from None
    skill = stored.validated(Skill, fields, path)
    for n, tool in enumerate(skill.tools):
        if tool not in BUILT_IN and (server := tool.partition(".")[0]) not in servers.configured():
            fault = word("no_server", name=server, path=servers.config_file())
            raise LanternkeeperError(word("wrong", path=path, fault=f"tools.{n}: {fault}"))
    return skill


def load_all() -> tuple[dict[str, Skill], list[str]]:
    """Those that are right, and the faults of the others."""
    skills, faults = {}, []
    for name in names():
        try:
            skills[name] = load(name)
        except LanternkeeperError as error:
            faults.append(str(error))
    return skills, list(dict.fromkeys(faults))
