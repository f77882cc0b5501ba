"""The translations that ship. docs/developers/contributing.md says how to bring them up to date."""

import re
import shutil
from xml.etree import ElementTree

import pytest

from launcher.system.folders import RESOURCES
from tests.support.pseudo_locale import SOURCES, run_tool

SHIPPED = sorted((RESOURCES / "translations").glob("cavoke_*.ts"))
each_language = pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def placeholders(text):
    return sorted(re.findall(r"%L?[\dn]|\{.*?\}", text))


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    path = tmp_path_factory.mktemp("texts") / "texts.ts"
    run_tool("lupdate", "-extensions", "py,qml", *SOURCES, "-ts", path)
    return set(messages(path))


def test_spanish_and_chinese_ship():
    assert {"cavoke_es", "cavoke_zh"} <= {path.stem for path in SHIPPED}


@each_language
def test_it_has_every_text_and_no_other(path, texts):
    assert set(messages(path)) == texts
    assert "<location" not in path.read_text(encoding="utf-8")


@each_language
def test_each_text_is_translated_and_keeps_its_placeholders(path):
    for (_, source), translation in messages(path).items():
        assert "type" not in translation.attrib, source
        for form in translation.findall("numerusform") or [translation]:
            assert form.text, source
            assert placeholders(form.text) == placeholders(source), source


@each_language
def test_what_the_launcher_reads_is_made_from_it(path, tmp_path):
    shutil.copy(path, tmp_path)
    run_tool("lrelease", path.name, folder=tmp_path)
    compiled = path.with_suffix(".qm")
    assert compiled.read_bytes() == (tmp_path / compiled.name).read_bytes()
