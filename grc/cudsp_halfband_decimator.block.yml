# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_halfband_decimator
label: Half-band Decimator (cudsp)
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
- id: order
  label: Order
  dtype: int
  default: '8'
  options: ['8', '6', '4', '2']
  hide: none
- {id: stages, label: Stages, dtype: int, default: '1', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ 1 <= stages <= 10 }', '${ order in (2, 4, 6, 8) }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.halfband_decimator_${type.suffix}(${order}, ${stages}, vlen=${vlen}, device=${device})
  callbacks: []
documentation: "Decimates by 2**stages with half-band filters.\n\nThe filters are maximally flat.\
  \ Each stage equals fir_filter(2, taps()), in a third of the\narithmetic.\n\norder: 2, 4, 6 or 8.\
  \ A stage has 2 * order - 1 taps, and a higher order keeps a wider band free\n    of aliases.\n\
  stages: how many times the rate is halved; 1 to 10.\nvlen: samples in an item, each processed as\
  \ a separate stream.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
