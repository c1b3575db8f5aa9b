# SPDX-License-Identifier: GPL-3.0-or-later
"""Users' own blocks in Python, with each library that this machine has."""

import contextlib
import gc
import os
import subprocess
import sys
import threading
import unittest
import weakref
from unittest import mock

import numpy as np
import pmt
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support import libraries

if qa.SIMULATOR:
    libraries.simulate_cupy()
KINDS = ["cupy", *(["torch"] if libraries.has("torch") else [])]
ON_CARD = qa.ON_CARD and libraries.has("cupy")


class Scripted(cudsp.sync_block):
    def __init__(self, work, arrays="cupy", in_sig=("F",), out_sig=("F",)):
        super().__init__("scripted", in_sig, out_sig, arrays)
        self.work = lambda inputs, outputs: work(self, inputs, outputs)


def double(_, inputs, outputs):
    outputs[0][:] = 2 * inputs[0]
    return len(outputs[0])


def to_host(array):
    return array.get() if hasattr(array, "get") else np.array(
        array.cpu() if hasattr(array, "cpu") else array)


@unittest.skipIf(qa.ON_GPU and not libraries.has("cupy"), "on a GPU it needs CuPy")
class PythonBlocks(qa.TestCase):
    def between_ours(self, block, x, repeats=1):
        """Returns the graph, and a sink that gets any sample that is not twice the input."""
        source = cudsp.vector_source_c(x, True)
        top, sink, error = gr.top_block(), qa.Sink("f"), cudsp.sub_cc()
        top.connect(source, cudsp.head(8, len(x) * repeats), block, error,
                    cudsp.complex_to_mag_squared(), cudsp.integrate_ff(len(x)), sink)
        top.connect(source, cudsp.multiply_const_cc(2), (error, 1))
        return top, sink

    def test_it_stays_on_the_card_and_is_right_across_seams_beside_other_threads(self):
        x, done, sums = qa.random_samples(self.rng, 100003, "F"), threading.Event(), set()

        def keep_busy(xp):
            stream, options = contextlib.nullcontext(), {}
            if qa.ON_GPU and xp.__name__ == "cupy":
                stream = xp.cuda.Stream()
            elif qa.ON_GPU and xp.__name__ == "torch":
                stream, options = xp.cuda.stream(xp.cuda.Stream()), {"device": "cuda"}
            with stream:
                ones = xp.ones(100003, **options)
                while not done.wait(1e-4):
                    sums.add(float((ones * 3).sum()))

        for kind in KINDS:
            block = Scripted(double, kind)
            block.set_max_noutput_items(70001)
            top, sink = self.between_ours(block, x, 2000 if qa.ON_GPU else 100)
            other = threading.Thread(target=keep_busy, args=[block.xp])
            done.clear()
            other.start()
            for _ in range(2):
                top.run()
                self.assertEqual(block.error(), "")
            done.set()
            other.join()
            self.assertEqual((set(sink.data()), sums), ({0}, {300009}))
            self.assertEqual(block.device() != "cpu", ON_CARD)
            stats = block.stats()
            self.assertEqual(stats["uploaded_bytes"] + stats["downloaded_bytes"], 0)

    def test_it_goes_on_after_stop_and_lock(self):
        for kind in KINDS:
            block, top, level = Scripted(double, kind), gr.top_block(), blocks.probe_signal_c()
            top.connect(cudsp.sig_source_c(1, 100, 0, 3), block, cudsp.keep_one_in_n(8, 999),
                        level)
            for _ in range(2):
                with qa.running(top):
                    for _ in range(3):
                        top.lock()
                        top.unlock()
                        qa.wait_until(lambda: level.nitems_read(0) > 10)
                self.assertEqual((block.error(), level.level()), ("", 6))

    def test_rates_vectors_history_and_short_returns_match_numpy(self):
        x = self.rng.integers(-99, 99, (30011, 3)).astype("h")

        class Sums(cudsp.decim_block):
            def work(self, inputs, outputs):
                count = (len(outputs[0]) + 1) // 2
                outputs[0][:count] = (inputs[0][2:] - inputs[0][:-2])[:5 * count].reshape(
                    count, 15).sum(1)
                return count

        class Thrice(cudsp.interp_block):
            def work(self, inputs, outputs):
                for phase in range(3):
                    outputs[0][phase::3] = inputs[0] * phase
                return len(outputs[0])

        for kind in KINDS:
            sums = Sums("sums", [("h", 3)], ["f"], 5, kind)
            sums.set_history(3)
            steps = (x - np.r_[np.zeros((2, 3)), x[:-2]])[:30010]
            np.testing.assert_array_equal(qa.run_block(sums, x, "f"),
                                          steps.reshape(-1, 15).sum(1))
            np.testing.assert_array_equal(
                qa.run_block(Thrice("thrice", ["h"], ["h"], 3, kind), x[:, 0], chunk=1000),
                np.outer(x[:, 0], range(3)).ravel())

    def test_a_source_ends_and_a_sink_sees_all(self):
        def count(block, _, outputs):
            left = min(len(outputs[0]), 5000 - block.nitems_written(0))
            outputs[0][:left] = 7
            return left or -1

        for kind in KINDS:
            seen, top = [], gr.top_block()
            top.connect(Scripted(count, kind, None, ["i"]),
                        Scripted(lambda _, x, y: seen.append(int(x[0].sum())) or len(x[0]),
                                 kind,
                                 ["i"], None))
            top.run()
            self.assertEqual(sum(seen), 35000)

    def test_tags_and_messages(self):
        def echo(block, inputs, outputs):
            for tag in block.get_tags_in_window(0, 0, len(inputs[0]), pmt.intern("mark")):
                block.add_item_tag(0, tag.offset + 1, pmt.intern("echo"), tag.value)
            outputs[0][:] = block.gain * inputs[0]
            return len(outputs[0])

        block = Scripted(echo)
        block.message_port_register_in(pmt.intern("gain"))
        block.set_msg_handler(pmt.intern("gain"),
                              lambda message: setattr(block, "gain", pmt.to_python(message)))
        qa.post(block, "gain", pmt.to_pmt(3))
        sink, = qa.run_ports(block, [np.ones(99, "F")], "F",
                             {0: [qa.make_tag(5), qa.make_tag(9, "other")]})
        self.assertEqual(sink.tags(), [(5, "mark", 5), (6, "echo", 5), (9, "other", 9)])
        self.assertEqual(set(sink.data()), {3})

    def test_apply_maps_several_ports(self):
        a, b = qa.random_samples(self.rng, (2, 10007), "F")
        for kind in KINDS:
            block = cudsp.apply(lambda x, y: (abs(x), (x * y).real), ["F", "F"], ["f", "f"],
                                kind)
            self.assert_close([sink.data() for sink in qa.run_ports(block, [a, b], "f")],
                              np.array([abs(a), (a * b).real]))

    def test_a_fault_stops_the_flowgraph_and_is_kept(self):
        for kind in KINDS:
            for block, pattern in [
                    (Scripted(lambda *_: 1 / 0, kind),
                     "(?s)Traceback.*qa_python.*ZeroDivision"),
                    (Scripted(lambda *_: sys.exit(3), kind), "SystemExit: 3"),
                    (Scripted(lambda *_: None, kind), r"work\(\) returned None"),
                    (Scripted(lambda _, x, y: len(y[0]) + 1, kind), r"work\(\) returned \d+"),
                    (cudsp.sync_block("idle", ["F"], ["F"], kind), "not implemented"),
                    (cudsp.apply(lambda x: x[1:], ["F"], ["F"], kind), "returned the shapes")]:
                top = gr.top_block()
                top.connect(cudsp.null_source(8), block, blocks.null_sink(8))
                top.run()
                self.assertRegex(block.error(), pattern)

    def test_a_connected_block_lives_and_a_kept_array_outlives_it(self):
        for kind in KINDS:
            kept, top = [], gr.top_block()
            block = Scripted(lambda own, x, y: kept.extend(x + y) or double(own, x, y), kind)
            alive = weakref.ref(block)
            top.connect(blocks.vector_source_c([1j] * 100), block, blocks.null_sink(8))
            del block
            gc.collect()
            top.run()
            del top
            gc.collect()
            self.assertIsNone(alive())
            self.assertEqual([to_host(one)[0] for one in kept[:2]], [1j, 2j])

    def test_the_interpreter_exits_while_it_runs(self):
        # The child has no simulator, and may find a real GPU but no CuPy.
        environment = {**os.environ, "CUDSP_DEVICE": "cpu"} if qa.SIMULATOR else None
        for kind in KINDS:
            result = subprocess.run([sys.executable, "-c", f"""if True:
                import time
                from gnuradio import cudsp, gr
                top, block = gr.top_block(), cudsp.apply(lambda x: x, ["f"], ["f"], {kind!r})
                top.connect(cudsp.null_source(4), block, cudsp.null_sink(4))
                top.start()
                while block.stats()["calls"] < 50:
                    time.sleep(0.01)"""], capture_output=True, text=True, timeout=100,
                                    env=environment)
            self.assertEqual(result.returncode, 0, result.stderr)

    def test_pytorch_s_cache_is_given_back_when_the_block_ends(self):
        if not (qa.ON_GPU and libraries.has("torch")):
            self.skipTest("needs a GPU and PyTorch")
        import torch
        torch.cuda.empty_cache()
        before = torch.cuda.memory_reserved()
        block = cudsp.apply(lambda x: x + x.new_ones(2**26)[0], ["f"], ["f"], "torch")
        self.assertEqual(set(qa.run_block(block, np.ones(101, "f"))), {2})
        self.assertLess(torch.cuda.memory_reserved() - before, 2**26)

    def test_a_missing_library_is_named(self):
        with mock.patch("gnuradio.cudsp.python_blocks._is_installed", return_value=False):
            with qa.environment(CUDSP_DEVICE="auto"):
                block = Scripted(double, "torch")
            self.assertEqual((block.device(), block.xp), ("cpu", np))
            with self.assertRaisesRegex(RuntimeError, "needs the Python package torch"):
                cudsp.sync_block("one", None, ["f"], "torch", "cuda" if qa.ON_GPU else "cpu")
        self.assert_refuses("arrays is 'jax'", Scripted, double, "jax")


if __name__ == "__main__":
    qa.main()
