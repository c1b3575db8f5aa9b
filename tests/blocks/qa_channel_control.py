# SPDX-License-Identifier: GPL-3.0-or-later
"""Changing a channel while it runs, and refusing bad settings."""

import subprocess
import sys
import threading

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support.channels import random_inputs, run

ONES = np.ones(3000, np.complex64)
WIRE = cudsp.fixed_link([1])
RECEIVER = {"noise_power": 0.5, "frequency_offset_hz": 1234.5, "phase_noise_std": 0.3,
            "linewidth_hz": 2e3}


def commands(*timed):
    return {0: [qa.make_tag(offset, "cmd", command) for offset, command in timed]}


def changed(channel, change, samples=ONES):
    return qa.run_with_change(channel, samples, 1001, 1001, change)


class Setters(qa.TestCase):
    def test_each_setter_has_its_getter(self):
        channel = cudsp.fading_channel([WIRE, cudsp.tdl_link("EVA70")], 1e6)
        self.assertEqual(channel.doppler_hz(1), 70)
        for name in ("noise_power", "frequency_offset_hz", "phase_noise_std", "linewidth_hz"):
            getattr(channel, "set_" + name)(**{name: 0.3})
            self.assertEqual(getattr(channel, name)(), 0.3)
        channel.set_gain_db(-7.5, link=1)
        channel.set_doppler_hz(5, link=1)
        channel.set_taps([1j, 2])
        self.assertEqual((channel.gain_db(), channel.gain_db(1), channel.doppler_hz(1)),
                         (0, -7.5, 5))
        self.assertEqual(channel.taps().tolist(), [[[1j, 2]]])

    def test_the_offset_keeps_its_phase(self):
        for hertz in (-3000, 0):
            channel = cudsp.fading_channel(WIRE, 1e6, frequency_offset_hz=1234)
            y = changed(channel, lambda: channel.set_frequency_offset_hz(hertz))
            steps = np.r_[0, np.full(1001, 1234), np.full(1998, hertz)] / 1e6
            self.assert_close(y, np.exp(2j * np.pi * np.cumsum(steps)))

    def test_a_new_doppler_continues_the_same_fading_at_its_pace(self):
        for make in (lambda hertz: cudsp.custom_link([0], [0], 0.0, doppler_hz=hertz),
                     lambda hertz: cudsp.train_link(300, 2, 300, hertz)):
            channel = cudsp.fading_channel(make(200), 1e6, seed=0)
            y = changed(channel, lambda: channel.set_doppler_hz(600))
            slow = cudsp.fading_channel(make(200), 1e6, seed=0)
            expected = slow.impulse_response(1001 + 3 * np.arange(1999))[:, 0, 0, -1]
            self.assert_close(y[1001:], expected, 3e-4)

    def test_taps_of_another_length_do_not_slip_the_stream(self):
        ramp = np.arange(1, 3001).astype(np.complex64)
        channel = cudsp.fading_channel(cudsp.fixed_link([1, 0, 0]), 1e6)
        y = changed(channel, lambda: channel.set_taps([1, 0, 0, 0, 0, 1j]), ramp)
        np.testing.assert_array_equal(y.real, ramp.real)
        np.testing.assert_array_equal(y.imag[1000:1007], [0, 0, 0, 0, 1000, 1001, 1002])


class Receivers(qa.TestCase):
    def batch(self, links, **options):
        pair = cudsp.fixed_link([[[1], [1j]]])
        return cudsp.fading_channel([pair] * links, 1e6, combine=False, seed=0, **options)

    def test_a_command_with_a_link_changes_only_its_receiver(self):
        for links in (3, 11):  # more than a launch carries, too
            x = [ONES] * links
            quiet = run(self.batch(links), x)
            for name, value in RECEIVER.items():
                with self.subTest(links=links, name=name):
                    everywhere = run(self.batch(links, **{name: value}), x)
                    self.assert_close(run(self.batch(links), x, 701,
                                          commands((0, {name: value}))), everywhere)
                    for link in (0, links - 1):
                        expected = quiet.copy()
                        expected[2 * link:2 * link + 2] = everywhere[2 * link:2 * link + 2]
                        tags = commands((0, {name: value, "link": link}))
                        self.assert_close(run(self.batch(links), x, tags=tags), expected)

    def test_setters_and_getters_take_a_link(self):
        for name, value in RECEIVER.items():
            apart, summed = self.batch(3), cudsp.fading_channel([WIRE] * 3, 1e6)
            change, read = getattr(apart, "set_" + name), getattr(apart, name)
            change(value, link=1)
            self.assertEqual([read(), read(0), read(link=1), read(2)], [0, 0, value, 0])
            change(2 * value)
            self.assertEqual([read(link) for link in (None, 0, 1, 2)], [2 * value] * 4)
            self.assert_refuses("link is 3", change, value, 3)
            self.assert_refuses("link is -1", read, -1)
            getattr(summed, "set_" + name)(value, 2)
            self.assertEqual(getattr(summed, name)(), value)


