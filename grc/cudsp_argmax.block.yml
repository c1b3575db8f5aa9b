# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_argmax
label: Argmax (cudsp)
category: '[cudsp]/Detection'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [float, int, short, float_to_int]
  hide: part
  option_attributes:
    suffix: [fs, is, ss, fi]
    input: [float, int, short, float]
    output: [short, short, short, int]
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
- {domain: stream, dtype: '${type.input}', vlen: '${vlen}', multiplicity: '${num_inputs}'}
outputs:
- {domain: stream, dtype: '${type.output}'}
- {domain: stream, dtype: '${type.output}', optional: true}
asserts: ['${ vlen >= 1 }', '${ num_inputs >= 1 }', '${ vlen <= 65536 or type.output == ''int'' }',
  '${ num_inputs <= 1024 }', '${ (vlen) * {''float'': 4, ''int'': 4, ''short'': 2, ''float_to_int'':
    4}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and
    device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.argmax_${type.suffix}(${vlen}, device=${device})
  callbacks: []
documentation: 'The index of each vector''s largest sample, and on an optional output the input that
  has it.


  Of equal samples the first wins. An index of 16 bits is negative from 32768 on: read it as

  unsigned.


  vlen: samples in an input item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
