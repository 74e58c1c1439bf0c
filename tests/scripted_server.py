"""An OpenAI-compatible server on loopback that answers from a script."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG, DROP = object(), object()


class CutOff(str):
    """A reply that ran into the token cap."""


class Filtered(str):
    """A reply that a content filter ended."""


@dataclass
class Raw:
    """A whole HTTP response. A body that is text goes as a web page."""

    status: int
    body: object
    headers: dict = field(default_factory=dict)


class ToolCall:
    def __init__(self, name, **arguments):
        self.function = {"name": name, "arguments": json.dumps(arguments)}


def narrative(*sentences):
    return {
        "enough": True,
        "sentences": [{"text": text, "cites": cites} for text, cites in sentences],
    }


def sent_data(body):
    return json.loads(body["messages"][1]["content"])


def restate_first(body):
    first = sent_data(body)["findings"][0]
    return narrative((first["text"][:300], [first["id"]]))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.paths.append(self.path)
        reply = self.server.next_reply(body, dict(self.headers))
        with suppress(ConnectionError):
            if reply is HANG:
                self.server.closing.wait(30)
            elif isinstance(reply, Raw):
                self._send(reply.status, reply.body, reply.headers)
            elif isinstance(reply, int):
                self._send(
                    reply, {"error": {"message": f"Refused {self.headers['authorization']}"}}
                )
            elif body.get("stream"):
                self._stream(reply)
            elif reply is not DROP:
                self._send(
                    200, self._completion("chat.completion", "message", reply, self._finish(reply))
                )

    def _finish(self, reply):
        endings = {CutOff: "length", Filtered: "content_filter", ToolCall: "tool_calls"}
        return endings.get(type(reply), "stop")

    def _completion(self, kind, part, text, finish):
        choice = {"index": 0, part: {"role": "assistant", "content": text}, "finish_reason": finish}
        if isinstance(text, ToolCall):
            number = f"call_{len(self.server.requests)}"
            call = {"index": 0, "id": number, "type": "function", "function": text.function}
            choice[part] |= {"content": None, "tool_calls": [call]}
        usage = (
            {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120} if finish else None
        )
        return {
            "id": "1",
            "object": kind,
            "created": 1,
            "model": "scripted",
            "choices": [choice],
            "usage": usage,
        }

    def _send(self, status, document, headers=()):
        is_page = isinstance(document, str)
        self.send_response(status)
        self.send_header("content-type", "text/html" if is_page else "application/json")
        for name, value in dict(headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((document if is_page else json.dumps(document)).encode())

    def _stream(self, reply):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()
        text = '{"enough": true, "sentences": [{"text": "Half a sent' if reply is DROP else reply
        if isinstance(reply, ToolCall):
            pieces = [(reply, None)]
        else:
            pieces = [(text[start : start + 20], None) for start in range(0, len(text), 20)]
        for piece, finish in pieces + ([] if reply is DROP else [("", self._finish(reply))]):
            if finish:
                self.server.before_finish()
            self.wfile.write(
                f"data: {json.dumps(self._completion('chat.completion.chunk', 'delta', piece, finish))}\n\n".encode()
            )
            self.wfile.flush()

    def log_message(self, *_):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """Replies are texts, objects, statuses, Raw, ToolCall, HANG, DROP or functions of the request.

    The last repeats.
    """

    key = "sk-scripted-0123456789abcdef"

    def __init__(self, handler=Handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.paths = []
        self.address = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.headers = [restate_first], [], []
        self.closing, self.lock = threading.Event(), threading.Lock()
        self.before_finish = lambda: None

    def next_reply(self, body, headers):
        with self.lock:
            self.requests.append(body)
            self.headers.append(headers)
            reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(body) if callable(reply) else reply
        return json.dumps(reply, ensure_ascii=False) if isinstance(reply, dict) else reply

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
