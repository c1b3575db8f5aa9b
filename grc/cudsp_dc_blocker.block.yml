# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_dc_blocker
label: DC Blocker (cudsp)
category: '[cudsp]/Filters'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [cc, ff]
  option_labels: [Complex->Complex, Float->Float]
  hide: part
  option_attributes:
    suffix: [cc, ff]
    input: [complex, float]
    output: [complex, float]
- {id: length, label: Length, dtype: int, default: '32', hide: none}
- id: long_form
  label: Long Form
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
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
asserts: ['${ vlen >= 1 }', '${ 1 <= length <= 2**27 }', '${ (vlen) * {''cc'': 8, ''ff'': 4}[type]
    <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.dc_blocker_${type.suffix}(${length}, bool((${long_form})), vlen=${vlen}, device=${device})
  callbacks: []
documentation: 'Removes DC by subtracting a moving average from the delayed input.


  D: the length of each moving average, in samples; 1 to 2**27.

  long_form: four moving averages in series instead of two, for a flatter passband.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
