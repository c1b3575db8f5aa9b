# SPDX-License-Identifier: GPL-3.0-or-later
"""Lets a flowgraph be dropped while it runs blocks that need Python in order to stop.

GNU Radio's destructor stops a flowgraph and waits for it, but holds the GIL meanwhile."""

import _thread
import sys
import threading
from typing import Any

from gnuradio import gr


def _stop(flowgraph: Any) -> None:
    gr.top_block_stop_unlocked(flowgraph)
    gr.top_block_wait_unlocked(flowgraph)


def _stop_dropped(top: Any) -> None:
    flowgraph = vars(top).get("_impl")
    if flowgraph is None or sys.is_finalizing():
        return
    if threading.current_thread().daemon:
        # The garbage collector may run on a thread that the flowgraph would wait for.
        _thread.start_new_thread(_stop, (flowgraph,))
    else:
        _stop(flowgraph)


def stop_without_the_gil() -> None:
    """From now on, a top block is stopped just before its destructor would do so."""
    gr.top_block.__del__ = _stop_dropped
