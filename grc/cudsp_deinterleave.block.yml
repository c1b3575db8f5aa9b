# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_deinterleave
label: Deinterleave (cudsp)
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
- {id: blocksize, label: Blocksize, dtype: int, default: '1', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: num_streams, label: Num Streams, dtype: int, default: '2', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_streams}'}
asserts: ['${ blocksize >= 1 }', '${ vlen >= 1 }', '${ num_streams >= 1 }', '${ blocksize * vlen *
    {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ (vlen)
    * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${
    num_streams <= 1024 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.deinterleave(${type.size}*${vlen}, ${blocksize}, device=${device})
  callbacks: []
documentation: 'Gives items to each output in turn.


  itemsize: bytes in an item.

  blocksize: the items to take or give at each port before moving to the next.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
