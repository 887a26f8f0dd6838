"""Words for the tokens that are too small to read from the back row."""

from model.support.messages import Message

_NAMES = {
    ".。．": Message("full stop"),
    ",，": Message("comma"),
    "、": Message("list comma"),
    "?？": Message("question mark"),
    "!！": Message("exclamation mark"),
    ":：": Message("colon"),
    ";；": Message("semicolon"),
    '"“”「」『』': Message("quotation mark"),
    "'‘’": Message("apostrophe"),
    "-‐": Message("hyphen"),
    "–—": Message("dash"),
    "…": Message("ellipsis"),
    "()（）[]": Message("bracket"),
    "\n": Message("line break"),
    " ": Message("space"),
}
_BY_CHARACTER = {character: name for characters, name in _NAMES.items() for character in characters}


def name_of(token: str) -> Message | None:
    """A language model's mark may come with a space before it."""
    return _BY_CHARACTER.get(token) or _BY_CHARACTER.get(token.removeprefix(" ") if token.strip() else "")
