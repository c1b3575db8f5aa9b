# SPDX-License-Identifier: GPL-3.0-or-later
vector_map:
  block: vector_map
  category: Streams
  help: |-
    Builds output vectors from chosen elements of the input vectors.

    In GNU Radio Companion the inputs must all have one length, and so must the outputs.
  arguments:
    itemsize item_size: bytes in an element
    list[int] in_vlens: {help: the elements in a vector of each input, grc: 'in_vlens = [2]'}
    list[list[list[int]]] mapping:
      help: for each output, a pair (input, index) for each of its elements. The lengths cannot change
      settable: true
      getter: false
      grc: mapping = [[(0, 1), (0, 0)]]
  stock: {module: blocks}
  grc:
    inputs: [['${type}', '${vlen*in_vlens[0]}', '${len(in_vlens)}']]
    outputs: [['${type}', '${vlen*len(mapping[0])}', '${len(mapping)}']]
    asserts:
      - len(set(in_vlens)) == 1 and all(hasattr(one, '__index__') for one in in_vlens)
      - len({len(one) for one in mapping}) == 1
      - all(0 <= port < len(in_vlens) and 0 <= index < in_vlens[0] for one in mapping for port, index in one)
