# SPDX-License-Identifier: GPL-3.0-or-later
"""A live recording outlasts whatever ends its run, and later runs too.

CUDSP_ENDINGS is the number of runs to end, each in another way and at a random moment.
"""

import contextlib
import json
import os
import pty
import resource
import signal
import subprocess
import time
import wave
from pathlib import Path

import numpy as np

import qa_support as qa
from qa_support.radios import RadioCase, TwoWayRadio, free_address
from qa_support.tools import SOURCE, command

ENDINGS = ["SIGINT", "SIGTERM", "SIGQUIT", "SIGUSR1", "SIGKILL", "two signals",
           "closed terminal", "closed log", "full log", "no log", "full disk", "bug in main",
           "bug in worker", "bug in ending"]
RUNS = int(os.environ.get("CUDSP_ENDINGS", 2 * len(ENDINGS)))
HEADER_BYTES = {"r.cf32": 0, "r.sigmf-data": 0, "r.npy": 128, "r.wav": 80}
ERRORS = ["RuntimeError", "KeyError", "OSError", "MemoryError", "SystemExit"]
UNIT = 2.0**-31


def ramp(length):
    """What a TwoWayRadio sends."""
    return np.complex64(UNIT * (np.arange(length) % TwoWayRadio.PERIOD + 1))


def load(path):
    """Without the tool's own readers."""
    if path.name.startswith("r.npy"):
        return np.load(path)
    if path.name.startswith("r.wav"):
        with wave.open(str(path)) as sound:
            return np.frombuffer(sound.readframes(2**40), "<i4").astype("f").view("F") * UNIT
    return np.fromfile(path, np.complex64)


class Case(RadioCase):
    @contextlib.contextmanager
    def radio(self, is_scenario, name, output_format="cf32", gain_db=0, duration=None):
        """Gives the arguments that record what a radio hears of itself."""
        tx, rx = free_address(), free_address()
        Path("s.yaml").write_text(json.dumps({
            "version": 1, "sample_rate": 1e6, "duration": duration,
            "radios": {"a": {"tx": tx, "rx": rx, "record": name,
                             "output_format": output_format}},
            "links": [{"from": "a", "to": "a", "gain_db": gain_db}]}))
        radio = TwoWayRadio(tx, rx, UNIT)
        try:
            yield ("--scenario", "s.yaml") if is_scenario else (
                tx, rx, "--record", name, "--sample-rate", "1M", "--gain", gain_db,
                "--output-format", output_format,
                *(("--count", round(1e6 * duration)) if duration else ()))
        finally:
            radio.kill()

    def recorded_bytes(self, name):
        with contextlib.suppress(FileNotFoundError):
            return sum(path.stat().st_size for path in Path().glob(f"{name}.*.partial"))
        return 0


