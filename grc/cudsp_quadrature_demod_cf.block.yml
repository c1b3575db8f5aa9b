# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_quadrature_demod_cf
label: Quadrature Demod (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- {id: gain, label: Gain, dtype: real, default: '1', hide: none}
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
asserts: ['${ vlen >= 1 }', '${ (vlen) * 8 <= 2**26 }', '${ (vlen) * 4 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.quadrature_demod_cf(${gain}, vlen=${vlen}, device=${device})
  callbacks: ['set_gain(${gain})']
documentation: 'y[n] = gain arg(x[n] conj x[n - 1]), and y[0] = 0.


  gain: the output for a frequency of one radian per sample.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
