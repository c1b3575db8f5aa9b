# SPDX-License-Identifier: GPL-3.0-or-later
import json
import sys
from pathlib import Path

from gnuradio import cudsp
from matplotlib import image

import qa_support as qa
from qa_support.tools import SOURCE, ToolCase


class Plots(ToolCase):
    def assert_drawn(self, name, shape):
        picture = image.imread(name)
        self.assertEqual(picture.shape[:2], shape)
        self.assertGreater((picture[..., 0] != picture[..., 2]).mean(), 0.002)  # in colour

    def test_demo(self):
        for samples in (1, "1M"):
            self.run_tool("demo", "--samples", samples)
            self.assert_drawn("demo.png", (500, 1000))

    def test_ber_with_and_without_errors(self):
        self.run_tool("ber", "--ebn0", 0, 20, "--bits", "10k")
        self.assert_drawn("ber.png", (500, 700))

    def test_the_benchmark_draws_a_panel_for_each_application_and_series(self):
        timed = {"name": "a_block 3", "device": 9e9, "roofline_share": 0.5, "cupy": 1e9}
        Path("report.json").write_text(json.dumps({"gpu": "a card", "cases": [
            {"name": "a chain", "sweep": "", "flowgraph": 9e9, "stock": 1e8},
            {**timed, "sweep": "sizes"}, {**timed, "sweep": "sizes"}]}))
        script = SOURCE / "apps/bench/plot_report.py"
        self.call([sys.executable, script, "report.json", "b.png"])
        self.assert_drawn("b.png", (495, 990))

    def test_an_unknown_picture_type_is_refused_before_the_run(self):
        self.assert_fails(r"\.png", "ber", "--plot", "ber.docx", "--bits", "1T")

    def test_a_link_is_drawn_with_its_angles_if_it_has_any(self):
        Path("in.cf32").write_bytes(bytes(800))
        cudsp.save_paths("drive.npz", times=[0, 1], delays=[[1e-6, -1], [2e-6, 0]],
                         gains=[[1, 0], [1, 1j]], aod_deg=0, aoa_deg=9, zod_deg=90, zoa_deg=80)
        for flags, has_angles in [("--profile EVA70", False), ("--profile AWGN", False),
                                  ("--altitude 600k --carrier 2G --profile NTN-TDLC5", False),
                                  ("--paths drive.npz --tx-array 1x2", True),
                                  ("in.cf32 --profile CDL-D out.cf32 --delay-spread 1u", True)]:
            self.run_here("channel", "--plot", "link.svg", "--sample-rate", "1M",
                          *flags.split())
            picture = Path("link.svg").read_text()
            for title in ("Delay profile", "Doppler spectrum", "Response"):
                self.assertIn(title, picture)
            self.assertEqual("Angles" in picture, has_angles)
        self.assertEqual(Path("out.cf32").stat().st_size, 800)

    def test_a_scenario_is_drawn_with_its_names_as_they_are(self):
        text = (SOURCE / "apps/examples/handover.yaml").read_text()
        Path("s.yaml").write_text(text.replace("old", "_$o^^ld$"))
        self.run_here("channel", "--scenario", "s.yaml", "--check", "--plot", "s.svg")
        self.assertEqual(Path("s.svg").read_text().count("o^^ld"), 2)
        self.assertIn("gain_db", Path("s.svg").read_text())


if __name__ == "__main__":
    qa.main()