class Endings(Case):
    def start(self, ending, arguments, stack):
        """Returns the tool, and what closes the other end of its log."""
        program, log, reader = command("channel", *arguments), subprocess.DEVNULL, None
        if ending.startswith("bug"):
            where = ending.split()[-1]
            program[1:1] = map(str, [SOURCE / "tests/support/qa_support/faulty_launcher.py",
                                     where, self.rng.integers(40 if where == "main" else 250),
                                     self.rng.choice(ERRORS)])
        elif ending == "no log":
            program = ["sh", "-c", 'exec "$@" 2>&-', "sh", *program]
        elif ending == "full log":
            log = stack.enter_context(open("/dev/full", "w"))
        elif ending.startswith("closed"):
            reader, log = pty.openpty() if ending == "closed terminal" else os.pipe()
            reader = stack.enter_context(open(reader, "rb"))
            stack.callback(os.close, log)
        tool = stack.enter_context(subprocess.Popen(program, stdout=log, stderr=log))
        stack.callback(tool.kill)
        return tool, reader

    def end(self, ending, tool, reader, name):
        """Returns the status that is due, if only one is."""
        if reader:
            reader.close()
        if ending == "full disk":
            most = self.recorded_bytes(name) + int(self.rng.integers(20000))
            resource.prlimit(tool.pid, resource.RLIMIT_FSIZE, (most, most))
            return 1
        if ending in ("bug in main", "bug in worker"):
            qa.wait_until(Path("raised").exists)
            with contextlib.suppress(subprocess.TimeoutExpired):  # it may outlive the bug
                tool.wait(2)
        stop = signal.SIGHUP if ending == "closed terminal" else getattr(signal, ending,
                                                                         signal.SIGINT)
        tool.send_signal(stop)
        if ending == "two signals":
            time.sleep(self.rng.uniform(0, 0.01))
            tool.terminate()
        return None if ending.startswith("bug") else -9 if ending == "SIGKILL" else 130

    def check(self, ending, is_scenario, name):
        Path(name).write_bytes(b"earlier")
        form = "ci32" if name == "r.wav" else "cf32"
        with self.radio(is_scenario, name, form) as arguments, contextlib.ExitStack() as stack:
            tool, reader = self.start(ending, arguments, stack)
            least = 4096 * 10 ** self.rng.uniform(0, 2.5)
            qa.wait_until(lambda: self.recorded_bytes(name) > least or tool.poll() is not None)
            time.sleep(self.rng.uniform(0, 0.02))
            came = max(self.recorded_bytes(name), 4096)
            status = self.end(ending, tool, reader, name)
            self.assertIn(status, (tool.wait(60), None))

        partial = list(Path().glob(f"{name}.*.partial"))
        if ending != "bug in ending":
            self.assertEqual(len(partial), ending == "SIGKILL")
        kept, = partial or [Path(name)]
        earlier = Path(f"{name}.~1~")
        self.assertEqual((earlier if earlier.exists() else Path(name)).read_bytes(), b"earlier")

        # A killed run's header may lack the last write, which the tool's own reader finds.
        samples = load(kept)
        if name == "r.sigmf-data":
            meta, = Path().glob("r.sigmf-meta*")
            self.assertEqual(json.loads(meta.read_text())["global"]["core:datatype"], "cf32_le")
            if ending == "bug in ending":  # it may strike between the two renames
                meta.rename(kept.name.replace("data", "meta", 1))
        self.run_here("channel", kept, "again.cf32", "--sample-rate", "1M")
        again = load(Path("again.cf32"))
        self.assertGreaterEqual(len(again), (came - HEADER_BYTES[name]) // 8)
        self.assertLessEqual(len(again) - len(samples), 2**18 * len(partial))
        np.testing.assert_array_equal(samples, again[:len(samples)])
        heard = np.trim_zeros(again, "f")  # a scenario records before its radios have come
        np.testing.assert_array_equal(heard, ramp(len(heard)))

    def test_a_recording_outlasts_each_way_that_a_run_ends(self):
        for run in range(RUNS):
            ending, is_scenario = ENDINGS[run % len(ENDINGS)], run // len(ENDINGS) % 2
            name = str(self.rng.choice(list(HEADER_BYTES)))
            with self.subTest(run=run, ending=ending, is_scenario=is_scenario, name=name):
                self.check(ending, is_scenario, name)
            for path in Path().iterdir():
                path.unlink()

    def test_a_killed_run_s_files_open(self):
        x = ramp(2 * 3001)
        for name in HEADER_BYTES:
            with self.started("channel", "-", name, "--format", "cf32", "--sample-rate", "1M",
                              "--output-format", "ci32" if name == "r.wav" else "cf32",
                              stdin=subprocess.PIPE) as tool:
                tool.stdin.write(x.tobytes())
                tool.stdin.flush()
                qa.wait_until(lambda: self.recorded_bytes(name) >= x.nbytes)
                kept, = Path().glob(f"{name}.*.partial")
                qa.wait_until(lambda: len(load(kept)) == len(x))
            with open(kept, "ab") as file:  # a write that the kill cut short
                file.write(kept.read_bytes()[-8:] + b"\1\2\3")
            self.run_here("channel", kept, "again.cf32", "--sample-rate", "1M")
            np.testing.assert_array_equal(load(Path("again.cf32")), [*x, x[-1]])

    def test_a_run_goes_on_when_its_log_is_full(self):
        with self.radio(False, "r.cf32", duration=0.01) as arguments, \
                open("/dev/full", "w") as log:
            self.assertEqual(subprocess.call(command("channel", *arguments), stderr=log), 0)
        np.testing.assert_array_equal(load(Path("r.cf32")), ramp(10000))


class Reruns(Case):
    def record(self, is_scenario, name, **settings):
        with self.radio(is_scenario, name, duration=0.01, **settings) as arguments:
            return self.run_here("channel", *arguments)

    def test_a_complete_run_sets_the_earlier_recording_aside(self):
        for number, is_scenario in enumerate([False, True, False]):
            before = self.contents().get("r.cf32")
            self.record(is_scenario, "r.cf32", gain_db=number)
            self.assertEqual(self.contents().get(f"r.cf32.~{number}~"), before)

    def test_so_does_a_run_from_files(self):
        self.record(False, "r.sigmf-meta")
        ramp(7).tofile("in.cf32")
        try:
            os.setxattr("in.cf32", "user.trial", b"")
        except OSError:
            self.skipTest("the file system has no extended attributes")
        before = self.contents()
        for gain in (0, 1):
            self.run_here("channel", "in.cf32", "r.sigmf-meta", "--sample-rate", "1M", "--gain",
                          gain)
        self.assertEqual({name[:-4]: data for name, data in self.contents().items()
                          if "~" in name},
                         {name: before[name] for name in ("r.sigmf-data", "r.sigmf-meta")})

    def test_a_pair_has_one_number_and_opens(self):
        Path("r.sigmf-meta.~1~").touch()
        pairs = []
        for gain in (0, 0, -20):
            self.record(False, "r.sigmf-meta", gain_db=gain)
            with open("r.sigmf-data", "ab") as file:  # no two live runs are equal
                file.write(bytes(8 + 8 * len(pairs)))
            pairs.append([Path(f"r.sigmf-{one}").read_bytes() for one in ("data", "meta")])
        for number, pair in zip((2, 3), pairs):
            self.assertEqual([Path(f"r.sigmf-{one}.~{number}~").read_bytes()
                              for one in ("data", "meta")], pair)
            self.run_here("channel", f"r.sigmf-meta.~{number}~", "again.cf32")
            self.assertEqual(Path("again.cf32").read_bytes(), pair[0])

    def test_rounding_is_checked_after_ctrl_c(self):
        for is_scenario in (False, True):
            with self.radio(is_scenario, "r.ci16", "ci16", -60) as arguments, \
                    self.started("channel", *arguments, stderr=subprocess.PIPE,
                                 text=True) as tool:
                qa.wait_until(lambda: self.recorded_bytes("r.ci16") > 10**5)
                tool.send_signal(signal.SIGINT)
                self.assertEqual(tool.communicate(timeout=60)[1].count("rounds to zeros"), 1)


if __name__ == "__main__":
    qa.main()
