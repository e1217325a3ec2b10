"""The arguments of the commands that work at the author's desk."""

from argparse import ArgumentParser

from lanternkeeper.app.arguments.base import Commands


def add(commands: Commands) -> None:
    group = commands.group("desk", "writing help that keeps to your own setting")

    def on_a_setting(name: str, run: str, about: str, has_model: bool = False) -> ArgumentParser:
        made = group.add(name, f"desk.{run}", about)
        made.add_argument("--setting", metavar="DIR", required=name != "open", help="a folder of Markdown pages")
        if has_model:
            made.add_argument("--model", metavar="M", help="none, a catalogue name, a .gguf file or a server's URL")
        return made

    on_a_setting("open", "open_screen", "open the desk's screen", True)
    on_a_setting("ask", "ask", "answer each line of standard input from the setting, and cite its pages", True)
    run = on_a_setting("run", "run", "run a skill, such as check, proofread, brainstorm, outline or import", True)
    run.add_argument("skill")
    first = run.add_mutually_exclusive_group()
    first.add_argument("--text", help="its first input (default: standard input)")
    first.add_argument("--file", help="a text file that holds its first input")
    run.add_argument("--input", action="append", default=[], metavar="NAME=TEXT", help="any of its inputs")
    run.add_argument("--yes", action="store_true", help="let MCP tools that may write run unasked")
    group.add("skills", "desk.skills", "list the skills, and check their manifests")
    tools = group.add("tools", "desk.tools", "list the tools that a skill can be allowed")
    tools.add_argument("--refresh", action="store_true", help="ask each MCP server again")
    on_a_setting("drafts", "drafts", "show each draft's difference from its page")
    promote = on_a_setting("promote", "promote", "show drafts, and write those that you say yes to into the setting")
    promote.add_argument("pages", nargs="*", metavar="PAGE", help="the drafts' paths (default: all)")
    promote.add_argument("--yes", action="store_true", help="say yes to each")
    on_a_setting("discard", "discard", "delete drafts").add_argument("pages", nargs="+", metavar="PAGE")
    on_a_setting("archive", "archive", "list past results, or show one").add_argument("id", nargs="?")
