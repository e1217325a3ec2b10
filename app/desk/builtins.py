"""The tools that the desk itself has. None needs a model, and none can write outside the drafts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import groupby

from lanternkeeper.app.desk import asking, checking, proofreading, splitting
from lanternkeeper.app.desk.articles import Statement
from lanternkeeper.app.desk.drafts import Drafts
from lanternkeeper.app.desk.findings import Finding, listed
from lanternkeeper.app.desk.setting import Setting
from lanternkeeper.app.desk.words import language_of_text, say, word
from lanternkeeper.engine.errors import LanternkeeperError
from lanternkeeper.engine.ports import Progress

SEARCH, CHECK = "search_setting", "check_draft"
ROOM = 1_100
"""The bytes of the setting that a prompt is given. Two cores read that in about seven seconds."""


@dataclass(frozen=True)
class Result:
    text: str
    sources: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    drafts: list[str] = field(default_factory=list)
    evidence: list[Statement] = field(default_factory=list)
    """The sentences that answer a question, if code is sure that they do."""


@dataclass(frozen=True)
class Workplace:
    setting: Setting
    drafts: Drafts
    progress: Progress


def search_setting(place: Workplace, query: str) -> Result:
    found = asking.gather(place.setting, query, ROOM, place.progress)
    pages = [list(group) for _, group in groupby(found, lambda each: each.page.path)]
    lines = (f"- {page[0].page.title}: {asking.joined(page)}" for page in pages)
    return Result("\n".join(lines), [page[0].page.path for page in pages])


def ask_setting(place: Workplace, question: str) -> Result:
    answer = asking.ask(place.setting, question, place.progress)
    return Result(answer.text, answer.sources, evidence=answer.quoted if answer.is_sure else [])


def read_page(place: Workplace, page: str) -> Result:
    for path, article in place.setting.now().articles.items():
        if page.strip().lower() in map(str.lower, (path, article.page.title, *article.page.aliases)):
            return Result("\n".join(part for passage in article.passages for part in passage.parts), [path])
    raise LanternkeeperError(word("no_page", name=page[:100]))


def _reported(findings: list[Finding], text: str, when_none: str) -> Result:
    language = language_of_text(text)
    is_clear = all(each.kind == checking.NEW_NAME for each in findings)
    report = "\n".join(filter(None, (say(language, when_none) * is_clear, listed(findings, language))))
    return Result(report, list(dict.fromkeys(each.source for each in findings if each.source)), findings)


def check_draft(place: Workplace, text: str) -> Result:
    return _reported(checking.check(text, place.setting.now()), text, "agrees")


def proofread(place: Workplace, text: str) -> Result:
    return _reported(proofreading.proofread(text, place.setting.now().names), text, "no_slips")


def draft_pages(place: Workplace, text: str) -> Result:
    canon, language = place.setting.now(), language_of_text(text)
    written: dict[str, str] = {}
    parts, bare = splitting.split(text, canon)
    with place.drafts.lock:
        for path, part in parts:
            draft = place.drafts.get(path)
            if (page := splitting.page_with(draft.new, part)) != draft.old:
                place.drafts.write(path, page)
                written[path] = say(language, "draft_added" if draft.old else "draft_new", path=path)
    lines = [say(language, "drafted"), *written.values()] if written else []
    lines += [say(language, "bare_titles", titles=say(language, "comma").join(bare))] if bare else []
    lines = lines or [say(language, "nothing_new")]
    clashes = [each for each in checking.check(text, canon) if each.kind != checking.NEW_NAME]
    lines += ["", say(language, "clashes"), listed(clashes, language)] if clashes else []
    return Result("\n".join(lines), findings=clashes, drafts=list(written))


def write_draft(place: Workplace, path: str, text: str) -> Result:
    place.drafts.write(path, text.rstrip("\n") + "\n")
    return Result(say(language_of_text(text), "draft_written", path=path), drafts=[path])


@dataclass(frozen=True)
class BuiltIn:
    call: Callable[..., Result]
    arguments: tuple[str, ...]
    """Each is text, and is required."""


BUILT_IN = {
    SEARCH: BuiltIn(search_setting, ("query",)),
    "ask_setting": BuiltIn(ask_setting, ("question",)),
    "read_page": BuiltIn(read_page, ("page",)),
    CHECK: BuiltIn(check_draft, ("text",)),
    "proofread": BuiltIn(proofread, ("text",)),
    "draft_pages": BuiltIn(draft_pages, ("text",)),
    "write_draft": BuiltIn(write_draft, ("path", "text")),
}
