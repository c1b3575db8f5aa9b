# SPDX-License-Identifier: GPL-3.0-or-later
"""cudsp-port, with GNU Radio Companion's own reading of what it writes."""

import re
import runpy
from pathlib import Path
from unittest import mock

import numpy as np
import yaml
from gnuradio.cudsp.tools.port.expressions import Scope, Unknown
from gnuradio.cudsp.tools.port.library import TWINS
from gnuradio.cudsp.tools.port.min_cut import Network
from gnuradio.fft import window
from gnuradio.filter import firdes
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

    def valid_graph(self, name):
        graph = grc.platform().make_flow_graph(name)
        graph.rewrite()
        graph.validate()
        self.assertEqual([message for _, message in graph.iter_error_messages()], [])
        return graph

    def output_of(self, name):
        generator = grc.platform().Generator(self.valid_graph(name), str(self.folder))
        with mock.patch.object(Messages, "send_warning"):
            generator.write()
        runpy.run_path(generator.file_path)["trial"]().run()
        return np.fromfile("out.cf32", np.complex64)

    def test_takes_the_decisions_of_a_receiver_and_names_what_replaces_its_loop(self):
        printed, ours = self.port(flowgraph({
            **ENDS, "write": ("blocks_file_sink", {"file": "out.bin", "type": "byte"}),
            "points": ("variable_constellation", {"type": "qpsk"}),
            "loop": ("digital_costas_loop_cc", {"w": "0.01", "order": "4"}),
            "decide": ("digital_constellation_decoder_cb", {"constellation": "points"}),
            "undo": ("digital_diff_decoder_bb", {"coding": "digital.DIFF_NRZI", "modulus": 2}),
            "pack": ("blocks_pack_k_bits_bb", {"k": "8"})},
            ["read loop decide undo pack write"]), "--all")
        self.assertLessEqual({"decide", "undo", "pack"}, set(ours))
        self.assertRegex(printed, "loop: .*Carrier Recovery")
        self.valid_graph("out.grc")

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
            self.assertIn("crossings: 2\n  read -> shape: 8 S/s\n  air -> write: 8 S/s",
                          printed)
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
        self.assertRegex(printed,
                         r"(?s)lone: a small block alone.*mute: blocks_mute_xx has no twin"
                         r".*off: it is disabled.*crossings: 2")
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
        self.assertIn("crossings: 2\n  read -> old: 1 MS/s\n  new -> write: 1 MS/s", printed)
        np.testing.assert_array_equal(self.output_of("out.grc"), x)

    def test_a_twin_that_lacks_the_type_or_a_port_is_not_used(self):
        printed, ours = self.port(flowgraph(
            {"shorts": (FIR[0], {"type": "scc"}), "steered": ("mmse_resampler_xx", {})},
            [["shorts", "0", "steered", "1"]]), "--all")
        self.assertEqual(ours, [])
        self.assertRegex(printed, "(?s)no type 'scc'.*no input '1'")

    def test_a_constant_may_be_a_vector_of_any_length(self):
        qa.random_samples(self.rng, 3000, np.complex64).tofile("in.cf32")
        for length, constant in (("3", "(1, 2j, 3)"), ("len(str(100))", "[2] * n"),
                                 ("1", "2j")):
            ends = {name: (key, {**values, "vlen": "n"})
                    for name, (key, values) in ENDS.items()}
            vector = {"vlen": "n", "const": constant}
            _, ours = self.port(flowgraph(
                {**ends, "n": ("variable", {"value": length}), "times": (GAIN[0], vector),
                 "plus": ("blocks_add_const_vxx", vector),
                 "scale": ("blocks_multiply_const_xx", {"vlen": "n", "const": "3"})},
                ["read times plus scale write"]))
            self.assertEqual(ours, ["read", "write", "times", "plus", "scale"])
            self.assert_close(self.output_of("out.grc"), self.output_of("in.grc"))

    def test_a_field_that_stock_ignores_does_not_change_the_samples(self):
        qa.random_samples(self.rng, 3000, np.complex64).tofile("in.cf32")
        self.port(flowgraph({**ENDS, "slow": ("pfb_arb_resampler_xxx",
                                              {"rrate": "0.25", "atten": "60"})},
                            ["read slow write"]))
        self.assert_close(self.output_of("out.grc")[:500], self.output_of("in.grc")[:500])

    def test_a_soft_decoder_whose_result_would_change_is_replaced_only_if_asked_for(self):
        text = flowgraph({"fir": FIR, "soft": ("digital_constellation_soft_decoder_cf", {}),
                          "radio": ("soapy_hackrf_source", {"samp_rate": "8e6"}),
                          "decode": ("my_decoder", {})}, ["radio fir soft decode"])
        printed, ours = self.port(text)
        self.assertEqual(ours, ["fir"])
        self.assertIn("soft: its twin's soft bits may differ", printed)
        printed, ours = self.port(text, "--all")
        self.assertEqual(ours, ["fir", "soft"])
        self.assertIn("soft will give log-likelihood ratios", printed)

    def test_a_setting_past_a_limit_is_left_and_named(self):
        for key, values in [
                ("fft_vxx", {"fft_size": "2 * big"}), ("blocks_add_xx", {"num_inputs": "1025"}),
                ("blocks_interleave", {"num_streams": "257"}),
                ("blocks_stream_to_vector", {"num_items": "big + 1"}),
                ("blocks_moving_average_xx", {"length": "big", "vlen": "int(1e3)"}),
                ("channels_fading_model", {"fDTs": "200m"}), ("analog_agc_xx", {"rate": "-1"}),
                (FIR[0], {"taps": "[1] * big"}), ("iir_filter_xxx", {"fbtaps": "[0] * 1025"}),
                ("blocks_integrate_xx", {"decim": "big", "vlen": "64"}),
                ("blocks_deinterleave", {"blocksize": "2 * big"}),
                ("blocks_argmax_xx", {"vlen": "70000", "type": "float"}),
                ("root_raised_cosine_filter", {"ntaps": "big"}),
                ("low_pass_filter", {"samp_rate": "big", "width": "1", "cutoff_freq": "9"})]:
            printed, ours = self.port(flowgraph(
                {"big": ("variable", {"value": "2**23"}), "one": (key, values)}, []), "--all")
            self.assertEqual(ours, [], key)
            self.assertRegex(printed, f"one: its twin needs .*, and here .*{[*values][0]} is ")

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
                                          "c": (noise, {"seed": "0"}), "d": (noise, {})}, []),
                               "--all")
        self.assertEqual(re.findall(r"\w+ and \w+ have the same seed", printed),
                         ["a and c have the same seed"])
        ported = yaml.safe_load(Path("out.grc").read_bytes())["blocks"]
        self.assertEqual([one["parameters"].get("seed") for one in ported], ["0", None] * 2)

    def test_a_run_of_cheap_blocks_is_taken_if_it_is_fast(self):
        def chain(rate, decimation):
            return flowgraph(
                {"rate": ("parameter", {"value": rate}), "mute": ("blocks_mute_xx", {}),
                 "radio": ("osmosdr_source", {"sample_rate": "2 * rate"}),
                 "drop": ("blocks_keep_one_in_n", {"n": decimation}), "one": GAIN, "two": GAIN,
                 "speaker": ("my_sink", {})}, ["radio drop mute one two speaker"])

        printed, ours = self.port(chain("5M", "10"))
        self.assertEqual(ours, ["one", "two"])
        self.assertIn("mute -> one: 1 MS/s", printed)
        printed, ours = self.port(chain("5M", "int(math.sqrt(rate / 500))"))
        self.assertEqual(ours, [])
        self.assertIn("one: its stream is slow, at 100 kS/s", printed)
        printed, ours = self.port(chain("5M", "100"), "--only", "drop", "--only", "two")
        self.assertEqual(ours, ["drop", "two"])
        self.assertIn("radio: it is a radio", printed)
        self.assertEqual(self.port(chain("5M", "10"), "--all", "--skip", "drop,two")[1],
                         ["one"])

    def test_a_long_filter_is_taken_even_if_it_is_slow(self):
        for taps, ours in (("[1] * 100", []), ("firdes.low_pass(1, 48e3, 9, 9)", ["fir"])):
            self.assertEqual(self.port(flowgraph(
                {"hear": ("audio_source", {"samp_rate": "48000"}), "tell": ("audio_sink", {}),
                 "fir": (FIR[0], {"taps": taps})}, ["hear fir tell"]))[1], ours)

    def test_a_short_fft_is_left_and_the_detector_before_it_is_taken(self):
        _, ours = self.port(flowgraph(
            {"radio": ("uhd_usrp_source", {"samp_rate": "20e6"}), "sync": ("my_sync", {}),
             "late": ("blocks_delay", {}), "lag": ("blocks_multiply_conjugate_cc", {}),
             "mean": ("blocks_moving_average_xx", {}), "decode": ("my_decoder", {}),
             "rows": ("blocks_stream_to_vector", {"num_items": "64"}),
             "fft": ("fft_vxx", {"fft_size": "64"})},
            ["radio late lag mean sync rows fft decode", ["radio", "0", "lag", "1"]]))
        self.assertEqual(ours, ["late", "lag", "mean"])

    def test_a_loop_of_packets_is_left_but_not_one_of_settings(self):
        blocks = {"send": ("my_modem", {}), "fir": FIR, "pace": ("blocks_throttle", {}),
                  "hear": ("my_decoder", {})}
        printed, ours = self.port(flowgraph(
            blocks, ["send fir pace hear", ["hear", "out", "send", "in"]]))
        self.assertEqual(ours, [])
        self.assertIn("fir: it is in a loop of packets", printed)
        _, ours = self.port(flowgraph({**blocks, "send": ("soapy_hackrf_source", {})},
                                      ["send fir hear", ["hear", "out", "send", "cmd"]]))
        self.assertEqual(ours, ["fir"])

    def test_what_follows_packets_is_left_unless_they_only_pace_the_source(self):
        blocks = {"make": ("my_source", {}), "code": ("my_coder", {}), "fir": FIR,
                  "write": ENDS["write"], "tick": ("blocks_message_strobe", {})}
        for sender, wanted in (("tick", []), ("code", ["fir", "write"])):
            _, ours = self.port(flowgraph(blocks, ["make code fir write",
                                                   [sender, "out", "make", "in"]]))
            self.assertEqual(ours, wanted)

    def test_displays_get_taps_whose_rates_follow_the_variables(self):
        def display(kind, **values):
            return (f"qtgui_{kind}", values)

        text = flowgraph(
            {"samp_rate": ("variable", {"value": "8e6"}), "n": ("variable", {"value": "2"}),
             "wave": ("analog_sig_source_x", {}), "pace": ("blocks_throttle", {}),
             "fir": (FIR[0], {**FIR[1], "decim": "n + 2"}), "loud": GAIN,
             "spectrum": display("freq_sink_x", fftsize="512", nconnections="2"),
             "scope": display("time_sink_x", tr_mode="qtgui.TRIG_MODE_NORM"),
             "power": ("blocks_complex_to_mag", {}), "level": display("number_sink", avg="0.1"),
             "off": (*GAIN, "disabled")},
            ["wave pace fir spectrum", "fir loud", ["loud", "0", "spectrum", "1"], "fir scope",
             "fir power level", "off spectrum"], generate_options="qt_gui")
        for variant in (text, yaml.safe_dump(yaml.safe_load(text), default_flow_style=True)):
            printed, _ = self.port(variant)
            self.assertIn("scope: it is a display that triggers", printed)
            self.assertRegex(printed, "spectrum draws only 0.26% .* Spectrum Sink")
            graph = self.valid_graph("out.grc")
            taps = {(one.sink_block.name, one.sink_port.key): one.source_block.params
                    for one in graph.connections if one.source_block.key == "cudsp_display_tap"}
            self.assertEqual({port: tap["frame"].value for port, tap in taps.items()},
                             {("spectrum", "0"): "512", ("spectrum", "1"): "512",
                              ("level", "0"): "140"})
            self.assertIs(taps["spectrum", "0"], taps["spectrum", "1"])
            self.assertEqual(taps["level", "0"]["sample_rate"].value, "samp_rate / (n + 2)")
        self.assertNotIn("Display Tap", self.port(text, "--skip", "spectrum,level")[0])

    def test_a_slow_input_of_a_tapped_display_goes_with_the_fast_one(self):
        _, ours = self.port(flowgraph(
            {"radio": ("uhd_usrp_source", {"samp_rate": "4e6"}), "gain": GAIN,
             "fir": (FIR[0], {**FIR[1], "decim": "10"}), "mine": ("my_fir", {"decim": "10"}),
             "scope": ("qtgui_time_sink_x", {"srate": "4e5", "nconnections": "2"})},
            ["radio fir scope", "radio mine gain", ["gain", "0", "scope", "1"]]))
        self.assertEqual(ours, ["display_tap_0", "gain", "fir"])

    def test_the_xml_of_3_7_is_converted_and_brought_up_to_date(self):
        qa.random_samples(self.rng, 10007, np.complex64).tofile("in.cf32")
        blocks = {"trial": ("options", {"generate_options": "no_gui", "run_options": "run"}),
                  **ENDS, "rate": ("variable", {"value": "8"}),
                  "half": ("variable", {"value": "1/2", "nconnections": "1"}),
                  "shape": ("low_pass_filter", {"samp_rate": "rate", "cutoff_freq": "1",
                                                "width": "1", "decim": "rate/3",
                                                "win": "firdes.WIN_HANN"})}
        parts = [f"<block><key>{key}</key>" + "".join(
            f"<param><key>{field}</key><value>{text}</value></param>"
            for field, text in {"id": name, **values}.items()) + "</block>"
            for name, (key, values) in blocks.items()]
        parts += [f"<connection><source_block_id>{one}</source_block_id><sink_block_id>{other}"
                  "</sink_block_id><source_key>0</source_key><sink_key>0</sink_key>"
                  "</connection>"
                  for one, other in (("read", "shape"), ("shape", "write"))]
        printed, ours = self.port("\ufeff<?xml version='1.0' encoding='utf-8'?>\r\n"
                                  f"<flow_graph>{''.join(parts)}</flow_graph>")
        self.assertEqual(ours, ["read", "write", "shape"])
        self.assertIn("half has 1 / 2, which GNU Radio 3.7 rounded down", printed)
        taps = firdes.low_pass(1, 8, 1, 1, window.WIN_HANN)
        self.assert_close(self.output_of("out.grc")[:5000],
                          np.convolve(np.fromfile("in.cf32", "F"), taps)[:10000:2])

    def test_text_that_looks_like_old_names_stays(self):
        blocks = {"mine": ("epy_module", {"source_code": "def xrange(n): return range(n)"}),
                  "hop": ("virtual_sink", {"stream_id": "gr.firdes.taps"}),
                  "word": ("parameter", {"type": "str", "value": "xrange(2)"}),
                  "all": ("variable", {"value": "'it\\'s xrange(2)', xrange(3), \"xrange(\""})}
        text = flowgraph(blocks, [])
        self.port(text)
        self.assertEqual(yaml.safe_load(Path("out.grc").read_text()),
                         yaml.safe_load(text.replace("xrange(3)", "range(3)")))

    def test_the_evaluator_does_arithmetic_and_gives_up_on_all_else(self):
        nests = {f"{name}{depth + 1}": f"{{1: {name}{depth}, 2: {name}{depth}}}"
                 for name in "xy" for depth in range(60)}
        scope = Scope({"a": "2.5k", "b": "int(a) // 7 if a > 1 else 0", "c": "d", "d": "c",
                       "x0": "0", "y0": "0", **nests})
        for text, value in [("b * 2", 714), ("-np.pi / 2", -np.pi / 2), ("(4, 5)[1] << 2", 20),
                            ("len([0] * 10**9)", 10**9), ("max(1, a)", 2500)]:
            self.assertEqual(scope.value(text), value)
        for text in ("c", "9**9**9", "1 << 10**12", "'a' * 10**12", "'%999999999999d' % 1",
                     "1/0", "round(1, -10**9)", "a.real", "print(1)", "(" * 999, "",
                     "-" * 9999 + "1", "x60 == y60"):
            self.assertRaises(Unknown, scope.value, text)

    def test_the_cut_is_the_cheapest(self):
        for _ in range(50):
            costs = self.rng.integers(0, 9, (7, 7)) * (self.rng.random((7, 7)) < 0.5)
            network = Network()
            for (one, other), cost in np.ndenumerate(costs):
                network.add(one, other, int(cost))

            def cut(side):
                return costs[np.ix_([*side], [*{*range(7)} - side])].sum()

            sides = [{0, *(one for one in range(1, 6) if bits >> one & 1)}
                     for bits in range(64)]
            self.assertEqual(cut(network.source_side(0, 6)), min(map(cut, sides)))

    def test_notes(self):
        blocks = {"mine": ("epy_block", {}), "fir": (FIR[0], {"maxoutbuf": "64"}),
                  "inner": ("my_receiver", {})}
        printed, _ = self.port(flowgraph(blocks, ["mine fir inner"], max_nouts="99"))
        for note in ("mine: it is a Python block", "inner: .* if it is a hier", "maxoutbuf",
                     "Max Number"):
            self.assertRegex(printed, note)
        printed, ours = self.port(flowgraph(blocks, [], output_language="cpp"), "--all")
        self.assertEqual((ours, len(re.findall(r"C\+\+", printed))), ([], 2))

    def test_notes_name_random_samples_and_like_crossings_share_a_line(self):
        blocks = {"hiss": ("analog_noise_source_x", {"seed": "7"}), "mine": ("my_array", {}),
                  "air": ("channels_channel_model", {}), "fade": ("channels_fading_model", {}),
                  "paths": ("channels_selective_fading_model", {}),
                  "part": ("blocks_deinterleave", {"num_streams": "2"})}
        printed, _ = self.port(flowgraph(
            blocks, ["hiss air fade paths part mine", ["part", "1", "mine", "1"]]))
        self.assertEqual(re.findall(r"(\w+) will make different random samples", printed),
                         ["hiss", "air", "fade", "paths"])
        self.assertIn("crossings: 1\n  part -> mine (each of 2 streams)", printed)

    def test_refusals(self):
        for pattern, text in [("no whole flowgraph", "<?xml version='1.0'?>\n<flow_graph/>"),
                              ("no whole flowgraph", "<flow_graph><block>"),
                              ("DOCTYPE", "<!DOCTYPE a><flow_graph/>"),
                              ("no flowgraph", ""), ("line 1", "a: b: c"),
                              ("recursion", "[" * 5000),
                              ("needs a name", "options: {}\nblocks: [1]"),
                              ("two ports", "options: {}\nconnections: [[a, b]]")]:
            Path("in.grc").write_text(text)
            self.assert_fails_here(pattern, "port", "in.grc", "out.grc")
        Path("in.grc").write_text(flowgraph({"fir": FIR}, []))
        self.assert_fails_here("is an input", "port", "in.grc", "in.grc")
        for flag in ("--only", "--skip"):
            self.assert_fails_here("no block named 'fri'", "port", "in.grc", flag, "fri")


if __name__ == "__main__":
    qa.main()
