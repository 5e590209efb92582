"""A phone's unreliable link to the test's own server: a TCP relay on loopback."""

import socket
import threading
from contextlib import suppress


class FlakyLink:
    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._dead = set()
        self._down = False
        self._answers_flow = threading.Event()
        self._answers_flow.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Closes every connection, and takes no new one until `mend`."""
        self._down = True
        for each in list(self._sockets):
            self._end(each)

    def go_silent(self):
        """Open connections lose all that is sent, and neither end is told."""
        self._dead.update(self._sockets)

    def hold_answers(self):
        """The server still hears the device, but is not heard until `mend`."""
        self._answers_flow.clear()

    def mend(self):
        self._down = False
        self._answers_flow.set()

    def close(self):
        self.cut()
        self._answers_flow.set()
        for each in [self._listener, *self._sockets]:
            self._end(each)
            each.close()

    @staticmethod
    def _end(connection):
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._down:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._server_port))
                self._sockets += [near, far]
                for way in [(near, far, None), (far, near, self._answers_flow)]:
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, target, gate):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                if gate is not None:
                    gate.wait()
                if source not in self._dead:
                    target.sendall(data)
        if source not in self._dead:
            self._end(target)
