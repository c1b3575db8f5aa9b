# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_complex_to_magphase
label: Complex to Mag Phase (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
- {domain: stream, dtype: float, vlen: '${vlen}', optional: true}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 8 <= 2**26 }', '${ (vlen) * 4 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.complex_to_magphase(${vlen}, device=${device})
  callbacks: []
documentation: 'Outputs the magnitude, and the phase, from -pi to pi, on an optional second output.


  vlen: samples in an item.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
