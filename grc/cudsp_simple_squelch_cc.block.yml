# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_simple_squelch_cc
label: Simple Squelch (cudsp)
category: '[cudsp]/Detection'
flags: [python]
parameters:
- {id: threshold, label: Threshold, dtype: real, default: '-40', hide: none}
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
- {domain: stream, dtype: complex, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 0 <= alpha <= 1 }', '${ (vlen) * 8 <= 2**26 }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.simple_squelch_cc(${threshold}, ${alpha}, vlen=${vlen}, device=${device})
  callbacks: ['set_threshold(${threshold})', 'set_alpha(${alpha})']
documentation: 'Gives zeros while a stream''s mean power is below a threshold. It adds no tags.


  threshold_db: the mean power at which the squelch opens, where a power of 1.0 is 0 dB, in dB.

  alpha: the weight of a new sample in the mean; 0 to 1.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
