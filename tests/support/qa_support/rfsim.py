# SPDX-License-Identifier: GPL-3.0-or-later
"""Stand-ins for radios with OpenAirInterface's rfsimulator, written from its source."""

import contextlib
import socket
import struct
import threading
import time

import numpy as np

from .radios import free_address

FULL_SCALE = 32768


def free_port():
    return free_address()[len("tcp://"):]


def split(address):
    host, port = address.split(":")
    return host, int(port)


def connect(address):
    for _ in range(3000):
        with contextlib.suppress(ConnectionRefusedError):
            return socket.create_connection(split(address), 60)
        time.sleep(0.01)
    raise TimeoutError(address)


def header(layout, size, antennas, stamp, is_server):
    plain = struct.pack("<IIQII", size, antennas, stamp, 0, 0)
    return {"A": (b"\xb5" if is_server else b"\xa5") * 8 + plain, "B": plain,
            "C": plain + struct.pack("<Q", 1), "D": plain + bytes(2 * (antennas % 128))}[layout]


def block(layout, samples, stamp, is_server):
    """`samples` are [antenna][n], with a full scale of 1."""
    ordered = np.ascontiguousarray(samples.T if layout in "AB" else samples, np.complex64)
    return (header(layout, samples.shape[1], len(samples), stamp, is_server)
            + np.rint(FULL_SCALE * ordered.view(np.float32)).astype("<i2").tobytes())


def leak(layout, antennas):
    """What a radio does to its antennas with its own channel model off."""
    distance = abs(np.subtract.outer(range(antennas), range(antennas)))
    if layout in "AB":
        return np.array([1, 0.2, 0.1, 0.05])[distance]
    return np.where(distance, 0.2 / np.maximum(distance, 1), 1)


class RfsimRadio(threading.Thread):
    """Sends `signal(numbers)`, [antenna][n], counted from its first stamp, until it is killed.

    A server is a base station, and writes `ahead` samples before it reads. A client is a
    terminal in search of a cell: it reads a slot, and then writes that slot.
    """

    def __init__(self, address, is_server, layout, signal, num_rx=1, slot=1009, ahead=6000,
                 clock=5_000_000, most=2**62):
        super().__init__(daemon=True)
        self._address, self._is_server, self._layout = address, is_server, layout
        self._signal, self._slot, self._ahead, self._most = signal, slot, ahead, most
        self._leak, self._pieces = leak(layout, num_rx), [np.empty((num_rx, 0), np.complex64)]
        self._listener = socket.create_server(split(address)) if is_server else None
        self._peer, self._is_killed = None, False
        self.first_stamp, self._heard_until = clock, 0
        self.count, self.longest_wait, self.complaints = 0, 0, []
        self.start()

    def _receive(self, count):
        data = b""
        while len(data) < count:
            if not (more := self._peer.recv(count - len(data))):
                raise ConnectionError
            data += more
        return data

    def _next_block(self):
        data = self._receive(32 if self._layout in "AC" else 24)
        size, antennas, stamp = struct.unpack_from("<IIQ", data, 8 * (self._layout == "A"))
        data += self._receive(2 * antennas * (self._layout == "D"))
        if data != header(self._layout, size, len(self._leak), stamp, not self._is_server):
            self.complaints.append(f"the header {data}")
        if self._layout == "B" and (size + 61440) * antennas > 460800:
            self.complaints.append(f"{size} samples overflow the ring")
        samples = (np.frombuffer(self._receive(4 * size * antennas), "<i2")
                   / np.float32(FULL_SCALE)).view(np.complex64)
        return stamp, (samples.reshape(size, antennas).T if self._layout in "AB"
                       else samples.reshape(antennas, size))

    def _read_until(self, end):
        while self._heard_until < end:
            stamp, samples = self._next_block()
            if stamp < self._heard_until:
                self.complaints.append(f"a block at {stamp}, before {self._heard_until}")
                continue
            if stamp >= self.first_stamp:
                gap = np.zeros((len(samples), stamp - self.first_stamp - self.count))
                self._pieces += [gap, self._leak @ samples]
                self.count = stamp + samples.shape[1] - self.first_stamp
            self._heard_until = stamp + samples.shape[1]

    def _write(self, first, count):
        samples = self._signal(np.arange(first, first + count))
        self._peer.sendall(block(self._layout, samples, self.first_stamp + first,
                                 self._is_server))

    def _meet(self):
        is_early = self._layout in "AB"
        if self._is_server:
            self._peer = self._listener.accept()[0]
            noise = np.full((len(self._signal(np.arange(1))), 1), 0.3 * (self._layout == "C"))
            self._peer.sendall(block(self._layout, noise, max(self.first_stamp - is_early, 0),
                                     True))
            self._heard_until = 0 if is_early else self.first_stamp
        else:
            self._peer = connect(self._address)
            self._heard_until = self._next_block()[0]
            self.first_stamp = self._heard_until + is_early
            if self._heard_until <= 122880:
                self.complaints.append("a greeting within one read of 0")
            if is_early:  # its first read ends at the greeting
                self._write(-1 - self._slot, self._slot)
        self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def run(self):
        with contextlib.suppress(OSError):
            self._meet()
            sent = 0
            while not self._is_killed and self.count < self._most:
                started = time.monotonic()
                self._read_until(self.first_stamp + sent + self._slot
                                 - self._ahead * self._is_server if self.first_stamp + sent
                                 else 0)
                if self.count > 2 * self._slot:
                    self.longest_wait = max(self.longest_wait, time.monotonic() - started)
                self._write(sent, self._slot)
                sent += self._slot
                time.sleep(0.001)

    def kill(self):
        """Returns all that it heard, from its first stamp."""
        self._is_killed = True
        for one in filter(None, (self._listener, self._peer)):
            with contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)
        self.join()
        for one in filter(None, (self._listener, self._peer)):
            one.close()
        assert not self.complaints, self.complaints
        return np.hstack(self._pieces)
