"""Schemathesis in all its phases, which takes too long for the suite: python -m tests.benchmarks.fuzzing"""

import sys
import tempfile
from pathlib import Path

from tests import doors

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        done = doors.fuzz(Path(folder), *(sys.argv[1:] or ["--max-examples", "25"]))
    print(done.stdout, done.stderr)
    sys.exit(done.returncode)
