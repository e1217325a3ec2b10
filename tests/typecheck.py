"""Runs mypy on the source. It can't follow `package-dir`, so it is shown the folders under their installed names."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

root = Path(__file__).parent.parent
mirror = root / ".typecheck" / "lanternkeeper"
shutil.rmtree(mirror, ignore_errors=True)
mirror.mkdir(parents=True)
for folder in tomllib.loads((root / "pyproject.toml").read_text())["tool"]["setuptools"]["package-dir"].values():
    try:
        (mirror / folder).symlink_to(root / folder, target_is_directory=True)
    except OSError:  # Windows allows links only in developer mode.
        shutil.copytree(root / folder, mirror / folder)
sys.exit(subprocess.call([sys.executable, "-m", "mypy"], cwd=root))
