"""The commands that work at the author's desk."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from lanternkeeper.app.catalogue import spoken
from lanternkeeper.app.desk import manifests, servers
from lanternkeeper.app.desk.archive import Record
from lanternkeeper.app.desk.asking import LONGEST_QUESTION
from lanternkeeper.app.desk.desk import Desk, Talk
from lanternkeeper.app.desk.drafts import Draft
from lanternkeeper.app.desk.manifests import text_in
from lanternkeeper.app.desk.run import Listener
from lanternkeeper.app.desk.toolbox import Servers, built_in_tools
from lanternkeeper.app.desk.words import word
from lanternkeeper.app.output import Meter, answer, emit, warn
from lanternkeeper.app.roles import never
from lanternkeeper.app.settings import NONE
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.language import clean
from lanternkeeper.ingest.reading.decoding import decode, read_text


def _desk(arguments: Namespace) -> closing[Desk]:
    return closing(Desk(Path(arguments.setting), getattr(arguments, "model", NONE), lambda text: warn(clean(text))))


def _can_ask(arguments: Namespace) -> bool:
    return not arguments.json and sys.stdin.isatty()


def _says_yes(question: str) -> bool:
    print(f"{question} {word('yes_or_no')} ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in word.entry("yeses")


def _fields(record: Record) -> dict[str, object]:
    return record.model_dump(exclude={"version"})


def _perform(desk: Desk, talk: Talk, arguments: Namespace, reply: str = "") -> Record:
    """In the readable form, the result is printed as it comes."""
    listener = Listener(
        text=lambda piece: None if arguments.json else print(piece, end="", flush=True),
        progress=Meter(),
        confirm=lambda question: getattr(arguments, "yes", False) or (_can_ask(arguments) and _says_yes(question)),
    )
    record = desk.run(talk, listener, reply)
    if not arguments.json:
        print(f"\n{record.footer}".rstrip() + "\n", flush=True)
    for note in record.notes:
        warn(note)
    return record


def ask(arguments: Namespace) -> int:
    skill = manifests.load("ask")
    with _desk(arguments) as desk:
        for line in sys.stdin:
            found = Record(skill="ask", inputs={})
            if question := clean(line)[:LONGEST_QUESTION].strip():
                found = _perform(desk, Talk.begin("ask", skill, {skill.inputs[0].name: question}), arguments)
            if arguments.json:
                emit({"text": found.text, "sources": found.sources})
    return 0


def _inputs(arguments: Namespace, skill: manifests.Skill) -> dict[str, str]:
    if wrong := [each for each in arguments.input if "=" not in each]:
        raise LanternkeeperError(word("not_a_pair", text=wrong[0][:40]))
    given, first = dict(each.split("=", 1) for each in arguments.input), skill.inputs[0]
    if arguments.file:
        given[first.name] = read_text(Path(arguments.file).expanduser())
    elif arguments.text is not None:
        given[first.name] = arguments.text
    elif first.name not in given and first.default is None:
        if _can_ask(arguments):
            warn(word(f"type_{first.kind}", label=text_in(first.label, spoken()) or first.name))
        is_line = first.kind == "line"
        given[first.name] = sys.stdin.readline() if is_line else decode(sys.stdin.buffer.read(), word("standard_input"))
    return given


def run(arguments: Namespace) -> int:
    skill = manifests.load(arguments.skill)
    with _desk(arguments) as desk:
        talk = Talk.begin(arguments.skill.lower(), skill, _inputs(arguments, skill))
        reply: str | None = ""
        while reply is not None:
            record = _perform(desk, talk, arguments, reply)
            if arguments.json:
                emit(_fields(record))
            elif record.drafts:
                warn(word("how_to_promote"))
            if skill.run == "dialogue" and _can_ask(arguments):
                warn(word("type_reply"))
            reply = next(filter(None, map(str.strip, sys.stdin)), None) if skill.run == "dialogue" else None
    return 0


def skills(arguments: Namespace) -> int:
    found, faults = manifests.load_all()
    for name, skill in found.items():
        title, about = text_in(skill.title, spoken()), text_in(skill.about, spoken())
        inputs = [each.name for each in skill.inputs]
        facts = {"name": name, "title": title, "about": about, "run": skill.run, "inputs": inputs, "tools": skill.tools}
        answer(arguments, facts, f"{name} ({', '.join(inputs)}): {about or title}")
    if not arguments.json:
        print(word("own_skills", path=manifests.folder()))
    if faults:
        raise LanternkeeperError("\n".join(faults))
    servers.configured()
    return 0


def tools(arguments: Namespace) -> int:
    with closing(Servers(never)) as running:
        theirs = [tool for name in servers.configured() for tool in running.tools(name, arguments.refresh)]
    for each in built_in_tools() + theirs:
        readable = clean(f"{each.name}({', '.join(each.parameters.get('properties', ()))}): {each.about}")
        answer(arguments, each.model_dump(exclude={"only_reads"}), readable)
    return 0


def _shown(draft: Draft) -> str:
    return f"{draft.path}: {word(draft.state)}\n{draft.diff}\n"


def _named(desk: Desk, paths: list[str]) -> list[Draft]:
    found = {each.path: each for each in desk.drafts.all()}
    if unknown := [each for each in paths if each not in found]:
        raise LanternkeeperError(word("no_draft", path=unknown[0], known=", ".join(found) or word("none")))
    if not found:
        warn(word("no_drafts"))
    return [found[path] for path in dict.fromkeys(paths or found)]


def drafts(arguments: Namespace) -> int:
    with _desk(arguments) as desk:
        for each in _named(desk, []):
            facts = {
                "path": each.path,
                "file": str(desk.drafts.folder / each.path),
                "state": each.state,
                "diff": each.diff,
            }
            answer(arguments, facts, _shown(each))
    return 0


def promote(arguments: Namespace) -> int:
    with _desk(arguments) as desk:
        chosen = _named(desk, arguments.pages)
        if chosen and not arguments.yes and not _can_ask(arguments):
            raise LanternkeeperError(word("needs_yes"))
        if arguments.yes and (stale := [each.path for each in chosen if each.is_stale]):
            raise LanternkeeperError(word("stale_unseen", path=stale[0]))
        for each in chosen:
            if arguments.yes or _says_yes(_shown(each) + word("promote_it", path=each.path)):
                desk.drafts.promote(each)
                answer(arguments, {"path": each.path}, word("promoted", path=each.path))
    return 0


def discard(arguments: Namespace) -> int:
    with _desk(arguments) as desk:
        for each in _named(desk, arguments.pages):
            desk.drafts.discard(each.path)
            answer(arguments, {"path": each.path}, word("discarded", path=each.path))
    return 0


def archive(arguments: Namespace) -> int:
    with _desk(arguments) as desk:
        for each in [desk.archive.get(arguments.id)] if arguments.id else desk.archive.latest(warn):
            whole = "\n".join(filter(None, (each.text, each.footer, *each.notes)))
            answer(
                arguments, _fields(each), clean(whole if arguments.id else f"{each.id}  {each.skill}: {each.subject}")
            )
    return 0


def open_screen(arguments: Namespace) -> int:
    from lanternkeeper.app.desk.application import DeskApp

    if arguments.json or not sys.stdout.isatty():
        raise LanternkeeperError(word("needs_terminal"))
    if arguments.setting:
        with _desk(arguments):  # What is wrong with the command line is said before the screen is taken over.
            pass
    app = DeskApp(Path(arguments.setting) if arguments.setting else None, arguments.model)
    app.run()
    return app.return_code or 0
