# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_binary_slicer_fb
label: Binary Slicer (cudsp)
category: '[cudsp]/Digital'
flags: [python]
parameters:
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float}
outputs:
- {domain: stream, dtype: byte}
asserts: ['${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.binary_slicer_fb(device=${device})
  callbacks: []
documentation: '1 where x[n] >= 0, and 0 otherwise.


  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
