"""Wheels written on the spot, in a folder that is the only place where pip looks."""

import os

import pytest

from tests.support.made_games import write_zip


class Index:
    def __init__(self, folder):
        self.folder = folder

    def add(self, name, version, files, needs=(), tag="py3-none-any"):
        info = f"{name}-{version}.dist-info"
        fields = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {n}" for n in needs)]
        about = {
            f"{info}/METADATA": "\n".join(["Metadata-Version: 2.1", *fields, ""]),
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
            f"{info}/LICENSE": f"The licence of {name}",
            f"{info}/RECORD": "",
        }
        return write_zip(self.folder / f"{name}-{version}-{tag}.whl", files | about)


@pytest.fixture
def index(tmp_path, monkeypatch):
    (folder := tmp_path / "wheels").mkdir()
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())
    return Index(folder)
