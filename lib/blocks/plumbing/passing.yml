# SPDX-License-Identifier: GPL-3.0-or-later
skiphead:
  block: skiphead
  base: block
  category: Streams
  help: Drops the first items.
  arguments:
    itemsize itemsize: bytes in an item
    int nitems_to_skip: {help: how many, range: [0, INT64_MAX], grc: num_items = 1024}
  stock: {module: blocks, grc: blocks_skiphead}
  grc: {label: Skip Head}
