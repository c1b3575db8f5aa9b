# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_multiply
label: Multiply (cudsp)
category: '[cudsp]/Math'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    suffix: [cc, ff]
    input: [complex, float]
    output: [complex, float]
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: num_inputs, label: Num Inputs, dtype: int, default: '2', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_inputs}'}
outputs:
- {domain: stream, dtype: '${type.output}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ num_inputs >= 1 }', '${ num_inputs <= 1024 }', '${ (vlen) * {''complex'':
    8, ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.multiply_${type.suffix}(${vlen}, device=${device})
  callbacks: []
documentation: 'y = x0 x1 ...


  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