class Commands(qa.TestCase):
    def test_taps_and_gain_at_every_few_samples_match_numpy(self):
        x = random_inputs(self.rng, 1, 6007)
        starts = np.r_[0, np.sort(self.rng.integers(0, 6007, 300)), 6007]
        timed, expected, heard_from, reach = [], [], 0, 3
        for start, end in zip(starts, starts[1:]):
            length = self.rng.choice([1, 2, 7, 40, 70, 600, 5000], p=[0.16] * 6 + [0.04])
            taps, gain_db = qa.random_samples(self.rng, length, np.complex64), start % 7
            timed.append((start, {"taps": taps, "gain_db": int(gain_db)}))
            heard_from, reach = max(heard_from, start - reach), 3 + length - 1
            heard = np.r_[np.zeros(3), np.where(np.arange(6007) < heard_from, 0, x[0])]
            expected += [10 ** (gain_db / 20) * heard[n::-1][:length] @ taps[:n + 1]
                         for n in range(start, end)]
        channel = cudsp.fading_channel(cudsp.fixed_link([1], delay=3), 1e6)
        self.assert_close(run(channel, x, tags=commands(*timed)), np.array(expected))

    def test_doppler_tags_equal_setters_between_runs(self):
        link, x = cudsp.custom_link([0], [0], 0.0, True, 2, 2, 100, "high"), [ONES, ONES]
        timed = [(start, {"doppler_hz": 7.0 * start}) for start in range(0, 2900, 97)]
        y = run(cudsp.fading_channel(link, 1e6, seed=0), x, tags=commands(*timed))
        stepped = cudsp.fading_channel(link, 1e6, seed=0)
        run(stepped, [ONES[:8]] * 2)
        for start, command in timed:
            stepped.set_doppler_hz(**command)
            samples = start + 8 + np.arange(97)
            h = stepped.impulse_response(samples)
            self.assert_close(y[:, samples], h.sum(axis=(1, 3)).T, 1e-5)
            run(stepped, [ONES[:97]] * 2)

    def test_a_tag_due_after_the_end_stays_out_of_the_next_run(self):
        channel = cudsp.fading_channel(cudsp.custom_link([0], [0], fading=False), 1e6)
        run(channel, [ONES[:200]], tags=commands((198, {"gain_db": -20, "noise_power": 1})))
        np.testing.assert_array_equal(run(channel, [ONES])[0, 8:], ONES[8:])

    def taps_after(self, taps):
        channel = cudsp.fading_channel([cudsp.fixed_link([[[1], [1]]]),
                                        cudsp.fixed_link(np.zeros((2, 2, 1)))], 1e6)
        run(channel, [ONES[:2]] * 3, tags=commands((0, {"taps": taps, "link": 1})))
        return channel.taps(1)

    def test_taps_come_flat_or_in_their_links_shape(self):
        taps = np.arange(1.0, 9).reshape(2, 2, 2)
        for given in (taps, taps.tolist(), taps.ravel().tolist(), taps.reshape(4, 2).tolist(),
                      tuple(list(rows) for rows in taps)):
            np.testing.assert_array_equal(self.taps_after(given), taps)
        np.testing.assert_array_equal(self.taps_after([[1, 2], [3, 4]]).ravel(), [1, 2, 3, 4])

    def test_taps_of_any_other_shape_are_refused(self):
        shapes = [(1, 4, 2), (4, 1, 2), (4, 2, 1), (2, 4), (1, 8), (2, 2, 2, 1), (2, 2, 0)]
        for given in [np.ones(shape).tolist() for shape in shapes] + [
                [[[1, 2, 3], [4]], [[5], [6, 7, 8]]], [[[1], [2]], [[3, 4]]], [1, 2, [3, 4]],
                [[1, 2], 3], [[[1], [2]], np.ones(2)], [[np.ones(1), np.ones(3)]] * 2,
                np.ones(4 * 2**20 + 4, np.float32)]:
            self.assertEqual(self.taps_after(given).tolist(), [[[0], [0]], [[0], [0]]])

    def test_a_huge_bad_command_is_logged_in_a_short_line(self):
        script = """if True:
            import pmt
            from gnuradio import blocks, cudsp, gr
            huge, text = pmt.make_f32vector(10**6, 1.5), pmt.intern("long\\n" * 10**5)
            bad = [huge, text, pmt.list1(huge), pmt.cons(text, huge), pmt.cons(huge, huge)]
            bad += [pmt.cons(pmt.intern(name), value) for name in ("gain_db", "link", "taps")
                    for value in (text, pmt.list2(huge, huge), pmt.make_vector(3, huge))]
            tags = [gr.python_to_tag((0, pmt.intern("cmd"), one, pmt.PMT_F)) for one in bad]
            top = gr.top_block()
            top.connect(blocks.vector_source_c([1], tags=tags),
                        cudsp.fading_channel(cudsp.fixed_link([1]), 1e6), blocks.null_sink(8))
            top.run()"""
        log = subprocess.check_output([sys.executable, "-c", script], text=True,
                                      stderr=subprocess.STDOUT)
        self.assertEqual(log.count("ignored a command"), 14)
        self.assertLess(len(log), 14 * 250)

    def test_tags_switch_phase_noise_on_for_one_slot(self):
        held = cudsp.custom_link([0], [0], fading=False)
        for chunk in (None, 7):
            channel = cudsp.fading_channel(held, 1e6)
            tags = commands((1000, {"phase_noise_std": 1.0}), (1500, {"phase_noise_std": 0}))
            y = run(channel, [ONES], chunk, tags)[0, channel.latency():]
            self.assertEqual(list(np.flatnonzero(y != 1)), list(range(1000, 1500)))

    def test_tags_set_a_links_gain_and_taps(self):
        tags = commands((0, {"gain_db": 20}), (10, {"link": 1, "taps": [0, 2j]}),
                        (11, {"link": 1, "taps": np.array([3], np.complex64), "gain_db": 20.0}))
        y = run(cudsp.fading_channel([WIRE, WIRE], 1e6), [ONES[:13]] * 2, tags=tags)
        self.assert_close(y, np.array([11] * 10 + [10, 40, 40]))

    def test_the_wiener_phase_stays_where_it_got_to(self):
        tags = commands((100, {"linewidth_hz": 1e4}), (200, {"linewidth_hz": 0}))
        y = run(cudsp.fading_channel(WIRE, 1e6), [ONES], tags=tags)[0]
        self.assert_close(y[:101], ONES[:101])
        self.assert_close(y[200:], y[200] * ONES[200:])
        self.assertGreater(abs(y[200] - 1), 0.01)

    def test_a_bad_command_changes_nothing(self):
        bad = [{"gain_db": 6, "noise_power": -1}, {"noise_power": 1, "link": 1}, "text", 7,
               {"gain_db": 6, "colour": 1}, {"gain_db": "6"}, {"gain_db": 6, "taps": []},
               {"noise_power": 1, "doppler_hz": 5}, {"gain_db": 6, "link": 0.5}, {3: 4}]
        channel = cudsp.fading_channel(WIRE, 1e6)
        y = run(channel, [ONES], tags=commands(*enumerate(bad)))
        np.testing.assert_array_equal(y[0], ONES)

    def test_the_message_port_takes_dicts_and_pairs(self):
        channel = cudsp.fading_channel(WIRE, 1e6)
        top = gr.top_block()
        idle = qa.PausedSource(ONES)  # GNU Radio does not keep a Python block alive
        top.connect(idle, channel, blocks.null_sink(8))
        with qa.running(top):
            for message in (pmt.intern("nonsense"),
                            pmt.to_pmt({"gain_db": -3, "noise_power": 0.5}),
                            pmt.cons(pmt.intern("linewidth_hz"), pmt.from_double(2))):
                qa.post(channel, "cmd", message)
            qa.wait_until(lambda: channel.linewidth_hz() == 2)
        self.assertEqual((channel.gain_db(), channel.noise_power(), channel.error()),
                         (-3, 0.5, ""))


