# SPDX-License-Identifier: GPL-3.0-or-later
"""A channel whose links share senders and reach several receivers."""

import pickle

import cudsp_arrays
import numpy as np
from gnuradio import cudsp

import qa_support as qa
from qa_support.channels import convolved, random_inputs, run

RATE = 23.04e6

# Radios 0 and 2 have two antennas, and radio 1 has one.
ENDS = [(1, 0), (2, 0), (0, 1), (0, 2), (1, 2)]
INPUTS = [slice(0, 2), slice(2, 3), slice(3, 5)]


def three_radios(library):
    return [library.tdl_link("EVA", 1, 2, 70, delay=300), library.tdl_link("EPA", 2, 2, 5),
            library.fixed_link([[[1, 0.5j]], [[0, -1]]], 7),
            library.tdl_link("ETU", 2, 2, 300, delay=1, gain_db=-6),
            library.fixed_link([[[1], [2]]])]


class Mesh(qa.TestCase):
    def test_each_receiver_sums_its_own_links(self):
        x = random_inputs(self.rng, 5, 1201)
        channel = cudsp.fading_channel(three_radios(cudsp), RATE, combine=ENDS, seed=1)
        heard = [convolved(channel, x[INPUTS[sender]], link)
                 for link, (sender, _) in enumerate(ENDS)]
        expected = np.vstack([heard[0] + heard[1], heard[2], heard[3] + heard[4]])
        self.assert_close(run(channel, x, chunk=97), expected)

        on_arrays = cudsp_arrays.fading_channel(three_radios(cudsp_arrays), RATE,
                                                combine=np.array(ENDS), seed=1)
        batch = pickle.loads(pickle.dumps(on_arrays))(np.stack([x, x]))
        self.assert_close(batch[0], expected)

    def test_shorter_taps_leave_the_past_that_another_link_reads(self):
        links = [cudsp.fixed_link([1] + [0] * 200000), cudsp.fixed_link([1], 2000)]
        channel = cudsp.fading_channel(links, RATE, combine=[(0, 0), (0, 1)])
        channel.set_taps([1])
        x = random_inputs(self.rng, 1, 3001)
        self.assert_close(run(channel, x, chunk=100)[1], np.r_[np.zeros(2000), x[0, :1001]])

    def test_a_setter_changes_the_receiver_of_its_link(self):
        channel = cudsp.fading_channel(three_radios(cudsp), RATE, combine=ENDS)
        channel.set_noise_power(1, link=3)
        y = run(channel, np.zeros((5, 100), np.complex64))
        self.assertEqual(list(y.any(axis=1)), [False, False, False, True, True])

    def test_tags_follow_the_links(self):
        links = [cudsp.fixed_link([1], delay) for delay in (3, 5, 9)]
        channel = cudsp.fading_channel(links, RATE, combine=[(1, 0), (0, 1), (1, 1)])
        x = np.ones(50, np.complex64)
        sinks = qa.run_ports(channel, [x, x], x.dtype, {1: [qa.make_tag(10)]})
        self.assertEqual([sink.tags() for sink in sinks],
                         [[(13, "mark", 10)], [(19, "mark", 10)]])

    def test_ends_that_do_not_fit_are_refused(self):
        one, two = cudsp.tdl_link("EPA"), cudsp.tdl_link("EPA", 2, 2)
        for message, links, ends in [
                ("pairs of sender and receiver is 1", [one, one], [(0, 0)]),
                ("combine has rows of 3 numbers", [one], [(0, 0, 0)]),
                ("the sender of link 0 is -1", [one], [(-1, 0)]),
                ("sender 0 has no link", [one], [(1, 0)]),
                ("the receiver of link 0 is -1", [one], [(0, -1)]),
                ("the receiver of link 2 is 0", [one] * 3, [(0, 0), (0, 1), (1, 0)]),
                ("num_tx of link 1 is 2", [one, two], [(0, 0), (0, 1)]),
                ("num_rx of link 1 is 2", [one, two], [(0, 0), (1, 0)])]:
            self.assert_refuses(message, cudsp.fading_channel, links, RATE, combine=ends)


if __name__ == "__main__":
    qa.main()
