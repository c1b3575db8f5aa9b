# SPDX-License-Identifier: GPL-3.0-or-later
import os
import resource
import select
import signal
import stat
import subprocess
from pathlib import Path

import numpy as np

import qa_support as qa
from qa_support.tools import ToolCase, command

RATE = ("--sample-rate", "1M")
PIPED = ("--format", "cf32", *RATE)


class Case(ToolCase):
    def setUp(self):
        super().setUp()
        self.x = qa.random_samples(self.rng, 30011, np.complex64)
        self.x.tofile("in.cf32")

    def channel(self, *arguments):
        return self.run_here("channel", *arguments, *RATE)


class Outputs(Case):
    def test_a_second_input_in_the_output_s_place_survives(self):
        for number, samples in [(1, b"precious"), (2, b"recorded again")]:
            Path("ant1.cf32").write_bytes(samples)
            printed = self.channel("in.cf32", "ant1.cf32", "-o", "out.cf32")
            self.assertIn(f"kept as ant1.cf32.~{number}~; a second input needs -i", printed)
            self.assertEqual(Path(f"ant1.cf32.~{number}~").read_bytes(), samples)

    def test_so_does_one_that_another_command_wrote(self):
        self.channel("in.cf32", "b.sigmf-meta", "-o", "a.cf32")
        before = self.contents()
        self.channel("a.cf32", "b.sigmf-meta", "-o", "out.cf32", "--gain", 3)
        for name in ("b.sigmf-data", "b.sigmf-meta"):
            self.assertEqual(Path(f"{name}.~1~").read_bytes(), before[name])

    def test_a_rerun_leaves_only_its_outputs(self):
        gains = [0, 0, -6]
        try:
            os.setxattr("in.cf32", "user.trial", b"")
        except OSError:
            gains.pop()  # only equal bytes tell a rerun here
        for gain in gains:
            self.channel("in.cf32", "a.cf32", "-o", "b.cf32", "--gain", gain)
        self.channel("in.cf32", "b.cf32", "--gain", 3)
        self.assertEqual(sorted(os.listdir()), ["a.cf32", "b.cf32", "in.cf32"])

    def test_modes_and_links_are_kept(self):
        Path("link.cf32").symlink_to("out.cf32")
        Path("out.cf32").write_bytes(b"old")
        os.link("out.cf32", "snapshot.cf32")
        for mode in (0o600, 0o664):
            os.chmod("out.cf32", mode)
            self.channel("in.cf32", "link.cf32")
            self.assertEqual(stat.S_IMODE(os.stat("out.cf32").st_mode), mode)
        self.assertEqual(Path("out.cf32").read_bytes(), self.x.tobytes())
        self.assertEqual(Path("snapshot.cf32").read_bytes(), b"old")
        self.assertTrue(Path("link.cf32").is_symlink())

    def test_read_only_files_are_refused_by_every_tool(self):
        Path("a.sigmf-data").touch(0o444)
        for arguments in [("channel", "in.cf32", "a.sigmf-meta", *RATE),
                          ("ber", "--no-plot", "--csv", "a.sigmf-data"),
                          ("demo", "--no-plot", "--output", "a.sigmf-meta")]:
            self.assert_fails_here("a.sigmf-data is read-only", *arguments)

    def test_one_file_under_two_names_is_noticed(self):
        os.link("in.cf32", "same.cf32")
        self.assert_fails_here("is an input", "channel", "in.cf32", "same.cf32", *RATE)
        self.assert_fails_here("twice", "channel", "in.cf32", "a.sigmf-meta", "-o",
                               "a.sigmf-data", *RATE)
        with open("in.cf32", "ab") as file:
            self.assert_fails_here("is an input", "channel", "in.cf32",
                                   f"/dev/fd/{file.fileno()}", *RATE)

    def test_the_longest_name(self):
        self.channel("in.cf32", "n" * 255)
        self.assertEqual(os.path.getsize("n" * 255), self.x.nbytes)


