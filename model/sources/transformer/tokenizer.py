"""A byte-level tokenizer, with a distinct, readable name for each token."""

import codecs
from pathlib import Path

import tokenizers

from model.sources.base import Context, Vocabulary
from model.support.messages import LabError

# Byte-level vocabularies spell the bytes that do not print with the characters from U+0100 on.
_UNPRINTABLE = [*range(33), *range(127, 161), 173]
_TO_BYTES = {256 + place: byte for place, byte in enumerate(_UNPRINTABLE)}


def _show_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return "".join(f"<0x{byte:02X}>" for byte in error.object[error.start : error.end]), error.end


codecs.register_error("show_bytes", _show_bytes)


class Tokenizer:
    def __init__(self, file: Path, size: int) -> None:
        if not file.is_file():
            raise LabError("The model's folder has no {file}.", file=file.name)
        try:
            described = tokenizers.Tokenizer.from_file(str(file))
            self._tokenizer = described.compile()
        except Exception as error:  # the library raises no narrower kind
            raise ValueError(f"{file.name}: {error}") from error
        if not isinstance(described.decoder, tokenizers.decoders.ByteLevel):
            raise LabError("This app runs only models with a byte-level tokenizer.")
        added = {number: token.content for number, token in self._tokenizer.added_tokens.items()}
        self._bytes: dict[str, bytes] = {}
        for number in range(size):
            if number in added:
                data = added[number].encode()
            else:
                data = (self._tokenizer.id_to_token(number) or "").translate(_TO_BYTES).encode("latin-1")
            name = data.decode(errors="show_bytes")
            # Some models pad their vocabulary with ids that have no text.
            self._bytes[name if name and name not in self._bytes else f"{name}<id:{number}>"] = data
        self.vocabulary = Vocabulary(self._bytes)

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, padding=None, truncation=None).ids)

    def ids(self, tokens: Context) -> list[int]:
        """A token that the user made up is spelled with the model's own."""
        rows = self.vocabulary.rows
        return [i for token in tokens for i in ([rows[token]] if token in rows else self.encode(token))]

    def decode(self, tokens: Context, start: int) -> list[str]:
        """A character that takes several tokens comes with the last of them."""
        decoder = codecs.getincrementaldecoder("utf-8")("show_bytes")
        lead = min(start, 3)
        return [decoder.decode(self._bytes.get(token, token.encode())) for token in tokens[start - lead :]][
            lead:
        ]
