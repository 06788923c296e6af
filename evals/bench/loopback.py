"""A scripted model on a loopback port, speaking OpenAI's and Ollama's chat protocols."""

import json
import re
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

Request = dict[str, Any]


@dataclass(frozen=True)
class Act:
    """How the model treats one request."""

    text: str = ""
    seconds: float = 0.0
    """How long the whole reply takes to write, a word at a time."""
    wait: float = 0.0
    status: int = 200
    finish: str = "stop"
    drop: bool = False
    """Close the connection half-way."""
    raw: bytes | None = None
    """A body to send in place of the protocol's."""


def is_judging(request: Request) -> bool:
    return str(request["messages"][0]["content"]).startswith("You review a draft")


def verdict(level: int = 1, reason: str = "No fault found.") -> Act:
    return Act(json.dumps({"reason": reason, "sentence": 0, "level": level}))


class LoopbackModel(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, script: Callable[[Request], Act], port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.script = script
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.hung_up = threading.Event()
        """Set when a client closes its connection before the reply's end."""

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        self.hung_up.set()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: LoopbackModel

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        act = self.server.script(request)
        time.sleep(act.wait)
        ollama = self.path.startswith("/api/")
        streamed = bool(request.get("stream")) and act.status == 200
        self.send_response(act.status)
        self.send_header(
            "Content-Type", "text/event-stream" if streamed and not ollama else "application/json"
        )
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        if act.raw is not None or act.status != 200:
            parts = iter([act.raw or json.dumps({"error": {"message": act.text}}).encode()])
        else:
            parts = (_ollama if ollama else _openai)(request, act, streamed)
        for part in parts:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(part), part))
        if act.drop:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


def _words(act: Act) -> Iterator[str]:
    words, started = re.findall(r"\s*\S+", act.text), time.monotonic()
    for n, word in enumerate(words[: len(words) // 2] if act.drop else words, 1):
        time.sleep(max(0.0, started + act.seconds * n / len(words) - time.monotonic()))
        yield word


def _tokens(request: Request, act: Act) -> tuple[int, int]:
    """An estimate: four characters a token."""
    return sum(len(str(message["content"])) for message in request["messages"]) // 4, len(act.text) // 4


def _openai(request: Request, act: Act, streamed: bool) -> Iterator[bytes]:
    read, written = _tokens(request, act)
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}

    def body(text: str, finish: str | None) -> bytes:
        choice = {"index": 0, "finish_reason": finish}
        return json.dumps(
            {
                "id": "loopback",
                "object": "chat.completion.chunk" if streamed else "chat.completion",
                "created": 0,
                "model": request["model"],
                "choices": [
                    choice | {"delta" if streamed else "message": {"role": "assistant", "content": text}}
                ],
                "usage": usage if finish else None,
            }
        ).encode()

    if not streamed:
        yield body("".join(_words(act)), act.finish)
        return
    yield from (b"data: %s\n\n" % body(word, None) for word in _words(act))
    if not act.drop:
        yield b"data: %s\n\ndata: [DONE]\n\n" % body("", act.finish)


def _ollama(request: Request, act: Act, streamed: bool) -> Iterator[bytes]:
    def line(text: str, **more: object) -> bytes:
        message = {"role": "assistant", "content": text}
        return (
            json.dumps({"model": request["model"], "message": message, "done": False, **more}).encode()
            + b"\n"
        )

    read, written = _tokens(request, act)
    if streamed:
        yield from map(line, _words(act))
    if not act.drop:
        text = "" if streamed else "".join(_words(act))
        yield line(text, done=True, done_reason=act.finish, prompt_eval_count=read, eval_count=written)
