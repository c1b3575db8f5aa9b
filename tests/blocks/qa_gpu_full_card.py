# SPDX-License-Identifier: GPL-3.0-or-later
"""Twins on a card that someone else has nearly filled. No other test may run meanwhile."""

import contextlib
import ctypes
import gc

from gnuradio import gr

import qa_support as qa
from qa_crowded_graphs import ROWS, Branch, source


@contextlib.contextmanager
def only_free(mebibytes):
    """In the context that making a block has left current."""
    driver = ctypes.CDLL("libcuda.so.1")
    free, total, memory = ctypes.c_size_t(), ctypes.c_size_t(), ctypes.c_uint64()
    gc.collect()
    assert driver.cuMemGetInfo_v2(ctypes.byref(free), ctypes.byref(total)) == 0
    taken = ctypes.c_size_t(free.value - (mebibytes << 20))
    assert driver.cuMemAlloc_v2(ctypes.byref(memory), taken) == 0
    try:
        yield
    finally:
        driver.cuMemFree_v2(memory)


def outputs(rows, device):
    top = gr.top_block()
    branches = [Branch(top, row, device, source, lambda _: []) for row in rows]
    top.run()
    if errors := "".join(getattr(one.block, "error", str)() for one in branches):
        raise RuntimeError(errors)
    return [[sink.data() for sink in one.sinks] for one in branches]


class FullCard(qa.TestCase):
    @qa.needs_gpu
    def test_blocks_give_their_samples_or_name_the_memory(self):
        refused = []
        for step, mebibytes in enumerate((8, 40, 80, 160, 600)):
            rows, found = ROWS[step::37], {}
            with only_free(mebibytes):
                for device in ("auto", "cuda"):
                    try:
                        found[device] = outputs(rows, device)
                    except RuntimeError as failure:
                        self.assertRegex(str(failure), "memory")
                        refused.append(mebibytes)
            expected = outputs(rows, "cuda")
            for actual in found.values():
                for ours, right in zip(actual, expected):
                    self.assert_close(ours, right)
        self.assertIn(8, refused)
        self.assertNotIn(600, refused)


if __name__ == "__main__":
    qa.main()
