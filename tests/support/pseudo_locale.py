"""A made-up language, built from the sources with Qt's own tools: "Play" becomes "‹Plaay›"."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

CODE = "de"
OPEN, CLOSE = "‹", "›"
SOURCES = ("launcher", "resources/qml")
_ROOT = Path(__file__).parents[2]


def stretched(text):
    """About a third longer, as German or Russian would be."""
    longer = re.sub(r"\{.*?\}|([aeiou])", lambda found: found[0] + (found[1] or ""), text)
    return f"{OPEN}{longer}{CLOSE}"


def build(folder, sources=SOURCES):
    """Runs the two commands that the manual gives translators. Returns the path of the `.qm`."""
    source = folder / f"cavoke_{CODE}.ts"
    run_tool("lupdate", "-extensions", "py,qml", *sources, "-ts", source)
    tree = ElementTree.parse(source)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.attrib.clear()
        for form in translation.findall("numerusform") or [translation]:
            form.text = stretched(message.findtext("source"))
    tree.write(source, encoding="utf-8")
    # On Windows it cannot be given a path with letters outside the ANSI code page.
    run_tool("lrelease", source.name, folder=folder)
    return source.with_suffix(".qm")


def run_tool(tool, *arguments, folder=_ROOT):
    """As the command `pyside6-TOOL` does, which not every installation has."""
    code = f"from PySide6.scripts.pyside_tool import {tool}; {tool}()"
    subprocess.run(
        [sys.executable, "-c", code, *arguments], cwd=folder, check=True, capture_output=True
    )
