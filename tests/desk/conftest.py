import shutil
from contextlib import closing

import pytest

from lanternkeeper.app.desk.desk import Desk
from tests.desk.helpers import SETTINGS


@pytest.fixture
def setting(tmp_path):
    return shutil.copytree(SETTINGS / "saltmarch", tmp_path / "saltmarch")


@pytest.fixture
def desk(setting):
    warnings = []
    with closing(Desk(setting, "none", warnings.append)) as opened:
        opened.warnings = warnings
        yield opened
