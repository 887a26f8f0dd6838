"""The words of HTML and Markdown, without the markup."""

from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

_UNSEEN = frozenset(("script", "style", "title", "template", "rt", "rp", "svg", "noscript"))
_INLINE = frozenset(
    "a abbr b bdi bdo big cite code data del dfn em font i ins kbd mark q rb rp rt ruby s samp small span "
    "strong sub sup time tt u var wbr".split()
)
_BLOCK = 1 << 16


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._unseen: str | None = None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if self._unseen is None and tag in _UNSEEN:
            self._unseen = tag
        self._separate(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen or (tag == "ruby" and self._unseen in ("rt", "rp")):
            self._unseen = None
        self._separate(tag)

    def _separate(self, tag: str) -> None:
        if tag not in _INLINE:
            self.found.append("\n" if tag == "br" else "\n\n")

    def handle_data(self, data: str) -> None:
        if self._unseen is None:
            self.found.append(data)


def html(parts: Iterable[str]) -> Iterator[str]:
    parser = _Words()
    for part in parts:
        for start in range(0, len(part), _BLOCK):
            parser.feed(part[start : start + _BLOCK])
            yield "".join(parser.found)
            parser.found.clear()
    parser.close()
    yield "".join(parser.found)


def markdown(parts: Iterable[str]) -> Iterator[str]:
    from markdown_it import MarkdownIt

    render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render
    return html(map(render, _sections("".join(parts).replace("\r\n", "\n"))))


def _sections(text: str) -> Iterator[str]:
    """A long text in pieces, cut at blank lines outside code, so that it can be cancelled."""
    start = 0
    while start < len(text):
        end = text.find("\n\n", start + 8 * _BLOCK)
        if end >= 0 and text.count("```", start, end) % 2:
            end = text.find("\n\n", text.find("```", end) % (len(text) + 1))
        end = len(text) if end < 0 else end
        yield text[start:end]
        start = end
