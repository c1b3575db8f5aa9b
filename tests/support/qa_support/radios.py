# SPDX-License-Identifier: GPL-3.0-or-later
"""Stand-ins for ZeroMQ radios, on loopback."""

import contextlib
import json
import signal
import socket
import threading
import time
from pathlib import Path

import numpy as np
import zmq

from . import wait_until
from .tools import ToolCase


_given_ports = set()


def free_address():
    while True:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            if (port := probe.getsockname()[1]) not in _given_ports:
                _given_ports.add(port)
                return f"tcp://127.0.0.1:{port}"


def never_wake(blocks):
    """A block that the scheduler puts to sleep then outsleeps the test, unless it has news."""
    for block in blocks:
        block.set_blkd_input_timer_value(600_000)


class TwoWayRadio(threading.Thread):
    """Sends up to a sample before it reads up to it, as a real one does, until it is killed.

    It sends `unit` times its own count from 1, which starts again after PERIOD.
    """

    PERIOD = 2**20

    def __init__(self, tx, rx, unit, block=1009):
        super().__init__(daemon=True)
        self._ends, self._unit, self._block = (tx, rx), unit, block
        self._is_killed, self._pieces = False, []
        self.count, self.longest_wait, self.is_paused = 0, 0, False
        self.start()

    def _wait_for(self, radio):
        while not self._is_killed and (self.is_paused or not radio.poll(5)):
            time.sleep(0.005 * self.is_paused)
        return not self._is_killed

    def run(self):
        with zmq.Context() as context, context.socket(zmq.REP) as tx, \
                context.socket(zmq.REQ) as rx:
            tx.linger, rx.linger, rx.reconnect_ivl = 0, 0, 10
            tx.bind(self._ends[0])
            rx.connect(self._ends[1])
            rx.send(b"\xff")
            sent = 0
            while self._wait_for(tx):
                started = time.monotonic()
                tx.recv()
                counts = np.arange(sent, sent := sent + self._block) % self.PERIOD + 1
                tx.send((self._unit * counts).astype(np.complex64))
                while self.count < sent and self._wait_for(rx):
                    self._pieces.append(np.frombuffer(rx.recv(), np.complex64))
                    self.count += len(self._pieces[-1])
                    rx.send(b"\xff")
                if sent > self._block:
                    self.longest_wait = max(self.longest_wait, time.monotonic() - started)
                time.sleep(0.001)

    def kill(self):
        """Returns all that it heard."""
        self._is_killed = True
        self.join()
        return np.concatenate([np.empty(0, np.complex64), *self._pieces])


class RadioCase(ToolCase):
    """The radios here talk as srsRAN's do: a request is one byte, and a reply is samples."""

    def radio_socket(self, kind):
        radio = zmq.Context.instance().socket(kind)
        radio.rcvtimeo = 60000
        self.addCleanup(radio.close, 0)
        return radio

    def transmitter(self):
        radio = self.radio_socket(zmq.REP)
        return radio, f"tcp://127.0.0.1:{radio.bind_to_random_port('tcp://127.0.0.1')}"

    def receiver(self):
        radio, address = self.radio_socket(zmq.REQ), free_address()
        radio.connect(address)
        return radio, address

    def send(self, radio, samples):
        radio.recv()
        radio.send(samples.tobytes())

    def receive(self, radio, count):
        heard = b""
        while len(heard) < 8 * count:
            radio.send(b"\xff")
            heard += radio.recv()
        return np.frombuffer(heard, np.complex64)


class ScenarioCase(RadioCase):
    """Runs cudsp-channel on a scenario, and watches it through its control address."""

    @contextlib.contextmanager
    def scenario(self, radios, links, **more):
        Path("lab.yaml").write_text(json.dumps({"version": 1, "sample_rate": 1e6,
                                                "radios": radios,
                                                "links": links, **more}))
        self.control, address = self.receiver()
        with open("log", "w") as log, self.started("channel", "--scenario", "lab.yaml",
                                                   "--control", address,
                                                   stderr=log) as self.tool:
            self.assertTrue(self.ask(get="status")["ok"])
            yield

    def ask(self, **request):
        self.control.send_json(request)
        return self.control.recv_json()

    def wait_for_state(self, name, state):
        wait_until(lambda: self.ask(get="status")["radios"][name]["state"] == state)

    def interrupt(self):
        self.tool.send_signal(signal.SIGINT)
        self.assertEqual(self.tool.wait(30), 130)
        return Path("log").read_text()

    def cell(self, *terminals):
        self.ends = {name: {"tx": f"ipc://{self.folder}/{name}", "rx": free_address()}
                     for name in ("base", *terminals)}
        return self.scenario(self.ends, [{"from": "base", "to": name} for name in terminals])

    def radio(self, name, unit):
        radio = TwoWayRadio(**self.ends[name], unit=unit)
        self.addCleanup(radio.kill)
        return radio

    def moves_on(self, *radios):
        for radio in radios:
            wait_until(lambda before=radio.count: radio.count > before + 3000)