class Getters(qa.TestCase):
    def test_a_long_impulse_response_holds_up_no_one_and_sees_one_setting(self):
        link = cudsp.custom_link([0] * 64, [0] * 64, doppler_hz=1e4)
        channel, samples, responses = cudsp.fading_channel(link, 1e6), np.arange(10_000), []
        before = channel.impulse_response(samples[::999])
        reader = threading.Thread(
            target=lambda: responses.append(channel.impulse_response(samples)))
        reader.start()
        changes = 0
        while reader.is_alive():
            changes += 1
            channel.set_gain_db(20 * (changes % 2))
        self.assertGreater(changes, 300)
        after = responses[0][::999]
        self.assert_close(after, before * round(np.linalg.norm(after) / np.linalg.norm(before)))

    def test_a_link_describes_itself(self):
        self.assertEqual(repr(cudsp.tdl_link("eva70", 2, 4, delay=3, gain_db=-1.5)),
                         "<tdl_link EVA, 2 tx, 4 rx, 9 paths, Doppler 70 Hz, delay 3, "
                         "gain -1.5 dB>")
        self.assertEqual(repr(WIRE), "<fixed_link, 1 tx, 1 rx, 1 tap>")


class BadInput(qa.TestCase):
    def test_links(self):
        tdl, custom, fixed = cudsp.tdl_link, cudsp.custom_link, cudsp.fixed_link
        for pattern, call in [
            ("profile is 'TDLA300'.*TDL-A, TDL-B.*ETU", lambda: tdl("TDLA300")),
            ("profile is ''", lambda: tdl("")),
            ("TDL-C needs a delay_spread", lambda: tdl("tdl-c")),
            ("delay_spread is 1e-07", lambda: tdl("EVA", delay_spread=1e-7)),
            ("doppler_hz is 5; it must be 70", lambda: tdl("EVA70", doppler_hz=5)),
            ("doppler_hz is nan", lambda: tdl("EVA", doppler_hz=np.nan)),
            ("num_rx is 0", lambda: tdl("EVA", 1, 0)),
            ("correlation is 'mid'", lambda: tdl("EVA", correlation="mid")),
            ("direction is 'up'", lambda: tdl("EVA", direction="up")),
            ("4 x 4", lambda: tdl("EVA", 2, 2, correlation=np.eye(3))),
            ("square", lambda: tdl("EVA", 2, 1, correlation=[[1, 0, 0, 1]])),
            ("not Hermitian", lambda: tdl("EVA", 2, correlation=[[1, 0.5j], [0.5j, 1]])),
            ("not positive semi", lambda: tdl("EVA", 2, correlation=[[1, 1.1], [1.1, 1]])),
            (r"correlation\[1\]\[1\] is 2",
             lambda: tdl("EVA", 2, correlation=[[1, 0], [0, 2]])),
            ("powers_db is 1", lambda: custom([0, 1], [0])),
            (r"delays\[1\] is -1", lambda: custom([0, -1], [0, 0])),
            ("k_factor_db", lambda: custom([0], [0], 3, fading=False)),
            ("taps is 0", lambda: fixed([])),
            (r"taps\[1\] is inf", lambda: fixed([1, np.inf])),
            ("2 dimensions", lambda: fixed([[1, 2]])),
            ("equal length", lambda: fixed([[[1, 2], [1]]])),
            ("speed_kmh is 0", lambda: cudsp.train_link(300, 2, 0, 750)),
        ]:
            with self.subTest(pattern):
                self.assert_refuses(pattern, call)

    def test_channels(self):
        wide = cudsp.tdl_link("EPA", 64, 64)
        for pattern, links, options in [
            ("links is 0", [], {}),
            ("links holds", ["EVA"], {}),
            ("num_rx of link 1 is 64", [WIRE, wide], {}),
            ("sample_rate is 0", WIRE, {"sample_rate": 0}),
            ("noise_power is -1", WIRE, {"noise_power": -1}),
            ("frequency_offset_hz is inf", WIRE, {"frequency_offset_hz": np.inf}),
            ("linewidth_hz is -1", WIRE, {"linewidth_hz": -1}),
            ("input_type is 'sc8'", WIRE, {"input_type": "sc8"}),
            ("rounding is 'up'", WIRE, {"rounding": "up"}),
            ("fixed_tags holds 3", WIRE, {"fixed_tags": ["length", 3]}),
            ("start_sample is -1", WIRE, {"start_sample": -1}),
        ]:
            with self.subTest(pattern):
                self.assert_refuses(pattern, cudsp.fading_channel, links,
                                    **{"sample_rate": 1e6, **options})

    def test_methods(self):
        channel = cudsp.fading_channel([WIRE, cudsp.tdl_link("EPA")], 1e6)
        self.assert_refuses("link is 2", channel.set_gain_db, 0, 2)
        self.assert_refuses("not a fixed link", channel.set_taps, [1], 1)
        self.assert_refuses("for 2 x 1 antennas", channel.set_taps, [[[1]], [[1]]])
        self.assert_refuses("sample_indices is -1", channel.impulse_response, [-1])
        self.assert_refuses("whole numbers", channel.impulse_response, [0.5])

    def test_ports_must_match_the_links(self):
        top = gr.top_block()
        top.connect(qa.source(ONES), cudsp.fading_channel([WIRE, WIRE], 1e6),
                    blocks.null_sink(8))
        with self.assertRaisesRegex(RuntimeError, "fading_channel.*2 needed, 1 connected"):
            top.run()


if __name__ == "__main__":
    qa.main()
