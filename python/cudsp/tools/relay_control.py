# SPDX-License-Identifier: GPL-3.0-or-later
"""Answers ZeroMQ requests in JSON: an event, or {"get": "status"}."""

import json
from typing import Any, Dict

from .relay_status import Status
from .scenario import Scenario
from .scenario_text import MOST_BYTES, read_json


class Control:
    def __init__(self, address: str, scenario: Scenario, emulator: Any, status: Status) -> None:
        try:
            import zmq
        except ImportError:
            raise ImportError("--control needs PyZMQ; install python3-zmq") from None
        self._scenario, self._emulator, self._status = scenario, emulator, status
        self._socket = zmq.Context.instance().socket(zmq.REP)
        self._socket.linger, self._socket.maxmsgsize = 0, 16 * MOST_BYTES
        port = address.rpartition(":")[2]
        if address.startswith("tcp:") and not (port.isdecimal() and 0 < int(port) < 2**16):
            raise ValueError(f"--control {address}: the port must be from 1 to 65535")
        try:
            self._socket.bind(address.replace("//localhost:", "//127.0.0.1:"))
        except zmq.ZMQError as error:
            raise ValueError(f"--control {address}: {zmq.strerror(error.errno)}") from None

    def answer(self, seconds: float) -> None:
        """Waits so long for one request."""
        if not self._socket.poll(1e3 * seconds):
            return
        try:
            reply: Dict[str, Any] = {"ok": True,
                                     **self._obey(b"".join(self._socket.recv_multipart()))}
        except ValueError as error:
            reply = {"ok": False, "error": str(error)}
        self._socket.send(json.dumps(reply).encode())

    def _obey(self, data: bytes) -> Dict[str, Any]:
        request = read_json(data)
        if "get" in request.entries():
            request.fields(["get"], ["get"])["get"].choice(["status"], "thing to get called")
            return self._status.describe()
        event = self._scenario.read_event(request, needs_time=False)
        sample = self._emulator.schedule(event.changes, event.sample)
        return {"at": sample / self._scenario.sample_rate, "sample": sample}
