# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_stream_to_vector
label: Stream to Vector (cudsp)
category: '[cudsp]/Streams'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- {id: num_items, label: Num Items, dtype: int, default: '2', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen*num_items}'}
asserts: ['${ vlen >= 1 }', '${ 1 <= num_items }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'':
    4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ (vlen*num_items) * {''complex'': 8, ''float'':
    4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'',
    ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.stream_to_vector(${type.size}*${vlen}, ${num_items}, device=${device})
  callbacks: []
documentation: 'Joins items into vectors. An incomplete last vector is dropped.


  itemsize: bytes in an item.

  nitems_per_block: items in a vector; at least 1.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
