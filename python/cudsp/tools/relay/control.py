# SPDX-License-Identifier: GPL-3.0-or-later
"""Answers ZeroMQ requests in JSON: an event, {"get": "status"} or {"get": "channel"}."""

import importlib.util
import json
from typing import Any, Callable, Dict

from gnuradio.cudsp.cudsp_python import _checked_address

from ..ends.addresses import endpoint_of
from ..scenario.events import going, read_event
from ..scenario.model import Event, Scenario
from ..scenario.text import MOST_BYTES, read_json
from .status import Status


def check_control(address: str, scenario: Scenario) -> str:
    """Opens nothing. Returns the address as ZeroMQ wants it."""
    if not importlib.util.find_spec("zmq"):
        raise ImportError("--control needs PyZMQ; install python3-zmq")
    for radio in scenario.radios:
        if endpoint_of(address) in map(endpoint_of, radio.addresses):
            raise ValueError(f"--control: {address} is also used by radio {radio.name}")
    try:
        return str(_checked_address(address, listens=True))
    except ValueError as error:
        raise ValueError(f"--control: {error}") from None


class Control:
    """`schedule` takes an event, and returns the sample of its first change."""

    def __init__(self, address: str, scenario: Scenario, schedule: Callable[[Event], int],
                 status: Status) -> None:
        ours = check_control(address, scenario)
        import zmq
        self._scenario, self._schedule, self._status = scenario, schedule, status
        self._socket = zmq.Context.instance().socket(zmq.REP)
        self._socket.linger, self._socket.maxmsgsize = 0, 16 * MOST_BYTES
        try:
            self._socket.bind(ours)
        except zmq.ZMQError as error:
            raise ValueError(f"--control: {address}: {zmq.strerror(error.errno)}") from None

    def answer(self, seconds: float) -> None:
        """Waits so long for one request."""
        if not self._socket.poll(1e3 * seconds):
            return
        try:
            reply: Dict[str, Any] = {"ok": True,
                                     **self._obey(b"".join(self._socket.recv_multipart()))}
        except Exception as error:  # no request may end the run
            reply = {"ok": False, "error": str(error)}
        self._socket.send(json.dumps(reply).encode())

    def _obey(self, data: bytes) -> Dict[str, Any]:
        request = read_json(data)
        if isinstance(request.value, dict) and "get" in request.value:
            if request.entries()["get"].choice(["status", "channel"],
                                               "thing to get called") == "status":
                request.fields(["get"])
                return self._status.describe()
            keys = request.fields(["get", "link", "way"], ["link"])
            links = self._scenario.link_numbers(keys["link"])
            return self._status.channel_of(going(self._scenario, links, keys.get("way"))[0])
        event = read_event(self._scenario, request, needs_time=False)
        with event.origin.blamed():
            sample = self._schedule(event)
        return {"at": sample / self._scenario.radios[event.changes[0].radio].sample_rate,
                "sample": sample}
