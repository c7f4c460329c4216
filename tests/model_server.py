"""A mock of an OpenAI-compatible server."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event


class Mock(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.models = ["nomic-embed-text", "listed-model"]
        self.requests = []
        self.listings = []
        self.released = Event()
        self.respond = None

    @property
    def bodies(self):
        return [body for _, _, body in self.requests]

    def sent(self, request=-1):
        """The reference and the question of a request."""
        return [json.loads(one["content"]) for one in self.bodies[request]["messages"] if one["role"] == "user"]

    def says(self, *replies):
        """Each in turn, and then the last again."""
        left = list(replies)
        self.respond = lambda handler, body: handler.stream(left.pop(0) if left[1:] else left[0])


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.listings.append(self.headers)
        self.send(200, json.dumps({"data": [{"id": name} for name in self.server.models] or None}))  # as Ollama does

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers, body))
        self.server.respond(self, body)

    def send(self, status, text, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def refuse(self, status, message, **more):
        self.send(status, json.dumps({"error": {"message": message, **more}}))

    def stream(self, said, finish="stop", then=()):
        text = said if isinstance(said, str) else json.dumps(said)
        choices = [{"delta": {"content": text[at : at + 7]}} for at in range(0, len(text), 7)]
        choices += [{"delta": {}, "finish_reason": finish}] if finish else []
        events = [*({"choices": [choice]} for choice in choices), *then]
        self.send(200, "".join(f"data: {json.dumps(event)}\n\n" for event in events), "text/event-stream")

    def log_message(self, *_):
        pass
