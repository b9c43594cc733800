"""A server on loopback, and a guard that lets no test reach anything else."""

import http.client
import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.headers["Host"] + self.path)
        answer = self.server.answers.get(self.path.partition("?")[0], (404, {}, b""))
        if callable(answer):
            answer(self.wfile)
            return
        status, headers, body = answer
        self.send_response(status)
        for name, value in {"Content-Type": "text/csv", "Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """`answers` has, by path, a status, headers and a body, or a function that writes the raw answer."""

    daemon_threads = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.asked = {}, []
        self.link = f"http://127.0.0.1:{self.server_port}"

    def server_bind(self):
        # HTTPServer would look up this computer's name.
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def serve(self, path, body=b"", status=200, **headers):
        named = {name.replace("_", "-").title(): value for name, value in headers.items()}
        self.answers[path] = status, named, body if isinstance(body, bytes) else body.encode()


@pytest.fixture(autouse=True)
def server(monkeypatch):
    """Every https request comes here too, as plain http, whatever its host. No name is ever looked up."""
    server, strays = Server(), []

    def only_the_server(host, port, *_, **__):
        if (host, port) != ("127.0.0.1", server.server_port):
            strays.append((host, port))
            raise OSError("a test may reach only its own server")
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (host, port))]

    def connect_to_the_server(connection):
        connection.sock = socket.create_connection(("127.0.0.1", server.server_port), connection.timeout)

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "getaddrinfo", only_the_server)
    monkeypatch.setattr(http.client.HTTPSConnection, "connect", connect_to_the_server)
    thread = threading.Thread(target=server.serve_forever, args=(0.01,))
    thread.start()
    yield server
    server.shutdown()
    server.server_close()
    thread.join()
    assert strays == []
