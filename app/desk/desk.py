"""An open desk: a setting, its drafts and archive, and a model. The commands and the screen are thin callers of it."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.desk import ways
from lanternkeeper.app.desk.archive import Archive, Record
from lanternkeeper.app.desk.builtins import Workplace
from lanternkeeper.app.desk.drafts import Drafts
from lanternkeeper.app.desk.manifests import Skill, text_in
from lanternkeeper.app.desk.run import Listener, Run, StoppedError
from lanternkeeper.app.desk.setting import Setting
from lanternkeeper.app.desk.toolbox import Servers, Toolbox
from lanternkeeper.app.desk.words import language_of_text, word
from lanternkeeper.app.desk.writer import Writer
from lanternkeeper.app.settings import load_settings
from lanternkeeper.app.understanding import Embedders
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.language import clean
from lanternkeeper.engine.ports import Message

LONGEST_INPUT = 500_000


@dataclass
class Talk:
    """A skill with its inputs. A dialogue keeps what has been said, and can be run again with a reply."""

    name: str
    skill: Skill
    inputs: dict[str, str]
    messages: list[Message] = field(default_factory=list)

    @classmethod
    def begin(cls, name: str, skill: Skill, given: Mapping[str, str]) -> "Talk":
        known = [each.name for each in skill.inputs]
        if unknown := [each for each in given if each not in known]:
            raise LanternkeeperError(word("no_input", name=unknown[0], known=", ".join(known)))
        inputs = {}
        for each in skill.inputs:
            text, label = clean(given.get(each.name, "")).rstrip(), text_in(each.label, spoken()) or each.name
            if not text and each.default is None:
                raise LanternkeeperError(word("input_missing", name=each.name, label=label))
            if len(text) > LONGEST_INPUT:
                raise LanternkeeperError(word("input_too_long", label=label, most=LONGEST_INPUT))
            inputs[each.name] = text or each.default or ""
        return cls(name, skill, inputs)


class Desk:
    """Several skills may run at once, each on a thread of its own."""

    def __init__(self, folder: Path, model: str | None, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._embedders = Embedders(load_settings().embeddings)
        self.setting = Setting(folder, self._embedders, warn)
        self.drafts = Drafts(self.setting.folder, self.setting.store)
        self.archive = Archive(self.setting.store)
        self.writer = Writer(model, warn)

    def run(self, talk: Talk, listener: Listener, reply: str = "") -> Record:
        """Whatever was shown is archived, even if the run then fails or is stopped. Raises LanternkeeperError."""
        skill, language = talk.skill, language_of_text(next(iter(talk.inputs.values())))
        record = Record(skill=talk.name, inputs={"reply": clean(reply)} if talk.messages else talk.inputs)

        def progress(_: str, done: int, total: int) -> None:
            if listener.cancelled():
                raise StoppedError
            listener.progress(word("indexing"), done, total)

        place = Workplace(self.setting, self.drafts, progress)
        try:
            needs = "capable" if skill.each_step and skill.each_step.needs == "capable" else skill.needs
            if skill.run != "pipeline" and (lack := self.writer.lack(needs, language)):
                raise LanternkeeperError(word("cannot_run", title=text_in(skill.title, spoken()), lack=lack))
            with closing(Servers(listener.cancelled)) as servers:
                toolbox = Toolbox(talk.name, skill.tools, place, servers, listener.confirm)
                run = Run(skill, record, language, place, toolbox, self.writer, listener, dict(talk.inputs))
                if skill.run == "dialogue":
                    talk.messages = ways.dialogue(run, talk.messages, clean(reply))
                else:
                    {"loop": ways.loop, "plan": ways.plan, "pipeline": ways.pipeline}[skill.run](run)
                if skill.check:
                    ways.check(run)
        except (StoppedError, LanternkeeperError) as error:
            fault = word("model_failed", fault=str(error).rstrip(".")) if isinstance(error, ModelError) else str(error)
            record.notes.append(word("was_stopped") if listener.cancelled() else fault)
            if not listener.cancelled():
                raise LanternkeeperError(fault) from None
        finally:
            self._keep(record)
        return record

    def _keep(self, record: Record) -> None:
        try:
            if record.text:
                self.archive.keep(record)
        except OSError as error:
            self._warn(word("not_archived", fault=error))

    def close(self) -> None:
        self.writer.close()
        self._embedders.close()
        self.setting.close()
