# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_head
label: Head (cudsp)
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
- {id: num_items, label: Num Items, dtype: int, default: '1024', hide: none}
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
- {domain: stream, dtype: '${type}', vlen: '${vlen}', optional: true}
asserts: ['${ vlen >= 1 }', '${ 0 <= num_items }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'':
    4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or
    device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.head(${type.size}*${vlen}, ${num_items}, device=${device})
  callbacks: ['set_length(${num_items})']
documentation: 'Passes the first items, and then ends. The output is optional.


  sizeof_stream_item: bytes in an item.

  nitems: the number of items to pass; at least 0.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
