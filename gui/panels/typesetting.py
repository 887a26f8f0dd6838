"""Writes a passage into a text document, and knows where each token stands in it."""

from typing import NamedTuple

from PySide6.QtGui import QTextCharFormat, QTextCursor, QTextDocument

from gui import theme
from gui.theme import Look
from model.analysis.passage import Passage
from model.sources.base import Context, Source
from model.support.tokens import ends_sentence, visible

_PARAGRAPH = 500  # characters. Qt lays a whole paragraph out again for each new token.
_KEEP_TOGETHER = "\u2060"


class _Setting(NamedTuple):
    """All that decides how tokens are written."""

    source: Source
    chips: bool
    look: Look


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _common_length(one: Context, other: Context) -> int:
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(index for index in range(shorter) if one[index] != other[index])


def _format(look: Look, px: int, colour: str) -> QTextCharFormat:
    result = QTextCharFormat()
    result.setFont(theme.font(px, False, look.language))
    result.setFontWordSpacing(5)  # room for the marks on two neighbours
    result.setForeground(theme.colour(colour))
    return result


class Typesetter:
    """Only what has changed at the end is written again."""

    def __init__(self, document: QTextDocument) -> None:
        self._document = document
        self._setting: _Setting | None = None
        self._tokens: Context = ()
        self.starts: list[int] = []  # of each token in the document, after the space before it
        self.ends: list[int] = []

    def write(self, passage: Passage, look: Look) -> None:
        setting = _Setting(passage.source, passage.chips, look)
        kept = _common_length(self._tokens, passage.tokens) if setting == self._setting else 0
        self._setting, self._tokens = setting, passage.tokens
        del self.starts[kept:], self.ends[kept:]
        cursor = QTextCursor(self._document)
        cursor.setPosition(self.ends[-1] if kept else 0)
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        plain = _format(look, look.large, look.colours.text)
        if passage.chips:
            self._write_chips(cursor, passage, kept, plain, _format(look, look.small, look.colours.muted))
        else:
            self._write_text(cursor, passage, kept, plain)
            cursor.insertText(passage.after, plain)
        cursor.endEditBlock()

    def _write_text(self, cursor: QTextCursor, passage: Passage, first: int, plain: QTextCharFormat) -> None:
        position, filled, pieces = cursor.position(), cursor.positionInBlock(), []
        for index, piece in enumerate(passage.source.decode(passage.tokens, first), first):
            if filled > _PARAGRAPH and (filled > 2 * _PARAGRAPH or ends_sentence(passage.tokens[index - 1])):
                piece = "\n" + piece.removeprefix(" ")
            piece = piece.replace("\r", " ")
            self.starts.append(position + (len(piece) - len(piece.lstrip()) if piece.strip() else 0))
            position += _units(piece)
            self.ends.append(position)
            filled = 0 if "\n" in piece else filled + len(piece)
            pieces.append(piece)
        cursor.insertText("".join(pieces), plain)

    def _write_chips(
        self,
        cursor: QTextCursor,
        passage: Passage,
        first: int,
        plain: QTextCharFormat,
        small: QTextCharFormat,
    ) -> None:
        for token in passage.tokens[first:]:
            if cursor.positionInBlock():
                cursor.insertText("\n" if cursor.positionInBlock() > 2 * _PARAGRAPH else " ", plain)
            number = passage.source.token_id(token)
            self.starts.append(cursor.position())
            cursor.insertText(_KEEP_TOGETHER.join(visible(token)), plain)
            cursor.insertText(f"\u202f{'?' if number is None else number}", small)
            self.ends.append(cursor.position())
