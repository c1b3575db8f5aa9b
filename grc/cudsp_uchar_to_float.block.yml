# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_uchar_to_float
label: UChar to Float (cudsp)
category: '[cudsp]/Type Converters'
flags: [python]
parameters:
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: byte}
outputs:
- {domain: stream, dtype: float}
asserts: ['${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.uchar_to_float(device=${device})
  callbacks: []
documentation: 'y = x, from 0 to 255


  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
