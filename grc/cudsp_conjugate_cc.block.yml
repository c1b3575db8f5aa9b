# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_conjugate_cc
label: Complex Conjugate (cudsp)
category: '[cudsp]/Math'
flags: [python]
parameters:
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.conjugate_cc(device=${device})
  callbacks: []
documentation: 'y = conj x


  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
