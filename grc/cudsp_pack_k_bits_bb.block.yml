# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_pack_k_bits_bb
label: Pack K Bits (cudsp)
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
asserts: ['${ 1 <= k <= 8 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.pack_k_bits_bb(${k}, device=${device})
  callbacks: []
documentation: 'Packs the lowest bit of each of k bytes into one byte, most significant bit first.


  k: bits in each output; 1 to 8.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
