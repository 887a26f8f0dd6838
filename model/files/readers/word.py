"""The body text of a .docx file, in its usual or its strict form."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from model.files.readers import archives
from model.files.readers.archives import attributes, local
from model.files.readers.omissions import LeftOut, Omission
from model.support.progress import Progress

# The older form of a phonetic guide, a field: EQ \* jc2 \o\ad(\s\up 9(xué),学)
GUIDE_FIELD = r"\s*EQ\s[^()]*\\o[^()]*\(\s*\\s\s*\\(?:up|do)[^()]*\([^()]*\)\s*[,;]([^()]*)\)\s*"
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "Fallback"}  # a fallback repeats a text box
_OMITTED = {
    "rt": Omission.GUIDES,
    "footnoteReference": Omission.NOTES,
    "endnoteReference": Omission.NOTES,
    "commentReference": Omission.NOTES,
    "oMath": Omission.FORMULAS,
    "headerReference": Omission.RUNNING_HEADS,
    "footerReference": Omission.RUNNING_HEADS,
}


def docx(data: bytes, progress: Progress, left_out: LeftOut) -> Iterator[str]:
    archive = archives.opened(data)
    relations = fromstring(archives.entry(archive, "_rels/.rels"))
    main = next(one.attrib["Target"] for one in relations if one.attrib["Type"].endswith("/officeDocument"))
    body = _Body(archive, left_out)
    for element in archives.elements(archive, main.lstrip("/"), ("p", "sectPr"), progress):
        yield "".join(body.text(element))


def _value(element: Element, path: str) -> str | None:
    found = element.find(path)
    return None if found is None else attributes(found).get("val", "")


def _hides(element: Element) -> bool | None:
    """What a run or a style says about being hidden, if anything."""
    value = _value(element, "{*}rPr/{*}vanish")
    return None if value is None else value not in ("0", "false", "off")


class _Body:
    """Reads paragraphs, keeping track of the styles and fields that reach across them."""

    def __init__(self, archive: ZipFile, left_out: LeftOut) -> None:
        styles = fromstring(archives.entry(archive, "word/styles.xml") or "<none/>").iterfind("{*}style")
        self._styles = {attributes(style).get("styleId"): style for style in styles}
        self._hidden = set(filter(self._style_hides, self._styles))
        self._left_out = left_out
        self._instruction = ""

    def _style_hides(self, name: str | None) -> bool:
        for _ in self._styles:  # no chain of styles is longer, unless it is a circle
            if not name or name not in self._styles:
                break
            if (hides := _hides(self._styles[name])) is not None:
                return hides
            name = _value(self._styles[name], "{*}basedOn")
        return False

    def _is_hidden(self, run: Element, inherited: bool) -> bool:
        if not len(run) or local(run[0].tag) != "rPr":
            return inherited
        if (hides := _hides(run)) is not None:
            return hides
        return inherited or bool(self._hidden and _value(run, "{*}rPr/{*}rStyle") in self._hidden)

    def text(self, element: Element, hidden: bool = False) -> Iterator[str]:
        tag = local(element.tag)
        if tag == "t":
            yield element.text or ""
        elif tag in _CHARACTERS:
            yield _CHARACTERS[tag]
        elif tag in _OMITTED:
            self._left_out.add(_OMITTED[tag])
        elif tag == "instrText":
            self._instruction += element.text or ""
        elif tag == "fldChar":
            yield self._guided(self._instruction)
            self._instruction = ""
        elif tag == "fldSimple" and (base := self._guided(attributes(element).get("instr", ""))):
            yield base
        elif tag == "r" and self._is_hidden(element, hidden):
            self._left_out.add(Omission.HIDDEN)
        elif tag == "p":
            yield from self._paragraph(element)
        elif tag not in _UNSEEN:
            yield "\n\n" * (tag == "txbxContent")
            for child in element:
                yield from self.text(child, hidden)

    def _paragraph(self, paragraph: Element) -> Iterator[str]:
        style = _value(paragraph, "{*}pPr/{*}pStyle") or ""
        if style.upper().startswith("TOC"):
            self._left_out.add(Omission.CONTENTS)
            return
        for child in paragraph:
            yield from self.text(child, style in self._hidden)
        yield "\n\n"

    def _guided(self, instruction: str) -> str:
        """The characters under the guide, if the field is one."""
        if not (found := re.fullmatch(GUIDE_FIELD, instruction, re.IGNORECASE)):
            return ""
        self._left_out.add(Omission.GUIDES)
        return found[1]
