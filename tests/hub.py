"""A stand-in for the Hugging Face Hub on this computer, serving a tiny checkpoint."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support import TINY


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.fault = [], None
        self.stalled, self.released = threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.path, dict(self.headers)))
        file = TINY / "gpt2" / self.path.rpartition("/")[2]
        data = file.read_bytes() if file.is_file() else b""
        self.send_response(403 if self.server.fault == "refused" else 200 if data else 404)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", f'"{len(data):040}"')
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return data

    def do_GET(self):
        data, fault = self.do_HEAD(), self.server.fault if self.path.endswith("safetensors") else None
        if fault == "stalled":
            self.server.stalled.set()
            self.server.released.wait(30)
        with suppress(OSError):
            self.wfile.write(
                bytes(len(data)) if fault == "garbled" else data[:100] if fault == "cut" else data
            )

    def log_message(self, *_):
        pass
