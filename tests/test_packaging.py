import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDERS = ("app", "assets", "engine", "ingest", "models", "saves")


def test_the_wheel_is_whole_and_plays_from_any_folder(tmp_path, mill_pdf):
    source = tmp_path / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "*.egg-info"))
    wanted = {f"lanternkeeper/{p.relative_to(source).as_posix()}" for f in FOLDERS for p in (source / f).rglob("*.*")}
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, source], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == wanted
        wheel.extractall(tmp_path / "site")
    # -S leaves out the editable install, so only the wheel's own files can be found.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", "-m", "lanternkeeper.app", "play", mill_pdf, "--json"]
    opening = subprocess.check_output(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": path}, input=b"")
    assert json.loads(opening)["state"]["scene"] == "Tansy Cross"
