# SPDX-License-Identifier: GPL-3.0-or-later
"""With `vlen`, each element of a vector equals that stream through a block of its own."""

from functools import partial

from gnuradio import cudsp
from gnuradio.cudsp import described

import qa_support as qa
from qa_support.descriptions import DESCRIPTIONS

ON_VECTORS = [(one, variant) for one in DESCRIPTIONS for variant in one.variants
              if any("keyword" in each.details for each in one.arguments
                     if each.name == "vlen")]


def types_of(block):
    return ["F" if side.sizeof_stream_item(0) == 8 else "f"
            for side in (block.input_signature(), block.output_signature())]


class VectorStreams(qa.TestCase):
    def check(self, make, vlen, items, chunk=None):
        taken, made = types_of(make())
        x = qa.random_samples(self.rng, (items, vlen), taken)
        y = qa.run_block(make(vlen=vlen), x, made, chunk).reshape(-1, vlen)
        for element in {0, vlen // 2, vlen - 1}:
            self.assert_close(y[:, element], qa.run_block(make(), x[:, element], made))

    def test_every_block_that_has_it(self):
        for one, variant in ON_VECTORS:
            make = partial(getattr(described, variant.name), *one.example()[:-1])
            for vlen, items, chunk in (2, 1009, 97), (67, 601, None):
                with self.subTest(variant.name, vlen=vlen):
                    self.check(make, vlen, items, chunk)

    def test_a_receiver_for_thousands_of_stations(self):
        self.check(partial(cudsp.nbfm_rx, 12_500, 25_000), 4099, 307)

    def test_tags_go_by_items(self):
        x, tags = qa.random_samples(self.rng, (300, 5), "f"), {0: [qa.make_tag(120)]}
        sink, = qa.run_ports(cudsp.fir_filter_fff(3, [1, 2], vlen=5), [x], "f", tags)
        self.assertEqual(sink.tags(), [(40, "mark", 120)])

    def test_device_keeps_its_place_among_the_arguments(self):
        self.assertEqual(cudsp.fir_filter_fff(1, [1], "cpu").device(), "cpu")

    def test_bad_lengths_are_refused(self):
        for one, variant in ON_VECTORS:
            for vlen in 0, -1, 2**24 + 1:
                with self.subTest(variant.name, vlen=vlen):
                    self.assert_refuses("vlen", getattr(described, variant.name),
                                        *one.example()[:-1], vlen=vlen)


if __name__ == "__main__":
    qa.main()
