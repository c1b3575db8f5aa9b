# SPDX-License-Identifier: GPL-3.0-or-later
repeat:
  block: repeat
  base: block
  category: Streams
  help: |-
    Gives each item several times.

    The port interpolation takes a pair that ends in that number.
  arguments:
    itemsize itemsize: bytes in an item
    int repeat:
      help: how often. A change holds from the next input item on
      settable: interpolation
      setter_argument: interp
      grc: interp = 2
  stock: {module: blocks, grc: blocks_repeat}
  grc: {inputs: [['${type}', '${vlen}'], interpolation]}
