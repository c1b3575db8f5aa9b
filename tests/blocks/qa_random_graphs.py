# SPDX-License-Identifier: GPL-3.0-or-later
"""Seeded random flowgraphs against float64 references.

CUDSP_GRAPHS=FIRST:END picks the seeds; the default is a quick set.
"""

import threading
import time

import numpy as np
from gnuradio import blocks, cudsp, gr

import qa_support as qa
from qa_support.random_stages import Stages

# Enough to wrap the rings: a real card's have at least 2 MiB, the others as little as a page.
ITEMS = 1000003 if qa.ON_GPU else 24007


class RandomGraph:
    """A tree of stages with a sink on each leaf and on some inner edges."""

    def __init__(self, seed, suits, tagged=True):
        self.rng = rng = np.random.default_rng(seed)
        self.x = qa.random_samples(rng, ITEMS, [np.float32, np.complex64][seed // 3 % 2])
        self.tags = sorted(rng.choice(ITEMS // 2, 20, replace=False).tolist())
        self.source = qa.source(self.x, tags=map(qa.make_tag, self.tags if tagged else []))
        if not tagged:  # with tags, the source gives everything in one call
            self.source.set_max_output_buffer(ITEMS // 20)
        # The throttle makes the run last long enough to be interfered with.
        self.feed = blocks.throttle(self.x.itemsize, 40 * ITEMS)
        self.feed.set_max_output_buffer(self.draw_items(-1.5, -0.5))
        self.top, self.stages, self.sinks = gr.top_block(), [], []
        self.top.connect(self.source, self.feed)

        edges = [((), self.x.dtype == np.complex64)]
        while len(self.stages) < 1 + seed % 7:
            path, is_complex = edges[-1 if rng.random() < 0.6 else rng.integers(len(edges))]
            choices = Stages(rng, is_complex).choices()
            stage = choices[rng.integers(len(choices))]()
            if suits(stage) and 0.1 < np.prod([one.rate for one in path]) * stage.rate < 8:
                self.add(stage, path)
                is_complex = stage.output.output_signature().sizeof_stream_item(0) == 8
                edges.append((path + (stage,), is_complex))

        inner = {id(stage) for path, _ in edges for stage in path[:-1]}
        for path, is_complex in edges[1:]:
            if id(path[-1]) not in inner or rng.random() < 0.3:
                self.sinks.append((path, qa.Sink(np.complex64 if is_complex else np.float32)))
                self.top.connect(path[-1].output, self.sinks[-1][1])

    def draw_items(self, least_exponent, most_exponent):
        return int(ITEMS * 10 ** self.rng.uniform(least_exponent, most_exponent))

    def add(self, stage, path):
        for chain in stage.chains:
            self.top.connect(path[-1].output if path else self.feed, *chain)
        for chain in stage.inner:
            self.top.connect(*chain)
        least = stage.output.output_multiple()
        if self.rng.random() < 0.5:
            stage.output.set_max_noutput_items(least + self.draw_items(-2.5, 0))
        if hasattr(stage.output, "device") and self.rng.random() < 0.8:
            stage.output.set_max_output_buffer(4 * least + self.draw_items(-1.7, -0.7))
        self.stages.append(stage)

    def run(self, interfere=lambda: None):
        """Runs to the end while another thread calls setters; interferes once on the way."""
        finished = threading.Event()

        def poke():
            while not finished.wait(0.002):
                for stage in self.stages:
                    stage.poke()

        poker = threading.Thread(target=poke)
        self.top.start()
        poker.start()
        time.sleep(self.rng.uniform(0, 0.015))
        interfere()
        self.top.wait()
        finished.set()
        poker.join()

    def expected(self, path, first=0):
        samples = self.x[first:].astype(np.result_type(self.x, float))
        for stage in path:
            samples = stage.reference(samples) if len(samples) else samples
        return samples


class RandomGraphs(qa.TestCase):
    def assert_same(self, actual, expected, scale):
        self.assertEqual(len(actual), len(expected))
        size = np.abs(scale).max() or 1  # where terms cancel exactly, the input's
        self.assertLessEqual(np.abs(actual - expected).max(initial=0), 3e-5 * size)

    def check_whole_run(self, graph):
        for path, sink in graph.sinks:
            expected = graph.expected(path)
            self.assert_same(sink.data(), expected, expected)
            tags = [(offset, "mark", offset) for offset in graph.tags]
            for stage in path:
                tags = [(stage.move_tag(offset), key, value) for offset, key, value in tags]
            self.assertEqual(sorted(sink.tags()), sorted(tags))

    def plain(self, seed):
        graph = RandomGraph(seed, lambda stage: True)
        graph.run()
        self.check_whole_run(graph)

    def restarted(self, seed):
        graph = RandomGraph(seed, lambda stage: stage.repeats)
        graph.run(graph.top.stop)
        graph.source.rewind()
        for _, sink in graph.sinks:
            sink.block.reset()
        graph.run()
        self.check_whole_run(graph)

    def rewired(self, seed):
        graph = RandomGraph(seed, lambda stage: stage.survives_gaps, tagged=False)
        tapped = graph.stages[0].output
        is_complex = tapped.output_signature().sizeof_stream_item(0) == 8
        newcomer = (cudsp.fir_filter_ccf if is_complex else cudsp.fir_filter_fff)(1, [1])
        late_sink = qa.Sink(np.complex64 if is_complex else np.float32)
        graph.sinks.append(((graph.stages[0],), late_sink))

        def rewire():
            graph.top.lock()
            graph.top.connect(tapped, newcomer, late_sink)
            graph.top.unlock()

        graph.run(rewire)
        # unlock() restarts the counters, so they tell what came after the gap.
        resumed_at = ITEMS - graph.source.nitems_written(0)
        for path, sink in graph.sinks:
            y, whole = sink.data(), graph.expected(path)
            gap = len(y) - sink.block.nitems_read(0)
            self.assert_same(y[:gap], whole[:gap], whole)
            window = 0
            for stage in path:
                window = int((window + stage.window + 1) * stage.rate) + 1
            self.assert_same(y[gap + window:], graph.expected(path, resumed_at)[window:], whole)

    def test_random_graphs(self):
        for seed in self.seeds(12 if qa.ON_GPU else 42):
            with self.subTest(seed=seed), qa.environment(CUDSP_BUFFER_MIB=2):
                [self.plain, self.restarted, self.rewired][seed % 3](seed)


if __name__ == "__main__":
    qa.main()
