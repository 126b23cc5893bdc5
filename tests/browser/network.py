"""A line to a server on this machine, which a test can cut."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from kmeans.cli import LOOPBACK


class Line(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port):
        super().__init__((LOOPBACK, 0), _Relay)
        self.port, self.ends, self.is_cut, self.is_silent = port, set(), False, False
        self.url = f"http://{LOOPBACK}:{self.server_address[1]}"

    def silence(self):
        """Swallows everything, and neither side can tell: a phone that has just woken."""
        self.is_silent = True

    def cut(self):
        self.is_cut = True
        for end in list(self.ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.is_cut = self.is_silent = False


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        if self.server.is_cut:
            return
        with suppress(OSError), socket.create_connection((LOOPBACK, self.server.port)) as far:
            self.server.ends |= {far, self.request}
            threading.Thread(target=self._copy, args=(self.request, far), daemon=True).start()
            self._copy(far, self.request)

    def _copy(self, source, target):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if not self.server.is_silent:
                    target.sendall(data)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


@contextmanager
def line_to(port):
    with Line(port) as line:
        threading.Thread(target=line.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield line
        finally:
            line.cut()
            line.shutdown()
