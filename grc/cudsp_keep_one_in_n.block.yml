# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_keep_one_in_n
label: Keep 1 in N (cudsp)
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
- {id: n, label: N, dtype: int, default: '1', hide: none}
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
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 1 <= n }', '${ (vlen) * {''complex'': 8, ''float'': 4, ''int'': 4,
    ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.keep_one_in_n(${type.size}*${vlen}, ${n}, device=${device})
  callbacks: ['set_n(${n})']
documentation: 'Keeps the last of every n items.


  itemsize: bytes in an item.

  n: items in a group. Changing it restarts the count; at least 1.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
