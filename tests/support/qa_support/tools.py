# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests of the tools share."""

import contextlib
import importlib
import io
import os
import re
import subprocess
import sys
import tempfile
import unittest
import threading
from pathlib import Path
from unittest import mock

import qa_support as qa

BUILD = Path(os.environ["CUDSP_BUILD_DIR"])
SOURCE = Path(__file__).resolve().parents[3]
PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/**/*.md"))]
TUTORIALS = [page for page in PAGES if page.parent.name == "tutorials"]
SETS_UP = re.compile(r"sudo|ctest|scripts/")  # marks the manual's commands that need a stand-in


def command(tool, *arguments):
    return [sys.executable, str(BUILD / "bin" / f"cudsp-{tool}"), *map(str, arguments)]


def needs_bench(test):
    return unittest.skipUnless((BUILD / "bin/cudsp-bench").exists(),
                               "needs the target cudsp-bench, which scripts/test builds")(test)


def snippets(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text())


class ToolCase(qa.TestCase):
    """Each test runs in an empty folder of its own."""

    def setUp(self):
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)
        self.folder = Path(folder.name)

    def call(self, arguments, status=0, **options):
        """All that the program printed."""
        done = subprocess.run(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True, timeout=240, **options)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def run_tool(self, tool, *arguments, **options):
        return self.call(command(tool, *arguments), **options)

    def run_here(self, tool, *arguments, status=0):
        """As run_tool(), without the time that a new Python takes to start."""
        printed = io.StringIO()
        with mock.patch.object(sys, "argv", [tool, *map(str, arguments)]), \
                contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            returned = importlib.import_module(f"gnuradio.cudsp.tools.{tool}").main()
        self.assertEqual(returned, status, printed.getvalue())
        return printed.getvalue()

    def assert_fails_here(self, pattern, tool, *arguments):
        before = self.contents()
        self.assertRegex(self.run_here(tool, *arguments, status=1),
                         f"cudsp-{tool}: .*{pattern}.*\n$")
        self.assertEqual(self.contents(), before)

    @contextlib.contextmanager
    def started(self, tool, *arguments, **options):
        with subprocess.Popen(command(tool, *arguments), **options) as process:
            try:
                yield process
            finally:
                process.kill()

    def pipe_of(self, data):
        """The name of a pipe that brings `data`, and then ends."""
        reader, writer = os.pipe()

        def feed():
            with contextlib.suppress(BrokenPipeError), open(writer, "wb") as file:
                file.write(data)

        threading.Thread(target=feed, daemon=True).start()
        self.addCleanup(os.close, reader)
        return f"/dev/fd/{reader}"

    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def assert_fails(self, pattern, tool, *arguments, status=1, **options):
        """The tool ends on a line that names the cause, and leaves the folder as it was."""
        before = self.contents()
        printed = self.run_tool(tool, *arguments, status=status, **options)
        self.assertNotIn("Traceback", printed)
        self.assertRegex(printed.splitlines()[-1], f"^cudsp-{tool}: .*{pattern}")
        self.assertEqual(self.contents(), before)
