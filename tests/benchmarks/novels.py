"""How well and how fast novels are imported with no language model.

python -m tests.benchmarks.novels FOLDER [--tenfold]

FOLDER holds NAME.txt files, each with a NAME.gold.json. The thirty most mentioned character pages are printed, to be
read. `--tenfold` also times ten copies of each book, with other names in each, so that the cast grows with the text.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from lanternkeeper.saves.vault import read_novel
from tests.novels import broken_links, score

GIVEN = "琨琰璋瑾璜琮琬璧瑁"


def measured(file, vault):
    """The memory is the peak of the command and its children together."""
    command = [sys.executable, "-m", "lanternkeeper.app", "novel", "import", file, "--vault", vault]
    started, peak, spent = time.monotonic(), 0, {}
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
            spent |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
        time.sleep(0.1)
    assert process.returncode == 0
    return f"{time.monotonic() - started:.1f} s wall, {sum(spent.values()):.1f} s CPU, {peak / 1e9:.2f} GB"


def tenfold(text, novel):
    names = {name.text.split()[-1] for page in novel.pages.values() if page.type != "event" for name in page.names}
    pattern = re.compile(
        "|".join(map(re.escape, sorted((each for each in names if not each.islower()), key=len)[::-1]))
    )
    if novel.language == "zh":
        return text + "".join(pattern.sub(lambda name, mark=mark: name[0][:-1] + mark, text) for mark in GIVEN)
    return text + "".join(pattern.sub(rf"\g<0>{mark}on", text) for mark in "bdfgklmrt")


def main(folder, *flags):
    for gold in sorted(Path(folder).glob("*.gold.json")):
        file, key = gold.with_name(gold.name.replace(".gold.json", ".txt")), json.loads(gold.read_bytes())
        with tempfile.TemporaryDirectory() as scratch:
            vault = Path(scratch, "vault")
            cost, novel, characters = measured(file, vault), read_novel(vault), key["characters"]
            people, aliases = score(novel.pages.values(), characters)
            print(f"{file.name}: {len(novel.chapters)}/{key['chapters']} chapters, {cost}")
            print(f"  characters {people}/{len(characters)}", end=", ")
            print(f"aliases {aliases}/{sum(len(each['aliases']) for each in characters)}", end=", ")
            print(f"broken links {len(broken_links(vault))}")
            print("  " + ", ".join([page.name for page in novel.pages.values() if page.type == "character"][:30]))
            if "--tenfold" in flags:
                long = Path(scratch, "long.txt")
                long.write_text(tenfold(file.read_text(encoding="utf-8"), novel), encoding="utf-8")
                print(f"  ten times the text: {measured(long, Path(scratch, 'long'))}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
