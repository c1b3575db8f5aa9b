# SPDX-License-Identifier: GPL-3.0-or-later
"""What listens on all interfaces, or needs routes of its own. It runs in a network namespace
that has only loopback, and is skipped where the system allows none."""

import fcntl
import os
import shutil
import socket
import struct
import subprocess
import sys

import numpy as np
from gnuradio import cudsp, gr, network

import qa_support as qa
from qa_support import packets
from qa_support.packets import LOOPBACK, receiving

PORT = 4000
SIOCSIFFLAGS, SIOCSIFMTU, UP_WITH_MULTICAST = 0x8914, 0x8922, 0x1001


def set_loopback(request, layout, value):
    with socket.socket(type=socket.SOCK_DGRAM) as handle:
        fcntl.ioctl(handle, request, struct.pack(f"16s{layout}24x", b"lo", value))


class InNamespace(qa.TestCase):
    def setUp(self):
        super().setUp()
        set_loopback(SIOCSIFFLAGS, "h", UP_WITH_MULTICAST)
        set_loopback(SIOCSIFMTU, "i", 1500)
        self.x = self.rng.integers(0, 2**31, 3000, np.int32)

    def carry(self, source, sink, x):
        """What the source gives when the sink has sent x."""
        heard, top = packets.Reception(source, np.int32), gr.top_block()
        top.connect(qa.source(x), sink)
        with qa.running(heard.top):
            top.run()
            qa.wait_until(lambda: heard.sink.block.nitems_read(0) >= len(x))
        np.testing.assert_array_equal(heard.sink.data(), x)

    def test_either_end_works_with_stock(self):
        for header_type, header_bytes in enumerate((0, 8, 16)):
            for sender, receiver in ((network, cudsp), (cudsp, network)):
                size = header_bytes + 1200
                with self.subTest(header_type, sender=sender.__name__):
                    self.carry(
                        receiver.udp_source(4, 1, PORT, header_type, size, True, False, False),
                        sender.udp_sink(4, 1, LOOPBACK, PORT, header_type, size, True), self.x)

    def test_all_interfaces_multicast_and_packets_beyond_the_mtu(self):
        for address, host in (("", "127.0.0.2"), ("", "localhost"),
                              ("239.1.2.3%lo", "239.1.2.3%lo")):
            with self.subTest(host):
                self.carry(cudsp.udp_source(4, 1, PORT, 1, 4008, True, False, False, address),
                           cudsp.udp_sink(4, 1, host, PORT, 1, 4008, False), self.x)

    def test_ipv6_hears_both_kinds(self):
        if not os.path.exists("/proc/net/if_inet6"):
            self.skipTest("needs IPv6")
        source = cudsp.udp_source(4, 1, PORT, 0, 8, True, False, True)
        with receiving(source, np.int32) as heard:
            for host in ("::1", LOOPBACK):
                packets.send(PORT, [self.x[:2].tobytes()], host)
            heard.wait_for(4)
        np.testing.assert_array_equal(heard.sink.data(), np.tile(self.x[:2], 2))

    def test_an_address_with_no_route_ends_the_sink_with_the_cause(self):
        sink, top = cudsp.udp_sink(4, 1, "239.1.2.3", PORT, 0, 1472, False), gr.top_block()
        top.connect(qa.source(self.x), sink)
        top.run()
        self.assertRegex(sink.error(), f"cannot send to 239.1.2.3 port {PORT}: .*unreachable")


if __name__ == "__main__":
    if os.environ.get("CUDSP_OUTER_NETWORK"):
        assert os.environ["CUDSP_OUTER_NETWORK"] != os.readlink("/proc/self/ns/net")
        qa.main()
    UNSHARE = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or subprocess.call([*UNSHARE, "true"]):
        sys.exit(77)
    with qa.environment(CUDSP_OUTER_NETWORK=os.readlink("/proc/self/ns/net")):
        sys.exit(subprocess.call([*UNSHARE, sys.executable, *sys.argv]))
