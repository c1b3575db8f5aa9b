# SPDX-License-Identifier: GPL-3.0-or-later
"""Scenarios between mock radios that come and go, and the control address."""

import json
import os
import socket
import subprocess
import time
from pathlib import Path

import numpy as np
import zmq
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import random_inputs, run
from qa_support.radios import ScenarioCase, TwoWayRadio, free_address

PERIOD = TwoWayRadio.PERIOD


class Radios(ScenarioCase):
    def test_restarts_keep_both_ways_aligned_and_cost_the_others_no_sample(self):
        with self.cell("stays", "restarts"):
            base = self.radio("base", 1)
            self.moves_on(base)
            stays, origins = self.radio("stays", 1), []
            self.moves_on(stays)
            for _ in range(int(os.environ.get("CUDSP_RESTARTS", 40))):
                victim = self.radio("restarts", 1j)
                if self.rng.random() < 0.8:
                    qa.wait_until(lambda: victim.count)
                time.sleep(self.rng.uniform(0, 0.03))
                heard = victim.kill().real
                origins += list(heard[:1] - 1)
                self.assertTrue((np.diff(heard) % PERIOD == 1).all())
                time.sleep(self.rng.choice([0, 0.02]))
            self.moves_on(base, stays)
            down, up = stays.kill().real, base.kill()

        start = int(down[0]) - 1
        self.assertGreater(start, 0)
        np.testing.assert_array_equal(down, (start + np.arange(len(down))) % PERIOD + 1)
        np.testing.assert_array_equal(up.real[:start + len(down)],
                                      np.r_[np.zeros(start), np.arange(len(down)) % PERIOD + 1])
        self.assertLessEqual({*origins}, {*np.flatnonzero(up.imag == 1) % PERIOD})
        self.assertTrue((np.diff(up.imag)[up.imag[1:] > 1] == 1).all())
        if "CUDSP_RESTARTS" in os.environ:
            print(f"longest wait {max(base.longest_wait, stays.longest_wait):.3f} s")

    def test_a_slow_radio_is_waited_for_and_the_base_station_may_come_last_and_again(self):
        with self.cell("ue"):
            terminal = self.radio("ue", 1)
            self.moves_on(terminal)
            for _ in range(2):
                base = self.radio("base", 1j)
                self.moves_on(base)
                terminal.is_paused = True
                self.wait_for_state("ue", "slow")
                qa.wait_until(lambda: "ue slow" in Path("log").read_text())
                terminal.is_paused = False
                self.moves_on(base)
                self.assertTrue((np.diff(base.kill().real) % PERIOD == 1).all())
                self.wait_for_state("base", "absent")
            self.assertEqual(np.sum(terminal.kill() == 1j), 2)
            self.assertRegex(self.interrupt(),
                             r"(?s)base joined.*ue slow.*base left.*real time")

    def test_a_bad_reply_drops_that_radio_until_it_restarts(self):
        with self.cell("ue"):
            base, bad = self.radio("base", 1), self.radio_socket(zmq.REP)
            bad.bind(self.ends["ue"]["tx"])
            self.send(bad, np.float32([1, 2, 3]))
            self.wait_for_state("ue", "failed")
            self.moves_on(base)
            bad.close(0)
            self.wait_for_state("ue", "absent")
            self.moves_on(self.radio("ue", 1j))
            self.assertRegex(self.interrupt(), "ue: .* sent a reply of 12 bytes")

    def test_two_antennas_cut_differently_are_relayed_and_recorded(self):
        senders, receivers = ([make() for _ in range(2)]
                              for make in (self.transmitter, self.receiver))
        x = random_inputs(self.rng, 2, 1_500_007)
        with self.scenario({"a": {"tx": [address for _, address in senders]},
                            "b": {"rx": [address for _, address in receivers], "seed": 4,
                                  "noise_power": 0.01, "record": "b.sigmf-meta"}},
                           [{"from": "a", "to": "b", "profile": "EPA5", "seed": 3}]):
            for (radio, _), samples, cuts in zip(senders, x, ([1, 1_400_000], [3])):
                for piece in np.split(samples, cuts):
                    self.send(radio, piece)
            heard = np.array([self.receive(radio, x.shape[1]) for radio, _ in receivers])
            status = self.ask(get="status")
            self.interrupt()
        self.assert_close(heard, run(cudsp.fading_channel(cudsp.tdl_link("EPA5", 2, 2, seed=3),
                                                          1e6, 0.01, seed=4), x))
        np.testing.assert_array_equal(np.fromfile("b.sigmf-data", np.complex64),
                                      heard.T.ravel())
        self.assertAlmostEqual(status["stream_time"], 1.500007)
        self.assertEqual(status["radios"]["b"]["clipped"],
                         np.sum(np.maximum(abs(heard.real), abs(heard.imag)) > 1))

    def test_control_acts_from_the_sample_that_it_names(self):
        (sender, tx), (receiver, rx) = self.transmitter(), self.receiver()
        with self.scenario({"a": {"tx": tx}, "b": {"rx": rx, "record": "b.sigmf-meta"}},
                           [{"name": "x", "from": "a", "to": "b"}]):
            self.send(sender, np.ones(101, np.complex64))
            self.receive(receiver, 101)
            self.assertEqual(self.ask(link="x", gain_db=-20),
                             {"ok": True, "at": 101e-6, "sample": 101})
            self.assertTrue(self.ask(link="x", set_taps=["2j"], at="150u")["ok"])
            for request, pattern in [
                    (b"\xff{", "not JSON"), (b"[" * 10**5, "nested"),
                    (b"[1]", "keys and values"),
                    (b'{"link": "x", "gain": 1}', "nearest is gain_db"),
                    (b'{"link": "x", "seed": 1}', "'seed'; the choices are at, over, link, "),
                    (b'{"link": "x", "taps": [1, null, [2]]}', "taps"),
                    (b'{"link": "x", "gain_db": 1, "gain_db": 2}', "twice"),
                    (b'{"link": "x", "gain_db": 1, "set_gain_db": 2}', "twice"),
                    (b'{"link": "x", "gain_db": NaN}', "not a number"),
                    (b'{"link": "x", "gain_db": 0, "at": 0}', "where the stream is now"),
                    (b'{"link": "x", "gain_db": 0, "noise_power": -1}', "noise_power is -1"),
                    (b'{"radio": "b", "record": "x.cf32"}', "no key 'record'"),
                    (b'{"radio": "a", "noise_power": 1}', "no receiver"),
                    (b'{"get": "lab.yaml"}', "status"), (b" " * 2**21, "longer")]:
                self.control.send(request)
                reply = self.control.recv_json()
                self.assertFalse(reply["ok"])
                self.assertIn(pattern, reply["error"])
            self.send(sender, np.ones(99, np.complex64))
            self.assert_close(self.receive(receiver, 99), [0.1] * 49 + [0.2j] * 50)
            self.assertEqual(self.ask(get="status")["links"]["x"]["gain_db"], -20)
            self.interrupt()
        fields = json.loads(Path("b.sigmf-meta").read_text())["global"]
        self.assertEqual(fields["cudsp:channels"][0]["events"],
                         [{"sample": 101, "link": "x", "gain_db": -20},
                          {"sample": 150, "link": "x", "taps": [[[[0, 2]]]]}])

    def test_status_follows_links_that_move_until_they_end(self):
        (sender, tx), (receiver, rx) = self.transmitter(), self.receiver()
        times, ends = np.array([0, 0.01]), {"from": "a", "to": "b", "gain_db": 7, "delay": 3}
        delays = np.outer(times, [0, 2e-6]) + [1e-6, 2e-5]
        cudsp.save_paths("drive.npz", times=times, delays=delays, carrier_hz=1e9,
                         gains=[0.03, 0.04] * np.exp(-2e9j * np.pi * delays))
        with self.scenario({"a": {"tx": tx}, "b": {"rx": rx}}, [
                {"name": "record", **ends, "paths": "drive.npz"},
                {"name": "line", **ends, "profile": "EVA70", "times": [0, 0.01],
                 "delays": [2e-5, 1.999e-5], "loss_db": [10, 11], "carrier_hz": 1e9}]):
            for count, motion, wanted in [
                    (5000, "moving", {"record": (23.01, 26.02, -2000),
                                      "line": (22.995, 10.5, 1000)}),
                    (6000, "ended", {"record": (23.02, 26.02, 0), "line": (22.99, 11, 0)})]:
                self.send(sender, np.ones(count, np.complex64))
                self.receive(receiver, count)
                links = self.ask(get="status")["links"]
                for name, (microseconds, loss_db, hertz) in wanted.items():
                    self.assertEqual(links[name]["motion"], motion)
                    self.assertAlmostEqual(1e6 * links[name]["delay_s"], microseconds, 3)
                    self.assertAlmostEqual(links[name]["loss_db"], loss_db, 2)
                    self.assertAlmostEqual(links[name]["doppler_shift_hz"], hertz, 0)
            self.assertEqual(self.interrupt().count("its motion ends at 0.01 s"), 2)

    def test_a_radio_that_keeps_asking_hears_no_further_than_it_has_sent(self):
        x = random_inputs(self.rng, 1, 30011)[0]
        x.tofile("in.cf32")
        for is_live in (False, True):
            (cell, live), (sender, tx) = self.transmitter(), self.transmitter()
            receiver, rx = self.receiver()
            with self.scenario({"cell": {"tx": live if is_live else "in.cf32"},
                                "ue": {"tx": tx, "rx": rx}}, [{"from": "cell", "to": "ue"}]):
                if is_live:
                    self.send(cell, x)
                for piece in np.split(x, [1, 1009, 20011]):
                    self.send(sender, np.zeros_like(piece))
                    np.testing.assert_array_equal(self.receive(receiver, len(piece)), piece)
                    status = self.ask(get="status")["radios"]["ue"]
                    self.assertEqual(status["heard_until"], status["sent_until"])

    def test_a_port_in_use_fails_the_run_with_its_line_but_not_the_check(self):
        Path("s.yaml").write_text(f"""version: 1
sample_rate: 1M
radios:
  a: {{tx: "{free_address()}"}}
  b: {{rx: "{self.transmitter()[1]}"}}
links: [{{from: a, to: b}}]""")
        self.run_here("channel", "--scenario", "s.yaml", "--check")
        self.assert_fails_here("line 5: rx: .* in use", "channel", "--scenario", "s.yaml")

    def test_listening_at_a_path_removes_nothing_but_a_socket_that_nobody_holds(self):
        Path("notes").write_text("mine")
        np.ones(7, np.complex64).tofile("in.cf32")
        other, receiver = self.radio_socket(zmq.REP), self.radio_socket(zmq.REQ)
        other.bind("ipc://held")
        held = os.stat("held")
        for path, pattern in [("notes", "not a socket"), ("held", "in use")]:
            address, flags = f"ipc://{path}", ("--sample-rate", "1M")
            for name, rx in [("bad.yaml", address), ("good.yaml", free_address())]:
                Path(name).write_text(json.dumps({
                    "version": 1, "sample_rate": 1e6, "links": [{"from": "a", "to": "b"}],
                    "radios": {"a": {"tx": "in.cf32"}, "b": {"rx": rx}}}))
            for arguments in [("--scenario", "bad.yaml"), ("in.cf32", address, *flags),
                              ("--scenario", "good.yaml", "--control", address),
                              ("in.cf32", free_address(), *flags, "--control", address)]:
                self.assertIn(pattern, self.run_here("channel", *arguments, status=1))
            self.assert_refuses(pattern, cudsp.radio_sink, address)
        self.assertEqual(Path("notes").read_text(), "mine")
        self.assertTrue(os.path.samestat(os.stat("held"), held))

        with socket.socket(socket.AF_UNIX) as earlier:
            earlier.bind("left")
        with self.started("channel", "in.cf32", "ipc://left", *flags):
            receiver.connect(f"ipc://{self.folder}/left")
            np.testing.assert_array_equal(self.receive(receiver, 7), 1)

    def test_a_file_waits_for_its_listener_and_a_lone_radio_is_not_stalled(self):
        x = random_inputs(self.rng, 1, 300007)[0]
        x.tofile("in.cf32")
        ends = {"tx": free_address(), "rx": free_address()}
        link = [{"from": "a", "to": "b"}]
        with self.scenario({"a": {"tx": "in.cf32"}, "b": {"rx": ends["rx"]}}, link):
            time.sleep(0.7)
            receiver = self.radio_socket(zmq.REQ)
            receiver.connect(ends["rx"])
            np.testing.assert_array_equal(self.receive(receiver, len(x)), x)
            self.assertEqual(self.tool.wait(30), 0)
        with self.scenario({"a": {"tx": ends["tx"]}, "b": {"rx": ends["rx"]}}, link):
            self.assertFalse(self.receive(receiver, 20000).any())
            receiver.close(0)
            sender = self.radio_socket(zmq.REP)
            sender.bind(ends["tx"])
            for _ in range(6):
                self.send(sender, x)

    def test_flags_outlive_restarts_at_both_ends_and_record(self):
        (sender, tx), (receiver, rx) = self.transmitter(), self.receiver()
        x = random_inputs(self.rng, 3, 1009)
        with self.started("channel", tx, rx, "--sample-rate", "1M", "--record", "all.cf32",
                          "--count", x.size, stderr=subprocess.PIPE, text=True) as tool:
            self.send(sender, x[0])
            np.testing.assert_array_equal(self.receive(receiver, 1009), x[0])
            sender.recv()
            receiver.send(b"\xff")
            for radio in (sender, receiver):
                radio.close(0)
            time.sleep(0.5)
            sender, receiver = self.radio_socket(zmq.REP), self.radio_socket(zmq.REQ)
            sender.bind(tx)
            self.send(sender, x[1])
            self.send(sender, x[2])
            receiver.connect(rx)
            np.testing.assert_array_equal(self.receive(receiver, 2018), x[1:].ravel())
            self.assertIn("input has disconnected", tool.communicate(timeout=30)[1])
        self.assertEqual(tool.returncode, 0)
        self.assertEqual(Path("all.cf32").read_bytes(), x.tobytes())


if __name__ == "__main__":
    qa.main()
