"""The four ways in which a skill runs."""

import json
import re
from collections.abc import Sequence

from pydantic import JsonValue

from lanternkeeper import assets
from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.desk.builtins import CHECK, SEARCH, Result
from lanternkeeper.app.desk.checking import NEW_NAME
from lanternkeeper.app.desk.findings import listed, numbered_sentences
from lanternkeeper.app.desk.manifests import Prompting, Step, text_in
from lanternkeeper.app.desk.proofreading import corrections
from lanternkeeper.app.desk.run import Run
from lanternkeeper.app.desk.support import is_supported
from lanternkeeper.app.desk.words import say, word
from lanternkeeper.engine.errors import LanternkeeperError, ModelError
from lanternkeeper.engine.language import sentences
from lanternkeeper.engine.ports import Message

FINISH = "answer"
LONGEST_RESULT = 2_000
"""Characters of a tool's result that the model is given."""
LONGEST_TALK = 7_000
"""Bytes of a dialogue that the model is given."""
LONGEST_SENTENCE = 400
_PLANNED = re.compile(r"^[\s*#]*(?:(?:\w+ )?\d+[.):、：]|第.{1,3}[、：:]|[-•])[\s*]*(.{3,})", re.MULTILINE)


def _asking(run: Run, key: str, **values: object) -> str:
    return str(assets.load(f"language/{run.language}/desk/prompts")[key]).format_map(values)


def dialogue(run: Run, earlier: Sequence[Message], reply: str) -> list[Message]:
    """Returns the talk so far. As it grows, the oldest replies are dropped and the opening is kept."""
    chat = list(earlier)
    if chat:
        notes = run.call(SEARCH, {"query": reply}).text.split("\n") if SEARCH in run.skill.tools else []
        new = "\n".join(line for line in notes[:3] if not any(line in each.text for each in chat))
        chat.append(Message("user", _asking(run, "reply", notes=new, reply=reply) if new else reply))
        kept = bool(run.skill.system) + 2 * len(run.skill.examples) + 1
        while len(chat) > kept + 2 and sum(len(each.text.encode()) for each in chat) > LONGEST_TALK:
            del chat[kept : kept + 2]
    else:
        chat = run.chat(run.skill)
    return [*chat, Message("assistant", run.write(run.skill, chat))]


def _with_tools(run: Run, part: Prompting, chat: list[Message]) -> None:
    """The model picks a tool and then its arguments, as a small one can't do both at once."""
    tools = {name: run.toolbox.tools[name] for name in run.skill.chosen_tools}
    menu = "\n".join(
        f"- {name}({', '.join(each.parameters.get('properties', ()))}): {each.about[:300]}"
        for name, each in tools.items()
    )
    task = "\n\n".join(each.text for each in chat if each.role == "system" or each is chat[-1])
    results: dict[str, str] = {}
    for _ in range(run.skill.max_steps if tools else 0):
        run.go_on()
        run.listener.status(word("choosing", model=run.writer.name))
        so_far = _asking(run, "so_far", tools=menu, task=task, results="".join(results.values()))
        choice = {"type": "object", "properties": {"tool": {"enum": [*tools, FINISH]}}, "required": ["tool"]}
        chosen = run.writer.fill(so_far + _asking(run, "choose", finish=FINISH), choice, run.listener.cancelled) or {}
        if (name := str(chosen.get("tool", FINISH))) == FINISH:
            break
        arguments = chosen.get("arguments")
        if name in tools and not isinstance(arguments, dict):
            schema = tools[name].parameters
            asked = _asking(run, "arguments", name=name, schema=json.dumps(schema, ensure_ascii=False)[:LONGEST_RESULT])
            try:
                arguments = run.writer.fill(so_far + asked, schema, run.listener.cancelled)
            except ModelError:  # Not every server's schema can be made a grammar.
                arguments = run.writer.fill(so_far + asked, {"type": "object"}, run.listener.cancelled)
        arguments = arguments if isinstance(arguments, dict) else {}
        if (call := f"{name[:80]}({json.dumps(arguments, ensure_ascii=False)[:300]})") in results:
            break
        try:
            outcome = run.call(name, arguments).text[:LONGEST_RESULT]
        except LanternkeeperError as error:
            outcome = str(error)
            run.record.notes.append(outcome)
        results[call] = f"{call} → {outcome}\n"
        run.paragraph(" ".join(results[call].split())[:400])
    else:
        run.record.notes += [word("out_of_steps", count=run.skill.max_steps)] * bool(tools)
    if results:
        chat[-1] = Message("user", _asking(run, "conclude", task=chat[-1].text, results="".join(results.values())))
        run.paragraph()
    run.write(part, chat)


