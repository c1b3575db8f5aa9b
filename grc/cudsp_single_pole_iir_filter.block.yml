# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_single_pole_iir_filter
label: Single Pole IIR Filter (cudsp)
category: '[cudsp]/Filters'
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
- {id: alpha, label: Alpha, dtype: real, default: '1.0', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ 0 <= alpha <= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4}[type]
    <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.single_pole_iir_filter_${type.suffix}(${alpha}, ${vlen}, device=${device})
  callbacks: ['set_taps(${alpha})']
documentation: 'y[n] = alpha x[n] + (1 - alpha) y[n - 1], for each element of a vector.


  alpha: the weight of a new sample; 0 to 1.

  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
