"""Which Python runs a game's script."""

import os
import sys

from launcher.rules.external import program
from tests.support.systems import not_on_windows


def script(path, text):
    path.parent.mkdir(parents=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@not_on_windows("The stubs here are shell scripts.")
def test_a_stub_that_only_offers_to_install_python_is_passed_over(tmp_path, monkeypatch):
    stub = script(tmp_path / "WindowsApps" / "python3", "echo Install it from the Store; exit 49")
    real = script(tmp_path / "bin" / "python3", "")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", os.pathsep.join([str(stub.parent), str(real.parent)]))
    assert program.find_interpreter("python3") == real
    monkeypatch.setenv("PATH", str(stub.parent))
    monkeypatch.setattr(program, "_HOMEBREW", ())
    assert program.find_interpreter("python3") is None


@not_on_windows("The interpreter here is a shell script.")
def test_an_app_on_macos_finds_homebrews_interpreters(tmp_path, monkeypatch):
    node = script(tmp_path / "homebrew" / "node", "")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(program, "_HOMEBREW", (str(node.parent),))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert program.find_interpreter("node") == node
