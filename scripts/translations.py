"""Brings each language's .ts file in step with the source, and compiles it.

Translate the new entries in Qt Linguist (pyside6-linguist) or any editor, then run this again.
"""

import ast
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[1]
LANGUAGES = ROOT / "resources" / "languages"
_WORDING = {"Message", "LabError", "LowMemory", "tr"}  # calls whose first argument is an English sentence
_QT_LACKS = {"QFileDialog": ["&Look in:", "Files of &type:"]}  # in its own Chinese translations


def source_strings() -> list[str]:
    """Not by lupdate, which files each string under its class: a message of the model has none."""
    found: dict[str, None] = {}
    for file in sorted(file for package in ("gui", "model") for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=name), args=[ast.Constant(value=str(text)), *_]) if (
                    name in _WORDING
                ):
                    found[text] = None
    return [*found, *(text for texts in _QT_LACKS.values() for text in texts)]


def context_of(source: str) -> str:
    return next((name for name, texts in _QT_LACKS.items() if source in texts), "app")


def read(file: Path) -> dict[str, str]:
    messages = ElementTree.parse(file).iter("message") if file.exists() else ()
    return {one.findtext("source", ""): one.findtext("translation", "") for one in messages}


def write(file: Path, translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=file.stem.replace("-", "_"))
    contexts = {name: ElementTree.SubElement(root, "context") for name in ("app", *_QT_LACKS)}
    for name, context in contexts.items():
        ElementTree.SubElement(context, "name").text = name
    for source, translation in sorted(translations.items()):
        message = ElementTree.SubElement(contexts[context_of(source)], "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(
            message, "translation", {} if translation else {"type": "unfinished"}
        ).text = translation
    ElementTree.indent(root)
    file.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def main() -> None:
    strings, lrelease = source_strings(), shutil.which("pyside6-lrelease", path=Path(sys.executable).parent)
    for content in LANGUAGES.glob("*.toml"):
        if content.stem != "en":
            known = read(file := content.with_suffix(".ts"))
            write(file, {source: known.get(source, "") for source in strings})
            subprocess.run([str(lrelease), "-silent", str(file)], check=True)
            for source in strings:
                if not known.get(source):
                    print(f"{file.name}: not translated: {source!r}")


if __name__ == "__main__":
    main()
