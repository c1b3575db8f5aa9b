# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_unpack_k_bits_bb
label: Unpack K Bits (cudsp)
category: '[cudsp]/Digital'
flags: [python]
parameters:
- {id: k, label: K, dtype: int, default: '8', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: byte}
outputs:
- {domain: stream, dtype: byte}
asserts: ['${ 1 <= k <= 32 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.unpack_k_bits_bb(${k}, device=${device})
  callbacks: []
documentation: 'Unpacks the k lowest bits of each byte into one byte each, most significant bit first.


  k: bits in each input; 1 to 32.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
