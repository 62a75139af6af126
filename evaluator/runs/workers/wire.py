"""Whole messages over a socket."""

import socket
import struct
from threading import Lock

_LENGTH = struct.Struct("!Q")


class Wire:
    def __init__(self, end: socket.socket) -> None:
        end.setblocking(True)  # whatever default timeout the user's code has set
        self.socket, self._reader, self._writing = end, end.makefile("rb"), Lock()

    def write(self, message: bytes) -> None:
        with self._writing:
            self.socket.sendall(_LENGTH.pack(len(message)) + message)

    def read(self) -> bytes:
        """Raises EOFError once the other end has closed."""
        return self._exactly(*_LENGTH.unpack(self._exactly(_LENGTH.size)))

    def close(self) -> None:
        self._reader.close()
        self.socket.close()

    def _exactly(self, count: int) -> bytes:
        try:
            data = self._reader.read(count)
        except ConnectionError:
            raise EOFError from None
        if len(data) < count:
            raise EOFError
        return data
