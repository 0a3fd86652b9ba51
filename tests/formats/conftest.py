import shutil

import pytest

from tests.formats.samples import V1, restore
from tests.released.running import environment


@pytest.fixture(autouse=True)
def _samples(tmp_path, monkeypatch):
    """Run each test in a copy of the samples, whose `home` is the data folder."""
    shutil.copytree(V1, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for name, value in environment(tmp_path).items():
        monkeypatch.setenv(name, value)
    restore("playtests.sql", "home/playtests.db")
