"""The cells of the visible sheets of Excel workbooks. Only filled rows are kept, however far apart."""

import io
import re
import warnings
from collections.abc import Iterable
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from model.files.readers import archives
from model.files.readers.cells import Row, stored
from model.files.readers.limits import check_markup, check_rows
from model.files.readers.omissions import LeftOut, Omission
from model.support.messages import LabError
from model.support.progress import Progress

_STRICT, _USUAL = b"http://purl.oclc.org/ooxml/", b"http://schemas.openxmlformats.org/"
_HEADING = 60  # rows above a table that do not count towards its limit

# openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", module="openpyxl")


def xlsx(data: bytes, progress: Progress, left_out: LeftOut) -> list[list[Row]]:
    import openpyxl

    archive = archives.opened(data)
    _count_rows(archive, progress)
    if _STRICT in archives.entry(archive, "xl/workbook.xml"):
        data = _in_usual_namespaces(archive)
    sheets = []
    with closing(openpyxl.load_workbook(io.BytesIO(data), True, data_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                left_out.add(Omission.HIDDEN_SHEETS)
                continue
            height = sheet.max_row or 1e9
            sheet.reset_dimensions()  # or every row is padded to the farthest cell
            rows = []
            for line, row in enumerate(sheet.iter_rows(), 1):
                if row and (cells := _trimmed(map(_xlsx_cell, row))):
                    progress(min(1, line / height))
                    rows.append((line, cells))
            sheets.append(rows)
    return sheets


def xls(data: bytes, progress: Progress, left_out: LeftOut) -> list[list[Row]]:
    import xlrd

    check_markup(len(data))
    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.biffh.XLRDError as error:
        if "encrypted" in str(error):
            raise LabError.of(archives.PASSWORD) from error
        raise

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            return stored(cell.value, percent=_is_percent(style.format_str if style else ""))
        if cell.ctype == xlrd.XL_CELL_DATE:
            return str(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        return str(bool(cell.value)).upper() if cell.ctype == xlrd.XL_CELL_BOOLEAN else str(cell.value)

    sheets: list[list[Row]] = []
    for sheet in book.sheets():
        progress(len(sheets) / book.nsheets)
        if sheet.visibility:
            left_out.add(Omission.HIDDEN_SHEETS)
        else:
            rows = enumerate((_trimmed(map(text, row)) for row in sheet.get_rows()), 1)
            sheets.append([(line, cells) for line, cells in rows if cells])
    return sheets


def _count_rows(archive: ZipFile, progress: Progress) -> None:
    """Refuses a sheet with too many rows before the slow work of parsing it."""
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            with archive.open(name) as stream:
                count = 0
                while block := stream.read(1 << 20):
                    progress(0)
                    check_rows((count := count + block.count(b"</c></row>")) - _HEADING)


def _in_usual_namespaces(archive: ZipFile) -> bytes:
    """openpyxl does not know those of a strict workbook."""
    result = io.BytesIO()
    with ZipFile(result, "w") as copy:
        for name in {name for name in archive.namelist() if name.endswith(archives.MARKUP)}:
            copy.writestr(name, re.sub(_STRICT + rb"(\w+)/", _USUAL + rb"\1/2006/", archive.read(name)))
    return result.getvalue()


def _xlsx_cell(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return stored(value, percent=cell.has_style and _is_percent(cell.number_format))
    return "" if value is None else str(value)


def _is_percent(number_format: str) -> bool:
    """A % in quotes or after a backslash is only shown: it does not scale the number."""
    return "%" in "".join(number_format.replace("\\%", "").split('"')[::2])


def _trimmed(cells: Iterable[str]) -> list[str]:
    row = list(cells)
    while row and not row[-1]:
        row.pop()
    return row
