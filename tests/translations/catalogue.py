"""Checks that translations/*.ts are complete. With --update it adds new strings to them, for Linguist."""
import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import unittest
import xml.etree.ElementTree
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
CATALOGUES = sorted(REPOSITORY.glob("translations/*.ts"))
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"


def preset_texts():
    for path in sorted(REPOSITORY.glob("experiments/*/*.toml")):
        preset = tomllib.loads(path.read_text())
        yield from (preset["title"], preset["question"])
        yield from (check["predicted"] for check in preset.get("checks", []))


def literals():
    for folder in ("app", "widgets", "core"):
        for path in sorted((REPOSITORY / folder).rglob("*.[ch]*")):
            yield from re.findall(r'\bTR\(((?:\s*"(?:[^"\\]|\\.)*")+)\)', path.read_text())
    yield from (json.dumps(text, ensure_ascii=False) for text in preset_texts())


def update(catalogues):
    """lupdate has no mark that works outside a class and takes one argument, so it is given a list."""
    with tempfile.TemporaryDirectory() as scratch:
        marked = Path(scratch, "strings.cpp")
        marked.write_text("".join(f'QT_TRANSLATE_NOOP("reclab", {literal});\n' for literal in literals()))
        subprocess.run([LUPDATE, "-silent", "-locations", "none", "-no-obsolete", marked, "-ts", *catalogues],
                       check=True)


def translations_in(catalogue):
    messages = xml.etree.ElementTree.parse(catalogue).iter("message")
    return {message.findtext("source"): message.find("translation") for message in messages}


def places_in(text):
    return set(re.findall(r"%[1-9]", text))


class Catalogues(unittest.TestCase):
    def test_every_string_is_translated_with_its_places(self):
        self.assertEqual([path.name for path in CATALOGUES], ["reclab_de.ts", "reclab_zh_CN.ts"])
        with tempfile.TemporaryDirectory() as scratch:
            copies = [shutil.copy(path, scratch) for path in CATALOGUES]
            update(copies)
            for copy in copies:
                found = translations_in(copy)
                self.assertLessEqual(set(preset_texts()), set(found))
                lacking = [source for source, words in found.items() if words.get("type") or not words.text]
                self.assertEqual(lacking, [], Path(copy).name)
                astray = [text for text, words in found.items() if places_in(text) != places_in(words.text)]
                self.assertEqual(astray, [], Path(copy).name)


if __name__ == "__main__":
    if sys.argv[1:] == ["--update"]:
        update(CATALOGUES)
    else:
        unittest.main()
