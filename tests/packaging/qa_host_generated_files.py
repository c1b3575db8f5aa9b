# SPDX-License-Identifier: GPL-3.0-or-later
import runpy
import sys

import qa_support as qa
from qa_support.tools import SOURCE


class GeneratedFiles(qa.TestCase):
    def test_they_are_what_the_script_would_write_now(self):
        sys.path.insert(0, str(SOURCE / "scripts"))
        script = runpy.run_path(str(SOURCE / "scripts/describe_blocks.py"))
        committed = {path: path.read_text()
                     for folder in ("apps", "docs", "grc", "include", "lib", "python")
                     for path in (SOURCE / folder).rglob("*.*")
                     if path.suffix in (".md", ".yml", ".h", ".cc", ".py", ".pyi")
                     and script["NOTICE"] in path.read_text()}
        self.assertEqual(committed, script["files"](), script["__doc__"])


if __name__ == "__main__":
    qa.main()
