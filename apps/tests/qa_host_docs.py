# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the code in the manual, and follows its links."""

import os
import re
import sys

import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.tools import BUILD, SOURCE, ToolCase, snippets

PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]

# Commands that install, build, measure for minutes or wait for radios are only parsed here.
NOT_RUN = re.compile(r"sudo|cmake|ctest|scripts/|build/|conda|cudsp-bench|tcp://")


class Manual(ToolCase):
    def each(self, language):
        found = [(page, code) for page in PAGES for code in snippets(page, language)]
        self.assertTrue(found)
        return [(self.subTest(page=page.name, code=code[:70]), code) for page, code in found]

    def test_python(self):
        for context, code in self.each("python"):
            with context:
                self.call([sys.executable, "-c", code])

    def test_shell(self):
        qa.random_samples(self.rng, 50000, np.complex64).tofile("in.cf32")
        path = f"{BUILD / 'bin'}{os.pathsep}{os.environ['PATH']}"
        for context, code in self.each("sh"):
            with context, qa.environment(PATH=path, SLURM_ARRAY_TASK_ID=1):
                self.call(["bash", "-enc" if NOT_RUN.search(code) else "-ec", code])

    def test_no_snippet_is_in_a_language_that_nothing_runs(self):
        for page in PAGES:
            languages = set(re.findall(r"(?m)^```(\S+)", page.read_text()))
            # qa_host_install.py builds the CMake snippets.
            self.assertLessEqual(languages, {"python", "sh", "cmake", "text"}, page.name)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)",
                                           re.sub(r"(?s)```.*?```", "", page.read_text())):
                with self.subTest(page=page.name, link=f"{name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        titles = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", title).replace(" ", "-")
                                               for title in titles])

    def test_every_block_is_listed_and_has_help_on_each_argument(self):
        index = (SOURCE / "docs/blocks.md").read_text()
        classes = [one for one in vars(cudsp).values() if hasattr(one, "to_basic_block")]
        self.assertTrue(classes)
        for block in classes:
            with self.subTest(block.__name__):
                family, suffix = block.__name__.rsplit("_", 1)
                self.assertRegex(index, rf"`{family}_(\{{([a-z]+,)*)?{suffix}\b")
                for argument in set(re.findall(r"(\w+): ", block.__init__.__doc__)) - {"self"}:
                    self.assertRegex(block.__doc__, rf"\b{argument}\b")


if __name__ == "__main__":
    qa.main()
