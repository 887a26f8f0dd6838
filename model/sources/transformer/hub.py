"""A model's files on the Hugging Face Hub or a mirror, fetched with retries and checked by hash."""

import hashlib
import os
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import httpx2

from model.sources.transformer.catalog import DownloadFailed
from model.sources.transformer.connection import GLANCE, Connection
from model.support.messages import LabError, Message

T = TypeVar("T")

SILENCE = 10.0  # seconds that one try waits for a byte
PATIENCE = 18.0  # seconds without getting further, after which no new try begins
PAUSE = 1.0  # seconds between tries
_PASSING = frozenset({408, 425, 429, 500, 502, 503, 504})


@dataclass(frozen=True)
class RemoteFile:
    """What the hub says of a file."""

    name: str
    digest: str  # SHA-256 for a large file, and git's SHA-1 for a small one
    size: int | None


def server_address(mirror: str) -> str:
    typed = mirror.strip() or os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    address = (typed if "://" in typed else f"https://{typed}").rstrip("/")
    try:
        url = httpx2.URL(address)
        usable = url.scheme in ("http", "https") and re.fullmatch(
            rb"([\w-]{1,63}\.?)+|[\da-f:]+", url.raw_host
        )
    except (httpx2.InvalidURL, ValueError):
        usable = False
    if not usable or (url.port or 0) > 65535:
        raise DownloadFailed.of(Message("{address} is not a web address.", address=typed[:80]))
    return address


def _silence(variable: str) -> float:
    """The variables are those of Hugging Face's own tools."""
    seconds = os.environ.get(variable, "")
    return float(seconds) if seconds.isdecimal() and int(seconds) else SILENCE


class Repository:
    """One model on one server. `waiting` is called often, and may raise to stop."""

    def __init__(self, server: str, name: str, waiting: Callable[[], None]) -> None:
        self._server, self._folder, self._waiting = server, f"{server}/{name}/resolve/main", waiting
        self._connection = Connection(httpx2.URL(server), waiting)
        self._reached = False
        self._advanced = time.monotonic()

    def close(self) -> None:
        self._connection.close()

    def find(self, name: str, needed: bool) -> RemoteFile | None:
        def ask() -> httpx2.Response:
            silence = _silence("HF_HUB_ETAG_TIMEOUT")
            with self._connection.request("HEAD", f"{self._folder}/{name}", {}, silence) as (response, body):
                list(body)  # frees the connection for the next request
                absent = not needed and response.status_code in (403, 404)
                return response if absent else response.raise_for_status()

        if (response := self._retrying(ask)).is_error:
            return None
        # The hub sends a large file's hash with its redirection to the store, which has tags of its own.
        linked = next(
            (one for one in (*response.history, response) if "x-linked-etag" in one.headers), response
        )
        tag = linked.headers.get("x-linked-etag") or linked.headers.get("etag", "")
        size = linked.headers.get("x-linked-size") or response.headers.get("content-length", "")
        if not (digest := re.fullmatch(r'(?:W/)?"?([0-9a-f]{40}|[0-9a-f]{64})"?', tag)):
            raise DownloadFailed.of(
                Message(
                    "{server} gives no checksum for {file}. It may not be a model hub, or the network may "
                    "want you to sign in.",
                    server=self._server,
                    file=name,
                )
            )
        exact = size.isdecimal() and int(size) and "content-encoding" not in response.headers
        return RemoteFile(name, digest[1], int(size) if exact else None)

    def fetch(self, file: RemoteFile, path: Path, arrived: Callable[[int], None]) -> None:
        """Carries on from what the path holds. `arrived` is told how many bytes it holds, as that grows."""
        path.touch()
        resumed = path.stat().st_size > 0
        self._retrying(lambda: self._fetch_rest(file, path, arrived))
        if not self._matches(file, path):
            path.unlink()
            if not resumed:
                raise DownloadFailed.of(
                    Message("{file} arrived damaged, and was not kept. Please try again.", file=file.name)
                )
            self.fetch(file, path, arrived)  # the old part may be of an older version

    def _fetch_rest(self, file: RemoteFile, path: Path, arrived: Callable[[int], None]) -> None:
        arrived(held := path.stat().st_size)
        if file.size is not None and held >= file.size:
            return
        headers = {"Range": f"bytes={held}-"} if held and file.size else {}
        url, silence = f"{self._folder}/{file.name}", _silence("HF_HUB_DOWNLOAD_TIMEOUT")
        with self._connection.request("GET", url, headers, silence) as (response, body):
            resumes = response.raise_for_status().status_code == httpx2.codes.PARTIAL_CONTENT
            with path.open("r+b") as writer:
                place = writer.seek(held if resumes else 0)  # a server may send it all again
                for block in body:
                    place += writer.write(block)
                    if place > held:
                        self._advanced = time.monotonic()
                        arrived(place)
                    if file.size is not None and place > file.size:
                        return
                if place < (file.size or 0):
                    raise httpx2.ReadError("cut short")
                writer.truncate()

    def _matches(self, file: RemoteFile, path: Path) -> bool:
        digest = (
            hashlib.sha256() if len(file.digest) == 64 else hashlib.sha1(b"blob %d\0" % path.stat().st_size)
        )
        with path.open("rb") as reader:
            while block := reader.read(1 << 20):
                self._waiting()
                digest.update(block)
        return digest.hexdigest() == file.digest

    def _retrying(self, attempt: Callable[[], T]) -> T:
        self._advanced, tries = time.monotonic(), 0
        while True:
            try:
                result = attempt()
            except (httpx2.HTTPError, httpx2.InvalidURL) as error:
                tries += 1
                refused = (
                    isinstance(error, httpx2.HTTPStatusError) and error.response.status_code not in _PASSING
                )
                offline = not self._reached and isinstance(error, httpx2.ConnectError | httpx2.ProxyError)
                if refused or (offline and tries > 2) or time.monotonic() - self._advanced > PATIENCE:
                    raise self._failure(error) from error
            else:
                self._reached = True
                return result
            until = time.monotonic() + PAUSE
            while time.monotonic() < until:
                self._waiting()
                time.sleep(min(GLANCE, PAUSE))

    def _failure(self, error: Exception) -> LabError:
        if self._connection.blames_proxy(error):
            return self._connection.proxy_failure()
        if isinstance(error, httpx2.HTTPStatusError):
            status = error.response.status_code
            return DownloadFailed.of(
                Message("{server} refused the download (error {status}).", server=self._server, status=status)
            )
        return DownloadFailed.of(
            Message(
                "The download from {server} failed. Check the network, or try a mirror. "
                "What has arrived is kept.",
                server=self._server,
            )
        )
