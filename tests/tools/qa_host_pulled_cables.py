# SPDX-License-Identifier: GPL-3.0-or-later
"""Radios whose machines answer no packet, and one that is only paused."""

import contextlib
import ctypes
import os
import signal
import socket
import stat
import struct
import subprocess
import sys
from pathlib import Path

import numpy as np

import qa_support as qa
from qa_support.radios import ScenarioCase, free_address
from qa_support.rfsim import RfsimRadio, free_port

SO_ATTACH_FILTER, BPF_RET = 26, 6
PAUSING_RADIO = """
import sys, zmq
radio = zmq.Context().socket(zmq.REQ)
radio.rcvbuf = 4096
radio.connect(sys.argv[1])
radio.send(b"0")
count = len(radio.recv())
radio.send(b"0")
print(flush=True)
while count < int(sys.argv[2]):
    count += len(radio.recv())
    radio.send(b"0")
"""


def pull_cable(*addresses):
    """This process's own sockets at these addresses drop every packet from now on."""
    ports = {int(one.rpartition(":")[2]) for one in addresses}
    keep_nothing = ctypes.create_string_buffer(struct.pack("HBBI", BPF_RET, 0, 0, 0))
    program = struct.pack("HP", 1, ctypes.addressof(keep_nothing))
    for number in map(int, os.listdir("/proc/self/fd")):
        with contextlib.suppress(OSError):  # it is closed, or has no peer
            if not stat.S_ISSOCK(os.fstat(number).st_mode):
                continue
            with socket.socket(fileno=os.dup(number)) as one:
                if one.family == socket.AF_INET and (one.getsockname()[1] in ports
                                                     or one.getpeername()[1] in ports):
                    one.setsockopt(socket.SOL_SOCKET, SO_ATTACH_FILTER, program)


class PulledCables(ScenarioCase):
    def test_a_vanished_radio_is_absent_for_good_and_a_paused_one_is_waited_for(self):
        (sender, tx), (receiver, rx), (listener, only_rx) = (
            self.transmitter(), self.receiver(), self.receiver())
        (cell, cell_tx), paused_rx = self.transmitter(), free_address()
        x = np.ones(2**18, np.complex64)
        radios = {"cell": {"tx": cell_tx}, "ue": {"tx": tx, "rx": rx},
                  "listener": {"rx": only_rx}, "paused": {"rx": paused_rx}}
        with subprocess.Popen([sys.executable, "-c", PAUSING_RADIO, paused_rx,
                               str(4 * x.nbytes)], stdout=subprocess.PIPE) as paused, \
                contextlib.ExitStack() as stack:
            stack.callback(paused.kill)
            stack.enter_context(self.scenario(
                radios, [{"from": "cell", "to": name} for name in [*radios][1:]]))
            for name in radios:
                self.wait_for_state(name, "running")
            self.send(cell, x[:1])
            paused.stdout.readline()
            self.send(sender, x)
            for radio in (receiver, listener):
                self.receive(radio, 1)
                radio.send(b"0")
            self.ask(get="status")
            paused.send_signal(signal.SIGSTOP)
            pull_cable(tx, rx, only_rx)

            # TCP's keep-alive does not start while a reply is unacknowledged.
            self.send(cell, x)
            for name in ("ue", "listener"):
                self.wait_for_state(name, "absent")
            self.send(cell, x)
            self.wait_for_state("paused", "slow")
            paused.send_signal(signal.SIGCONT)
            for _ in range(2):
                self.send(cell, x)
            self.assertEqual(paused.wait(60), 0)
            self.assertEqual([Path("log").read_text().count(f"{name} joined")
                              for name in radios], [1] * 4)

    def test_a_vanished_rfsimulator_terminal_frees_its_base_station(self):
        server, client = free_port(), free_port()
        with self.scenario({"base": {"rfsim_server": server}, "ue": {"rfsim_client": client}},
                           [{"from": "base", "to": "ue"}]):
            radios = [RfsimRadio(address, address == server, "D", lambda n: 0 * n[None])
                      for address in (server, client)]
            for radio in radios:
                self.addCleanup(radio.kill)
            self.moves_on(*radios)
            pull_cable(client)
            self.wait_for_state("ue", "absent")
            self.moves_on(radios[0])


if __name__ == "__main__":
    qa.main()
