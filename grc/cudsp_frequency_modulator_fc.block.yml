# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_frequency_modulator_fc
label: Frequency Mod (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- {id: sensitivity, label: Sensitivity, dtype: real, default: '1.0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 4 <= 2**26 }', '${ (vlen) * 8 <= 2**26 }', '${ device in
    (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.frequency_modulator_fc(${sensitivity}, vlen=${vlen}, device=${device})
  callbacks: ['set_sensitivity(${sensitivity})']
documentation: 'y[n] = exp(j sensitivity (x[0] + ... + x[n])).


  This is a frequency modulator. A NaN input gives a NaN output, and is left out of the sum.


  sensitivity: the frequency for an input of 1, in radians per sample.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
