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
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}'}
outputs:
- {domain: stream, dtype: '${type.output}'}
asserts: ['${ 1 <= length <= 2**27 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] ==
    ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.dc_blocker_${type.suffix}(${length}, bool((${long_form})), device=${device})
  callbacks: []
documentation: 'Takes a moving mean from the delayed input.


  D: samples in a mean; 1 to 2**27.

  long_form: four means in series, not two, for a flatter passband.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
