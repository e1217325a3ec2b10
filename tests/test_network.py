"""Downloads, against a server that the tests run on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from lanternkeeper.engine.errors import ModelError
from lanternkeeper.models import catalogue, pull
from lanternkeeper.models.download import UnavailableError, download

DATA = bytes(range(256)) * 4096


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_): ...

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[: self.server.cut.pop()] if self.server.cut else body)

    def do_GET(self):
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.starts.append(start)
        if self.path == "/file":
            self.reply(206 if start else 200, DATA[start:], ETag=f'"{hashlib.sha256(DATA).hexdigest()}"')
        else:
            self.reply(404, b"")


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.cut, made.starts, made.url = [], [], f"http://127.0.0.1:{made.server_port}"
        threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
        yield made
        made.shutdown()


def test_a_dropped_download_goes_on_where_it_stopped(server, tmp_path):
    server.cut, seen = [600_000], []
    download(f"{server.url}/file", tmp_path / "f", lambda *step: seen.append(step))
    assert (tmp_path / "f").read_bytes() == DATA
    assert server.starts[1] > 500_000
    assert seen[-1] == ("Downloading", len(DATA), len(DATA))


def test_a_damaged_download_is_discarded(server, tmp_path):
    (tmp_path / "f.part").write_bytes(bytes(1000))
    with pytest.raises(ModelError, match="checksum"):
        download(f"{server.url}/file", tmp_path / "f", lambda *_: None)
    assert list(tmp_path.iterdir()) == []


def test_a_refused_file_is_told_from_a_failed_connection(server, tmp_path):
    with pytest.raises(UnavailableError, match="404"):
        download(f"{server.url}/other", tmp_path / "f", lambda *_: None)


def test_a_ready_made_model_is_fetched_once_and_again_when_damaged(server, tmp_path, monkeypatch):
    monkeypatch.setattr(pull.hub, "hf_hub_url", lambda *_, **__: f"{server.url}/file")
    for _ in range(2):
        path = pull.pull(catalogue.default(), tmp_path, lambda *_: None)
    assert len(server.starts) == 1
    path.write_bytes(DATA[:100])
    assert pull.pull(catalogue.default(), tmp_path, lambda *_: None).read_bytes() == DATA
