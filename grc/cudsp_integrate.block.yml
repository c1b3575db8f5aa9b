# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_integrate
label: Integrate (cudsp)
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
- {id: decim, label: Decimation, dtype: int, default: '2', hide: none}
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
asserts: ['${ decim >= 1 }', '${ vlen >= 1 }', '${ decim * vlen * (8 if type == ''complex'' else 4)
    <= 2**29 }', '${ (vlen) * {''complex'': 8, ''float'': 4}[type] <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.integrate_${type.suffix}(${decim}, ${vlen}, device=${device})
  callbacks: []
documentation: 'Sums groups of items.


  decim: items in a group.

  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
