# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_abs
label: Abs (cudsp)
category: '[cudsp]/Math'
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
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}', vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: '${type.output}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * {''float'': 4, ''int'': 4, ''short'': 2}[type] <= 2**26 }',
  '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.abs_${type.suffix}(${vlen}, device=${device})
  callbacks: []
documentation: 'y = |x|


  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
