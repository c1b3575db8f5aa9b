# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_min
label: Min (cudsp)
category: '[cudsp]/Detection'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [float, int, short]
  hide: part
  option_attributes:
    suffix: [ff, ii, ss]
    input: [float, int, short]
    output: [float, int, short]
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: vlen_out, label: Vlen Out, dtype: int, default: '1', hide: none}
- {id: num_inputs, label: Num Inputs, dtype: int, default: '1', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}', multiplicity: '${num_inputs}'}
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen_out}'}
asserts: ['${ vlen >= 1 }', '${ num_inputs >= 1 }', '${ vlen_out in (1, vlen) }', '${ num_inputs <=
    1024 }', '${ (vlen) * {''float'': 4, ''int'': 4, ''short'': 2}[type] <= 2**26 }', '${ (vlen_out)
    * {''float'': 4, ''int'': 4, ''short'': 2}[type] <= 2**26 }', '${ device in (''auto'', ''cpu'',
    ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.min_${type.suffix}(${vlen}, ${vlen_out}, device=${device})
  callbacks: []
documentation: 'The smallest sample of each vector, over any number of inputs.


  vlen: samples in an input item.

  vlen_out: 1 to search whole vectors, or vlen to search each element on its own.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