def loop(run: Run) -> None:
    _with_tools(run, run.skill, run.chat(run.skill))


def plan(run: Run) -> None:
    assert run.skill.each_step
    written = run.write(run.skill, run.chat(run.skill))
    steps = [each.replace("**", "").strip() for each in _PLANNED.findall(written)][: run.skill.max_steps]
    if not steps:
        raise ModelError(word("no_plan"))
    whole = "\n".join(f"{n}. {step}" for n, step in enumerate(steps, 1))
    for n, step in enumerate(steps, 1):
        run.paragraph(f"## {n}. {step}\n")
        _with_tools(run, run.skill.each_step, run.chat(run.skill.each_step, step, step=step, plan=whole))


def _filled(run: Run, value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return {key: _filled(run, each) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(run, each) for each in value]
    return run.filled(value) if isinstance(value, str) else value


def _supported(run: Run, step: Step, before: Result) -> str:
    if not before.evidence:
        return ""
    canon, is_capable = run.place.setting.now(), run.writer.is_capable()
    written = sentences(re.sub(r"\s*\[\d\]", "", run.write(step, run.chat(step), is_shown=False)))
    kept = [each for each in written if is_supported(each, before.evidence, canon, is_capable)]
    is_quoted = len(kept) == 1 and kept[0] in before.text and len(before.evidence) == 1
    return "" if is_quoted else " ".join(kept)


def _corrections(run: Run, step: Step) -> str:
    """Sentence by sentence through the first input. Each is shown as it is found, as a long draft takes a while."""
    said: list[str] = []
    for line, sentence in numbered_sentences(next(iter(run.record.inputs.values()))):
        if len(sentence) > LONGEST_SENTENCE or len(sentence.encode()) < 15 or sentence[0] in "#|":
            continue
        corrected = run.write(step, run.chat(step, sentence, sentence=sentence), is_shown=False)
        for each in corrections(line, sentence, corrected):
            edited = each.quote.split()[-1]
            if not any(
                old.line == line and edited in old.quote.split() and old.quote in sentence
                for old in run.record.findings
            ):
                run.record.findings.append(each)
                if step.show and not said:
                    run.paragraph(text_in(step.heading, run.language))
                said.append(listed([each], run.language))
                run.show(f"\n{said[-1]}" * step.show)
    return "\n".join(said)


def _prompted(run: Run, step: Step, before: Result) -> str:
    heading = text_in(step.heading, run.language)
    if lack := run.writer.lack(step.needs, run.language):
        skipped = word("skipped") if step.if_skipped is None else text_in(step.if_skipped, spoken())
        run.record.notes += [f"{skipped} {lack}"] * bool(skipped)
        return ""
    if step.keep == "corrections":
        return _corrections(run, step)
    if step.keep == "supported":
        if (text := _supported(run, step, before)) and step.show:
            run.paragraph(f"{heading} {text}".strip())
        return text
    chat = run.chat(step)
    if step.show:
        run.paragraph(heading + "\n" * bool(heading))
    return run.write(step, chat, step.show)


def pipeline(run: Run) -> None:
    """A step that the model can't do is passed over, with any that need its result."""
    result, missing = Result(""), set[str]()
    for step in run.skill.steps:
        if any(f"{{{name}}}" in str([step.arguments, step.prompt]) for name in missing):
            text = ""
        elif step.tool:
            result = run.call(step.tool, {key: _filled(run, each) for key, each in step.arguments.items()})
            text = result.text
            if step.show:
                run.paragraph("\n".join(filter(None, (text_in(step.heading, run.language), text))))
        else:
            try:
                text = _prompted(run, step, result)
            except ModelError as error:
                run.go_on()
                text = ""
                run.record.notes.append(word("model_failed", fault=str(error).rstrip(".")))
        if step.name:
            run.values[step.name] = text
            missing |= {step.name} if not text and not step.tool else set()


def check(run: Run) -> None:
    """Hold what the model wrote against the setting."""
    findings = run.call(CHECK, {"text": run.record.text}, cite=False).findings
    new = [each.quote for each in findings if each.kind == NEW_NAME]
    lines = [f"- {each.message}" for each in findings if each.kind != NEW_NAME]
    lines += [say(run.language, "invented", names=say(run.language, "comma").join(new))] * bool(new)
    if lines:
        run.paragraph("\n".join([say(run.language, "checked"), *dict.fromkeys(lines)]))
