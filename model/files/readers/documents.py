"""The text of Word, PDF and EPUB files, and the cells of workbooks. Each library loads on first use."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from contextlib import closing
from threading import Lock
from urllib.parse import unquote
from xml.etree import ElementTree

from model.files.readers import markup
from model.files.readers.decoding import text_of
from model.support.messages import LabError
from model.support.progress import Progress

MAX_BYTES = 500_000_000
_OFFICE_97 = b"\xd0\xcf\x11\xe0"  # also wraps a newer file that has a password
_pdfium = Lock()  # PDFium allows one thread at a time


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LabError("That is more than the limit of {most} MB of text.", most=MAX_BYTES // 1_000_000)


def _archive(data: bytes) -> zipfile.ZipFile:
    if data.startswith(_OFFICE_97):
        raise LabError("It has a password, or is in an old Office format. Save a plain .docx or .xlsx copy.")
    archive = zipfile.ZipFile(io.BytesIO(data))
    check_size(sum(entry.file_size for entry in archive.infolist()))
    return archive


def docx(data: bytes, progress: Progress) -> Iterator[str]:
    import docx

    _archive(data)
    body = docx.Document(io.BytesIO(data)).element.body
    # Paragraphs anywhere, those of tables too. A text box is stored twice: once more as a fallback.
    paragraphs = body.xpath(".//w:p[not(ancestor::*[local-name()='Fallback'])]")
    for number, paragraph in enumerate(paragraphs):
        progress(number / len(paragraphs))
        runs = paragraph.xpath("./w:r | ./*[not(self::w:r or self::w:moveFrom or self::w:del)]//w:r")
        yield "".join(run.text for run in runs) + "\n\n"


def epub(data: bytes, progress: Progress) -> Iterator[str]:
    archive = _archive(data)
    container = ElementTree.fromstring(archive.read("META-INF/container.xml"))
    root = container.findall(".//{*}rootfile")[0].attrib["full-path"]
    package = ElementTree.fromstring(archive.read(root))
    items = {item.attrib["id"]: item.attrib["href"] for item in package.iterfind(".//{*}item")}
    chapters = list(
        dict.fromkeys(items[entry.attrib["idref"]] for entry in package.iterfind(".//{*}itemref"))
    )
    locks = (
        archive.read("META-INF/encryption.xml") if "META-INF/encryption.xml" in archive.namelist() else b""
    )
    for number, chapter in enumerate(chapters):
        progress(number / len(chapters))
        if chapter.encode() in locks:
            raise LabError("The book is locked by copy protection.")
        page = archive.read(posixpath.normpath(posixpath.join(posixpath.dirname(root), unquote(chapter))))
        yield from markup.html([text_of(page)] if page else [])


def pdf(data: bytes, progress: Progress) -> Iterator[str]:
    import pypdfium2

    pages = []
    with _pdfium:
        try:
            document = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
                raise LabError("The PDF is locked with a password.") from error
            raise
        with closing(document):
            for number in range(len(document)):
                progress(number / len(document))
                with closing(document[number]) as page, closing(page.get_textpage()) as text:
                    # PDFium marks a hyphen at the end of a line with one of these.
                    pages.append(text.get_text_range().replace("\ufffe", "").replace("\x02", "") + "\n")
    if not any(page.strip() for page in pages):
        raise LabError("The PDF has no text. It may be a scan, which holds only pictures of the pages.")
    return iter(pages)


def sheets(data: bytes) -> Iterator[list[list[str]]]:
    """The rows of each sheet that has any."""
    from python_calamine import CalamineWorkbook

    _archive(data)
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if rows := [list(map(_cell, row)) for row in sheet.iter_rows()]:
                yield rows


def _cell(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    text = f"{value:.17g}" if value.is_integer() else str(value)
    return text + "0" * (text[-4:-3] == ".")  # in a cell, 1.125 can only be a decimal
