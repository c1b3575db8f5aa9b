# SPDX-License-Identifier: GPL-3.0-or-later
"""GNU Radio Companion's core, without its window."""

import functools
import inspect
import os

from gnuradio import gr
from gnuradio.cudsp import build_info
from gnuradio.grc.core.platform import Platform


@functools.lru_cache(maxsize=None)
def platform():
    takes_prefix = "install_prefix" in inspect.signature(Platform.Config).parameters
    prefix = {"install_prefix": gr.prefix()} if takes_prefix else {}  # in later releases
    loaded = Platform(version=gr.version(), prefs=gr.prefs(), **prefix)
    # The build's descriptors go last, so that they win over an installed copy.
    loaded.build_library([*loaded.config.block_paths, str(build_info.GRC_BLOCKS)])
    return loaded


@functools.lru_cache(maxsize=None)
def application():
    """Qt's, which must outlive every window. It needs no display unless a test has set one."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PyQt5 import Qt
    return Qt.QApplication([])


def descriptors():
    """The ids of all gr-cudsp's blocks."""
    return sorted(path.name.split(".")[0] for path in build_info.GRC_BLOCKS.glob("*.block.yml"))


def new_graph(name):
    """A flowgraph with no window, and the samp_rate that every new one has."""
    graph = platform().make_flow_graph()
    set_values(graph.options_block, id=name, generate_options="no_gui", run_options="run")
    add_block(graph, "variable", id="samp_rate", value=1000000)
    return graph


def set_values(block, **values):
    for name, value in values.items():
        block.params[name].set_value(str(value))


def add_block(graph, key, **values):
    block = graph.new_block(key)
    set_values(block, **{"id": f"block{len(graph.blocks)}", **values})
    graph.rewrite()
    return block
