# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_null_sink
label: Null Sink (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: num_inputs, label: Num Inputs, dtype: int, default: '1', hide: part}
- {id: bus_structure_sink, label: Bus Structure Sink, dtype: raw, default: '[[0]]', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_inputs}'}
asserts: ['${ vlen >= 1 }', '${ num_inputs >= 1 }', '${ num_inputs <= 1024 }', '${ (vlen) * {''complex'':
    8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.null_sink(${type.size}*${vlen}, device=${device})
  callbacks: []
documentation: 'Discards its inputs without copying them from the GPU.


  sizeof_stream_item: bytes in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