class Pipes(Case):
    def test_what_the_shell_opened_is_appended_to(self):
        Path("all").write_bytes(b"earlier")
        with open("all", "ab") as file:
            Path("link").symlink_to(f"/proc/self/fd/{file.fileno()}")
            self.channel("in.cf32", "link")
            subprocess.run(command("channel", "in.cf32", "/dev/stdout", *RATE), stdout=file)
            subprocess.run(command("ber", "--csv", "-", "--no-plot", "--ebn0", 0, "--bits", 8),
                           stdout=file)
        start, table = Path("all").read_bytes().split(b"ebn0_db,")
        self.assertEqual(start, b"earlier" + 2 * self.x.tobytes())
        self.assertEqual(table.count(b"\n"), 2)

    def test_a_pipeline_gives_what_files_give(self):
        options = ("--profile", "EVA70", "--noise-power", 0.01, "--seed", 2)
        self.channel("in.cf32", "out.cf32", *options)
        self.channel("in.cf32", "in.wav")
        for name in ("in.cf32", "in.wav"):
            done = subprocess.run(command("channel", "-", "-", *PIPED, *options), check=True,
                                  input=Path(name).read_bytes(), stdout=subprocess.PIPE)
            self.assert_close(np.frombuffer(done.stdout, np.complex64),
                              np.fromfile("out.cf32", np.complex64))

    def test_a_pipe_that_ends_badly_fails_and_its_samples_are_kept(self):
        self.x[:100].tofile("short.cf32")
        self.channel(self.pipe_of(self.x.tobytes()[:800]), "out.cf32", "--format", "cf32",
                     "--profile", "EPA5")
        printed = self.run_here("channel", self.pipe_of(self.x.tobytes()[:803]), "out.npy",
                                *PIPED, "--profile", "EPA5", status=1)
        self.assertRegex(printed, "kept the 100 samples.*\n.*ends within a sample")
        self.assert_close(np.load("out.npy"), np.fromfile("out.cf32", np.complex64))
        for length in (99, 101):
            printed = self.run_here("channel", "short.cf32", "/dev/null", "-i",
                                    self.pipe_of(bytes(8 * length)), *PIPED, status=1)
            self.assertIn(f"ended after {min(length, 100)} samples", printed)
        np.save("short.npy", self.x[:100])
        whole = Path("short.npy").read_bytes()
        for content, text in [(whole[:-8], "ended after 99"), (whole + b"x", "goes on after")]:
            self.assertIn(text, self.run_here("channel", self.pipe_of(content), "/dev/null",
                                              *RATE, status=1))
        self.assert_fails_here("no samples", "channel", self.pipe_of(b""), "a.cf32", *PIPED)
        self.assert_fails_here("--signal-power", "channel", self.pipe_of(bytes(80)), "a.cf32",
                               *PIPED, "--snr", 3)

    def test_a_capture_that_fills_the_disk_is_kept(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (9000001, 9000001))

        # The limit holds for rings too, which are files in memory, and a GPU's are large.
        self.x = np.tile(self.x, 41)
        done = subprocess.run(command("channel", "-", "out.npy", *PIPED, "--device", "cpu"),
                              preexec_fn=limit, input=self.x.tobytes(), stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 1)
        kept = np.load("out.npy")
        self.assertIn(f"kept the {len(kept)} samples", done.stderr.decode())
        self.assertEqual(kept.tobytes(), self.x[:len(kept)].tobytes())
        self.assertEqual(os.path.getsize("out.npy"), 128 + kept.nbytes)

    def test_a_signal_ends_a_tool_whose_pipe_is_full(self):
        for stop, *arguments in [
                (signal.SIGTERM, "channel", "in.cf32", "/dev/stdout", "-o", "b.cf32", *RATE),
                (signal.SIGINT, "demo", "--output", "-", "--no-plot")]:
            reader, writer = os.pipe()
            self.addCleanup(os.close, reader)
            self.addCleanup(os.close, writer)
            with self.started(*arguments, stdout=writer, stderr=writer) as tool:
                qa.wait_until(lambda: not select.select([], [writer], [], 0)[1])
                tool.send_signal(stop)
                self.assertEqual(tool.wait(30), 130)
        self.assertEqual(os.listdir(), ["in.cf32"])

    def test_a_signal_ends_a_tool_whose_pipe_is_silent(self):
        with self.started("channel", "-", "out.cf32", *PIPED, stdin=subprocess.PIPE) as tool:
            tool.stdin.write(self.x.tobytes())
            tool.stdin.flush()
            qa.wait_until(lambda: any(path.stat().st_size for path in self.folder.glob("out*")))
            tool.terminate()
            self.assertEqual(tool.wait(30), 130)
        self.assertEqual(Path("out.cf32").read_bytes(), self.x.tobytes())


if __name__ == "__main__":
    qa.main()
