# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_rms
label: RMS (cudsp)
category: '[cudsp]/Level'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float]
  hide: part
  option_attributes:
    suffix: [cf, ff]
    input: [complex, float]
- {id: alpha, label: Alpha, dtype: real, default: '0.0001', hide: none}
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
- {domain: stream, dtype: float, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 0 <= alpha <= 1 }', '${ (vlen) * {''complex'': 8, ''float'': 4}[type]
    <= 2**26 }', '${ (vlen) * 4 <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.rms_${type.suffix}(${alpha}, vlen=${vlen}, device=${device})
  callbacks: ['set_alpha(${alpha})']
documentation: 'The RMS value: the square root of a running mean of the power.


  The mean is a[n] = alpha |x[n]|^2 + (1 - alpha) a[n - 1]. set_alpha() clears it.


  alpha: the weight of a new sample; 0 to 1.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
