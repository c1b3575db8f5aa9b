# SPDX-License-Identifier: GPL-3.0-or-later
interleave:
  block: interleave
  base: block
  category: Streams
  help: Takes items from each input in turn.
  arguments: &turns
    itemsize itemsize: bytes in an item
    int blocksize = 1: items in a turn
  stock: {module: blocks, grc: blocks_interleave}
  grc:
    fields: {num_streams: int = 2}
    inputs: &streams [['${type}', '${vlen}', '${num_streams}']]
    asserts: [num_streams <= 256, &turn_fits blocksize * vlen * SAMPLE_BYTES <= 2**26]

deinterleave:
  block: deinterleave
  base: block
  category: Streams
  help: Gives items to each output in turn.
  arguments: *turns
  stock: {module: blocks, grc: blocks_deinterleave, cost: 20}
  grc: {fields: {num_streams: int = 2}, outputs: *streams, asserts: [*turn_fits]}

stream_to_streams:
  block: stream_to_streams
  base: sync_decimator
  category: Streams
  help: Gives an item to each output in turn.
  arguments:
    itemsize itemsize: bytes in an item
    int nstreams: {help: the number of outputs, grc: num_streams = 2}
  stock: {module: blocks, grc: blocks_stream_to_streams}
  grc: {outputs: *streams}
