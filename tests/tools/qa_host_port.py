# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-port, with GNU Radio Companion's own reading of what it writes."""

import re
import runpy
from pathlib import Path
from unittest import mock

import numpy as np
import yaml
from gnuradio.cudsp.tools.port.library import TWINS
from gnuradio.grc.core import Messages

import qa_support as qa
from qa_support import grc
from qa_support.tools import ToolCase

FIR = ("fir_filter_xxx", {"taps": "[1, 0.5]"})
GAIN = ("blocks_multiply_const_vxx", {"const": "2"})
ENDS = {"read": ("blocks_file_source", {"file": "in.cf32", "repeat": "False"}),
        "write": ("blocks_file_sink", {"file": "out.cf32"})}


def flowgraph(blocks, connections, **options):
    """A block is (id, parameters[, state]); a connection names blocks in turn, or has ports."""
    def states(state="enabled"):
        return {"coordinate": [8, 8], "rotation": 0, "state": state}
    return yaml.safe_dump({
        "options": {"parameters": {"id": "trial", "generate_options": "no_gui",
                                   "run_options": "run", **options}, "states": states()},
        "blocks": [{"name": name, "id": key, "parameters": dict(values),
                    "states": states(*state)}
                   for name, (key, values, *state) in blocks.items()],
        "connections": [edge for one in connections for edge in (
            [one] if isinstance(one, list)
            else [[a, "0", b, "0"] for a, b in zip(one.split(), one.split()[1:])])],
        "metadata": {"file_format": 1}}, sort_keys=False)


