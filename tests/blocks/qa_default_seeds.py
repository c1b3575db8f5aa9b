# SPDX-License-Identifier: GPL-3.0-or-later
"""With no seed given, nothing shares its noise or fading, and a program still repeats."""

import copy
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa

COUNT = 20011
WIRE = cudsp.fixed_link([1])
FADING = cudsp.custom_link([0], [0], doppler_hz=0.05)
ZEROS, ONES = np.zeros(COUNT + 8, "F"), np.ones(COUNT + 8, "F")


def source(kind, dtype, *seed):
    return qa.first_outputs(kind(201, 1, *seed), COUNT, dtype).data()


NOISES = [
    lambda *seed: source(cudsp.noise_source_c, "F", *seed),
    lambda *seed: qa.run_block(cudsp.channel_model(1, 0, 1, [1], *seed), ZEROS),
    lambda *seed: qa.run_block(cudsp.fading_channel(WIRE, 1, 1, **named(seed)), ZEROS),
    lambda *seed: cudsp_arrays.noise_source(201, 1, *seed)(ZEROS),
    lambda *seed: cudsp_arrays.channel_model(1, 0, 1, [1], *seed)(ZEROS),
    lambda *seed: cudsp_arrays.fading_channel(WIRE, 1, 1, **named(seed))(ZEROS)]
FADINGS = [
    lambda *seed: qa.run_block(cudsp.fading_model(8, 0.05, False, 0, *seed), ONES),
    lambda seed=None: qa.run_block(
        cudsp.selective_fading_model(8, 0.05, False, 0, seed, [0], [1], 8), ONES),
    lambda *seed: qa.run_block(cudsp.fading_channel(FADING, 1, **named(seed)), ONES),
    lambda *seed: cudsp_arrays.fading_channel(FADING, 1, **named(seed))(ONES)]

# One operation is made before the workers start, one in each, and one has been called.
WORKERS = """
import multiprocessing, os, pickle, sys
import cudsp_arrays, numpy as np

x = np.zeros(300, "F")
wire = cudsp_arrays.fixed_link([1])
at_import = cudsp_arrays.noise_source(201, 1)

def work(given, seeded, results):
    results.put(([one(x)[:200] for one in (*given, at_import, cudsp_arrays.channel_model(1))],
                 seeded(x)))

if __name__ == "__main__":
    channel = cudsp_arrays.fading_channel(wire, 1)
    channel.set_noise_power(1)
    given = [channel, cudsp_arrays.channel_model(1)]
    seeded = cudsp_arrays.noise_source(201, 1, 0)
    found = [one(x)[:200] for one in (*given, at_import)]
    for one in given:
        one.reset()
    kept = []
    for method in ("fork", "fork", "spawn", "spawn"):
        context = multiprocessing.get_context(method)
        results = context.Queue()
        worker = context.Process(target=work, args=(given, seeded, results))
        worker.start()
        own, same = results.get(timeout=100)
        worker.join()
        found, kept = found + own, kept + [same]
    for _ in range(2):
        reader, writer = multiprocessing.Pipe()
        if not os.fork():
            writer.send([channel(x)[:200], cudsp_arrays.noise_source(201, 1)(x)[:200]])
            os._exit(0)
        writer.close()
        found += reader.recv()
    pickle.dump((found, kept + [seeded(x)]), sys.stdout.buffer)
"""


def named(seed):
    return dict(zip(["seed"], seed))


def likeness(rows):
    """The greatest correlation between two different rows."""
    rows = np.array([row[:COUNT] / np.linalg.norm(row[:COUNT]) for row in rows])
    return np.abs(rows @ rows.conj().T - np.eye(len(rows))).max()


class DefaultSeeds(qa.TestCase):
    def test_no_two_share_their_noise_nor_with_a_small_given_seed(self):
        given = [NOISES[kind](seed) for kind in (0, 1) for seed in range(4)]
        self.assertLess(likeness([*given, *(make() for make in NOISES * 2)]), 0.04)
        self.assertLess(likeness([source(cudsp.noise_source_f, "f") for _ in range(2)]), 0.04)

    def test_no_two_share_their_fading(self):
        given = [FADINGS[0](seed) for seed in range(4)]
        self.assertLess(likeness([*given, *(make() for make in FADINGS * 2)]), 0.3)

    def test_a_given_seed_repeats_even_if_it_is_0(self):
        for make in NOISES + FADINGS:
            np.testing.assert_array_equal(make(0), make(0))

    def test_each_row_of_a_batch_has_its_own_noise_and_the_first_has_the_block_s(self):
        batches = [cudsp_arrays.channel_model(1, noise_seed=seed)(np.tile(ZEROS, (2, 3, 1)))
                   for seed in (0, 1, None)]
        self.assertLess(likeness(np.reshape(batches, (18, -1))), 0.04)
        self.assert_close(batches[1][0, 0], NOISES[1](1))

    def test_a_copy_has_its_own_noise_and_a_reset_repeats_it(self):
        for noisy in (cudsp_arrays.noise_source(201, 1), cudsp_arrays.channel_model(1),
                      cudsp_arrays.fading_channel(WIRE, 1, 1)):
            stored = pickle.dumps(noisy)
            copies = [noisy, copy.deepcopy(noisy), pickle.loads(stored), pickle.loads(stored)]
            rows = [one(ZEROS) for one in copies]
            self.assertLess(likeness(rows), 0.04)
            noisy.reset()
            np.testing.assert_array_equal(noisy(ZEROS), rows[0])

    def test_workers_and_ranks_have_their_own_noise_and_the_program_repeats(self):
        def run(rank):
            with qa.environment(RANK=rank):
                return pickle.loads(subprocess.run([sys.executable, program], check=True,
                                                   stdout=subprocess.PIPE).stdout)

        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder) / "workers.py"
            program.write_text(WORKERS)
            (first, seeded), (again, _), (other_rank, _) = map(run, "001")
        np.testing.assert_array_equal(first, again)
        self.assertEqual(len(first), 23)
        self.assertLess(likeness(first + other_rank), 0.4)
        self.assert_close(np.mean(np.abs(first)**2), 1, 0.1)
        np.testing.assert_array_equal(seeded, [seeded[-1]] * 5)


if __name__ == "__main__":
    qa.main()
