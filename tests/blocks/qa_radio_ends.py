# SPDX-License-Identifier: GPL-3.0-or-later
"""radio_source and radio_sink."""

import time

import numpy as np
import zmq
from gnuradio import blocks, cudsp, gr, zeromq

import qa_support as qa
from qa_support.radios import RadioCase, free_address, never_wake


class RadioEnds(RadioCase):
    def test_every_sample_goes_on_at_once_also_after_restarts(self):
        (sender, tx), (receiver, rx) = self.transmitter(), self.receiver()
        top = gr.top_block()
        chain = cudsp.radio_source(tx), cudsp.multiply_const_cc(2), cudsp.radio_sink(rx)
        never_wake(chain)
        top.connect(*chain)
        with qa.running(top):
            for count in (1, 1921, 700001, 3):
                x = qa.random_samples(self.rng, count, np.complex64)
                self.send(sender, x[:0])
                self.send(sender, x)
                np.testing.assert_array_equal(self.receive(receiver, count), 2 * x)
                sender.recv()
                receiver.send(b"\xff")
                sender.close(0)
                receiver.close(0)
                time.sleep(0.3)
                sender, receiver = self.radio_socket(zmq.REP), self.radio_socket(zmq.REQ)
                sender.bind(tx)
                receiver.connect(rx)

    def test_an_idle_source_ends_with_its_reader(self):
        sender, address = self.transmitter()
        top, sink = gr.top_block(), qa.Sink(np.complex64)
        chain = cudsp.radio_source(address), blocks.head(8, 101)
        never_wake(chain)
        top.connect(*chain, sink)
        top.start()
        self.send(sender, np.ones(102, np.complex64))
        top.wait()
        self.assertEqual(len(sink.data()), 101)

    def test_they_talk_to_the_stock_blocks(self):
        x, first, second = qa.random_samples(self.rng, 30011, np.complex64), *(
            free_address() for _ in range(2))
        top, sink = gr.top_block(), qa.Sink(np.complex64)
        top.connect(qa.source(x, repeat=True), zeromq.rep_sink(8, 1, first, 10))
        top.connect(cudsp.radio_source(first), cudsp.radio_sink(second))
        top.connect(zeromq.req_source(8, 1, second, 10), sink)
        with qa.running(top):
            qa.wait_until(lambda: sink.block.nitems_read(0) >= len(x))
        np.testing.assert_array_equal(sink.data()[:len(x)], x)

    def test_a_bad_reply_ends_the_source_after_the_good_ones(self):
        sender, address = self.transmitter()
        top, source, sink = gr.top_block(), cudsp.radio_source(address), qa.Sink(np.complex64)
        top.connect(source, sink)
        top.start()
        self.send(sender, np.ones(300007, np.complex64))
        self.send(sender, np.float32([1]))
        top.wait()
        self.assertEqual(len(sink.data()), 300007)
        self.assertIn("a reply of 4 bytes", source.error())

    def test_bad_addresses(self):
        self.assert_refuses("in use", cudsp.radio_sink, self.transmitter()[1])
        for make in (cudsp.radio_source, cudsp.radio_sink):
            self.assert_refuses("65535", make, "tcp://127.0.0.1:70000")
            self.assert_refuses("nonsense: ", make, "nonsense")


if __name__ == "__main__":
    qa.main()