class Port(ToolCase):
    def port(self, text, *flags):
        """What it printed, and the names of the blocks that are now ours."""
        Path("in.grc").write_bytes(text.encode())
        printed = self.run_here("port", "in.grc", "out.grc", *flags)
        self.run_here("port", "out.grc", "again.grc", *flags)
        self.assertEqual(Path("again.grc").read_bytes(), Path("out.grc").read_bytes())
        blocks = yaml.safe_load(Path("out.grc").read_bytes())["blocks"]
        return printed, [one["name"] for one in blocks if one["id"].startswith("cudsp_")]

    def output_of(self, name):
        graph = grc.platform().make_flow_graph(name)
        graph.rewrite()
        graph.validate()
        self.assertEqual([message for _, message in graph.iter_error_messages()], [])
        generator = grc.platform().Generator(graph, str(self.folder))
        with mock.patch.object(Messages, "send_warning"):
            generator.write()
        runpy.run_path(generator.file_path)["trial"]().run()
        return np.fromfile("out.cf32", np.complex64)

    def test_the_table_names_blocks_that_exist(self):
        known = {*grc.platform().blocks, "blocks_throttle2"}  # which older releases lack
        self.assertEqual([key for pair in TWINS.items() for key in pair if key not in known],
                         [])

    def test_the_ported_graph_gives_the_same_samples(self):
        qa.random_samples(self.rng, 10007, np.complex64).tofile("in.cf32")
        text = flowgraph(
            {**ENDS, "shape": ("low_pass_filter", {"samp_rate": "8", "cutoff_freq": "1",
                                                   "width": "1"}),
             "shift": ("blocks_add_const_vxx", {}),
             "turn": ("blocks_multiply_const_vxx",
                      {"const": "1j * sum(filter.firdes.low_pass(2, 8, 1, 1))"}),
             "total": ("blocks_add_const_vxx", {"const": "len(channels.__name__)"}),
             "air": ("channels_channel_model", {})}, ["read shape shift turn total air write"])
        for variant in (text, yaml.safe_dump(yaml.safe_load(text), default_flow_style=True)):
            printed, ours = self.port(variant)
            self.assertEqual(sorted(ours),
                             ["air", "read", "shape", "shift", "total", "turn", "write"])
            self.assertIn("imports kept: 1\n  from gnuradio import channels", printed)
            self.assertIn("bus: 2\n  read -> shape\n  air -> write", printed)
            self.assert_close(self.output_of("out.grc")[:9000], self.output_of("in.grc")[:9000],
                              1e-4)

    def test_all_else_stays_and_nothing_is_evaluated(self):
        taps = "__import__('pathlib').Path('evaluated').touch()"
        stated = {"type": "ccc", "decim": "1", "samp_delay": "0",
                  "comment": "fir_filter_xxx \u00b5"}
        text = flowgraph({"read": ("blocks_wavfile_source", {}), "write": ("audio_sink", {}),
                          "fir": (FIR[0], {**stated, "taps": taps})},
                         ["read fir write"])
        text = "\ufeff# mine\r\n" + text.replace("\n", "\r\n")
        self.port(text)
        self.assertEqual(Path("out.grc").read_bytes().decode(),
                         text.replace("id: fir_filter_xxx", "id: cudsp_fir_filter"))
        before = self.contents()
        self.assertIn("replaced: 1", self.run_here("port", "in.grc"))
        self.assertEqual(self.contents(), before)
        self.assertNotIn("evaluated", before)

    def test_udp_ends_are_replaced_and_bring_no_neighbour_to_the_card(self):
        _, ours = self.port(flowgraph({"hear": ("network_udp_source", {}), "gain": GAIN,
                                       "tell": ("network_udp_sink", {})}, ["hear gain tell"]))
        self.assertEqual(ours, ["hear", "tell"])

    def test_a_cheap_block_needs_a_neighbour_which_may_be_hidden(self):
        text = flowgraph(
            {**ENDS, "lone": GAIN, "mute": ("blocks_mute_xx", {}), "fir": FIR,
             "skipped": ("blocks_throttle", {}, "bypassed"), "off": (*FIR, "disabled"),
             "to": ("virtual_sink", {"stream_id": "a"}), "near": GAIN,
             "fro": ("virtual_source", {"stream_id": "a"})},
            ["read lone mute fir skipped to", "fro near write", "lone off"])
        printed, ours = self.port(text)
        self.assertEqual(ours, ["write", "fir", "near"])
        self.assertRegex(printed, r"(?s)lone: it is cheap.*mute: blocks_mute_xx has no twin"
                                  r".*off: it is disabled.*bus: 2")
        self.assertEqual(self.port(text, "--all")[1], ["read", "write", "lone", "fir", "near"])

    def test_both_throttles_have_a_twin(self):
        x = qa.random_samples(self.rng, 1009, np.complex64)
        x.tofile("in.cf32")
        rate = {"samples_per_second": "1e6"}
        printed, ours = self.port(flowgraph(
            {**ENDS, "old": ("blocks_throttle", rate), "fir": (FIR[0], {"taps": "[1]"}),
             "new": ("blocks_throttle2", {**rate, "limit": "time", "maximum": "1e-4"})},
            ["read old fir new write"]))
        self.assertEqual(ours, ["read", "write", "old", "fir", "new"])
        self.assertIn("bus: 2\n  read -> old\n  new -> write", printed)
        np.testing.assert_array_equal(self.output_of("out.grc"), x)

    def test_a_twin_that_lacks_the_type_or_a_port_is_not_used(self):
        printed, ours = self.port(flowgraph(
            {"shorts": (FIR[0], {"type": "scc"}), "steered": ("mmse_resampler_xx", {}),
             "rows": (GAIN[0], {"vlen": "n"}),
             "pair": (GAIN[0], {"vlen": "2", "const": "1, 2"})},
            [["shorts", "0", "steered", "1"]]), "--all")
        self.assertEqual(ours, ["pair"])
        self.assertRegex(printed, "(?s)by cudsp_multiply_const_v.*no type 'scc'.*no input '1'"
                                  ".*vector length")

    def test_settings_of_a_later_gnu_radio_are_kept(self):
        np.float32([-0.75, 0, 0.25, 0.9] * 2).tofile("in.cf32")
        _, ours = self.port(flowgraph(
            {"read": (ENDS["read"][0], {**ENDS["read"][1], "type": "float"}),
             "scaled": ("blocks_float_to_uchar", {"vlen": "1", "scale": "100", "bias": "128"}),
             "write": (ENDS["write"][0], {**ENDS["write"][1], "type": "byte"})},
            ["read scaled write"]), "--all")
        self.assertEqual(ours, ["read", "scaled", "write"])
        self.assertEqual(self.output_of("out.grc").view(np.uint8).tolist(),
                         [53, 128, 153, 218] * 2)

    def test_a_block_with_a_setting_that_its_twin_lacks_is_left(self):
        printed, ours = self.port(flowgraph(
            {"europe": ("analog_wfm_rcv", {"deemph_tau": "50e-6"}),
             "america": ("analog_wfm_rcv", {"deemph_tau": "75e-6"}),
             "future": (FIR[0], {"precision": "half"}),
             "drawn": ("pfb_channelizer_ccf", {"bus_conns": "[[0,],]", "alias": "bank"}),
             "level": ("analog_const_source_x", {"const": "2"})}, []), "--all")
        self.assertEqual(ours, ["america", "drawn", "level"])
        self.assertRegex(printed, r"europe: its twin has no setting deemph_tau \(here '50e-6'\)"
                                  r"\s+future: its twin has no setting precision")

    def test_a_stored_seed_is_kept_and_a_missing_one_stays_blank(self):
        noise = "analog_noise_source_x"
        printed, _ = self.port(flowgraph({"a": (noise, {"seed": "0"}), "b": (noise, {}),
                                          "c": (noise, {"seed": "0"}), "d": (noise, {})}, []))
        self.assertEqual(re.findall(r"\w+ and \w+ have the same seed", printed),
                         ["a and c have the same seed"])
        ported = yaml.safe_load(Path("out.grc").read_bytes())["blocks"]
        self.assertEqual([one["parameters"].get("seed") for one in ported], ["0", None] * 2)

    def test_notes(self):
        blocks = {"mine": ("epy_block", {}), "fir": (FIR[0], {"maxoutbuf": "64"}),
                  "inner": ("my_receiver", {})}
        printed, _ = self.port(flowgraph(blocks, ["mine fir inner"], max_nouts="99"))
        for note in ("mine is a Python block", "inner is a hier", "maxoutbuf", "Max Number"):
            self.assertIn(note, printed)
        printed, ours = self.port(flowgraph(blocks, [], output_language="cpp"), "--all")
        self.assertEqual((ours, len(re.findall(r"C\+\+", printed))), ([], 2))

    def test_refusals(self):
        for pattern, text in [("XML.*save it", "<?xml version='1.0'?>\n<flow_graph/>"),
                              ("no flowgraph", ""), ("line 1", "a: b: c"),
                              ("recursion", "[" * 5000),
                              ("needs a name", "options: {}\nblocks: [1]"),
                              ("two ports", "options: {}\nconnections: [[a, b]]")]:
            Path("in.grc").write_text(text)
            self.assert_fails_here(pattern, "port", "in.grc", "out.grc")
        Path("in.grc").write_text(flowgraph({"fir": FIR}, []))
        self.assert_fails_here("is an input", "port", "in.grc", "in.grc")


if __name__ == "__main__":
    qa.main()
