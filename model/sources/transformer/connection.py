"""Requests that can be cancelled at any moment, through the system's proxy if there is one."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, Full, Queue
from urllib.request import getproxies, proxy_bypass

import httpx2
from socksio import SOCKSError

from model import __version__
from model.sources.transformer.catalog import DownloadFailed
from model.support.messages import Message

GLANCE = 0.1  # seconds between looks at whether the work is still wanted

_Arrival = httpx2.Response | bytes | Exception | None


def _proxy_for(server: httpx2.URL) -> str | None:
    proxies = getproxies()
    proxy = proxies.get(server.scheme) or proxies.get("all") or proxies.get("socks")
    if not proxy or proxy_bypass(server.netloc.decode()):
        return None
    scheme, _, address = proxy.rpartition("://")
    # Desktops write SOCKS 5 as socks://, which httpx does not know.
    return f"{'socks5' if scheme.lower() == 'socks' else scheme or 'http'}://{address}"


class Connection:
    """The way to one server. `waiting` is called often while nothing arrives, and may raise to stop."""

    def __init__(self, server: httpx2.URL, waiting: Callable[[], None]) -> None:
        self._waiting, self._proxy = waiting, _proxy_for(server)
        try:
            transport = httpx2.HTTPTransport(proxy=self._proxy)
        except (ValueError, httpx2.InvalidURL) as error:
            raise self.proxy_failure() from error
        headers = {"Accept-Encoding": "identity", "User-Agent": f"next-word-lab/{__version__}"}
        self._client = httpx2.Client(transport=transport, headers=headers, follow_redirects=True)

    def close(self) -> None:
        self._client.close()

    def blames_proxy(self, error: Exception) -> bool:
        """With a proxy, the only connection that this computer makes is to the proxy."""
        return bool(self._proxy) and isinstance(error, httpx2.ProxyError | httpx2.ConnectError)

    def proxy_failure(self) -> DownloadFailed:
        scheme, _, address = (self._proxy or "").partition("://")
        return DownloadFailed.of(
            Message(
                "The proxy {proxy} cannot be used. Check this computer's proxy settings: "
                "HTTP and SOCKS 5 work.",
                proxy=f"{scheme}://{address.rpartition('@')[2]}",  # without a password
            )
        )

    @contextmanager
    def request(
        self, method: str, url: str, headers: dict[str, str], silence: float
    ) -> Iterator[tuple[httpx2.Response, Iterator[bytes]]]:
        """The response and its body. A socket cannot be interrupted, so a thread waits for it, and is left to
        end by itself when it is no longer wanted."""
        arrivals, unwanted = Queue[_Arrival](64), threading.Event()

        def hand_over(arrival: _Arrival) -> bool:
            while not unwanted.is_set():
                with suppress(Full):
                    arrivals.put(arrival, timeout=GLANCE)
                    return True
            return False

        def fetch() -> None:
            try:
                with self._client.stream(method, url, headers=headers, timeout=silence) as response:
                    if hand_over(response) and all(map(hand_over, response.iter_bytes())):
                        hand_over(None)
            except SOCKSError as error:
                hand_over(httpx2.ProxyError(str(error)))
            except Exception as error:
                hand_over(error)

        def receive() -> _Arrival:
            for _ in range(round(silence / GLANCE) + 1):
                self._waiting()
                with suppress(Empty):
                    if isinstance(arrival := arrivals.get(timeout=GLANCE), Exception):
                        raise arrival
                    return arrival
            raise httpx2.ReadTimeout("no answer")

        def body() -> Iterator[bytes]:
            while isinstance(block := receive(), bytes):
                yield block

        threading.Thread(target=fetch, daemon=True).start()
        try:
            response = receive()
            assert isinstance(response, httpx2.Response)
            yield response, body()
        finally:
            unwanted.set()
