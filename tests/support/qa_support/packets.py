# SPDX-License-Identifier: GPL-3.0-or-later
"""UDP on loopback, and DIFI packets written and read without the library."""

import contextlib
import socket
import struct
from fractions import Fraction

import numpy as np
from gnuradio import gr

import qa_support as qa

LOOPBACK = "127.0.0.1"
START = 1_700_000_000 * 10**12 + 999_000_000_000  # in picoseconds; a second ends soon after
CONTEXT = struct.Struct(">II qqqq II qq II II")


def send(port, packets, host=LOOPBACK):
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET,
                       socket.SOCK_DGRAM) as sender:
        for packet in packets:
            sender.sendto(packet, (host, port))


def listener():
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
    made.bind((LOOPBACK, 0))
    return made


def sent_by(make_sink, samples, chunk=None):
    """The packets of make_sink(port). They must fit a socket's smallest buffer, 200 KB."""
    with listener() as hearer:
        sink, top = make_sink(hearer.getsockname()[1]), gr.top_block()
        feed = qa.source(samples, sink.input_signature().sizeof_stream_item(0))
        if chunk:
            feed.set_max_noutput_items(chunk)
        top.connect(feed, sink)
        top.run()
        assert not getattr(sink, "error", str)(), sink.error()
        send(hearer.getsockname()[1], [b"that was all"])
        hearer.settimeout(60)
        return list(iter(lambda: hearer.recv(1 << 16), b"that was all"))


def _unread_bytes(port):
    with open("/proc/net/udp", encoding="ascii") as table:
        return sum(int(row[4].split(":")[1], 16) for row in map(str.split, table)
                   if row[1].endswith(f":{port:04X}"))


class Reception:
    """A source that runs into a qa.Sink."""

    def __init__(self, source, dtype):
        self.source, self.top = source, gr.top_block()
        self.sink = qa.Sink(dtype, source.output_signature().sizeof_stream_item(0))
        self.top.connect(source, self.sink)

    def send(self, packets):
        """In bursts that fit the smallest buffer, so that a busy machine loses none."""
        for first in range(0, len(packets), 32):
            send(self.source.port(), packets[first:first + 32])
            qa.wait_until(lambda: not _unread_bytes(self.source.port()))

    def wait_for(self, items):
        qa.wait_until(lambda: self.sink.block.nitems_read(0) >= items or self.source.error())

    def counts(self):
        return self.source.packets(), self.source.lost_packets(), self.source.bad_packets()

    def tags(self, key):
        return [(offset, value) for offset, name, value in self.sink.tags() if name == key]


@contextlib.contextmanager
def receiving(source, dtype=np.complex64):
    reception = Reception(source, dtype)
    with qa.running(reception.top):
        yield reception
    assert not source.error(), source.error()


def random_integers(rng, samples, bits):
    """I and Q along the last axis."""
    return rng.integers(-2**(bits - 1), 2**(bits - 1), (*np.atleast_1d(samples), 2))


def as_complex(integers, bits):
    return (integers @ [1, 1j] / 2**(bits - 1)).astype(np.complex64).ravel()


def header(kind, counter, time, body, stream_id=0, pad_bits=0, counts_samples=False):
    """`time` is in picoseconds, or a pair of seconds and samples."""
    first = kind << 28 | 1 << 27 | (kind != 1) << 24 | 3 << 22 | (2 - counts_samples) << 20
    return struct.pack(">IIIIIQ", first | counter % 16 << 16 | 7 + len(body) // 4, stream_id,
                       pad_bits << 27 | 0x6A621E, {1: 0, 4: 1, 5: 0x10004}[kind],
                       *(time if counts_samples else divmod(time, 10**12))) + body


def data(counter, time, integers, bits, **fields):
    digits = (integers.reshape(-1, 1) >> np.arange(bits)[::-1] & 1).ravel()
    pad_bits = -len(digits) % 32
    body = np.packbits(np.append(digits, np.zeros(pad_bits, int))).tobytes()
    return header(1, counter, time, body, pad_bits=pad_bits, **fields)


def context(bits, rate, freq=0, counter=0, time=START, kind=0xA0, has_changed=True, **fields):
    rate, freq = round(rate * 2**20), round(freq * 2**20)
    return header(4, counter, time, CONTEXT.pack(
        has_changed << 31 | 0x7BB98000, 100, rate, 0, freq, 0, 0, 0, rate, 0, 0, 0,
        kind << 24 | (bits - 1) * 65, 0), **fields)


def stream(integers, bits, rate, start=START, first=0, **fields):
    """A data packet for each row."""
    firsts = np.cumsum([0, *map(len, integers)])
    return [data(first + number, start + int(int(firsts[number]) * 10**12 / Fraction(rate)),
                 row, bits, **fields) for number, row in enumerate(integers)]


def time_of(packet):
    seconds, fraction = struct.unpack_from(">IQ", packet, 16)
    return seconds * 10**12 + fraction
