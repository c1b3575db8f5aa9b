# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_nlog10_ff
label: Log10 (cudsp)
category: '[cudsp]/Math'
flags: [python]
parameters:
- {id: n, label: N, dtype: real, default: '1.0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: k, label: K, dtype: real, default: '0.0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 4 <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.nlog10_ff(${n}, ${vlen}, ${k}, device=${device})
  callbacks: ['set_n(${n})', 'set_k(${k})']
documentation: 'y = n log10(max(x, 1.18e-38)) + k


  n: the factor.

  vlen: samples in an item.

  k: the offset.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
