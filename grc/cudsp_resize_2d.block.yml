# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_resize_2d
label: 2-D Resize (cudsp)
category: '[cudsp]/Frames'
flags: [python]
parameters:
- {id: width, label: Transition Width, dtype: int, default: '1024', hide: none}
- {id: height, label: Height, dtype: int, default: '256', hide: none}
- {id: out_width, label: Out Width, dtype: int, default: '2048', hide: none}
- {id: out_height, label: Out Height, dtype: int, default: '512', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${width}'}
outputs:
- {domain: stream, dtype: float, vlen: '${out_width}'}
asserts: ['${ width > 0 }', '${ height > 0 }', '${ out_width > 0 }', '${ out_height > 0 }', '${ device
    in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.resize_2d_vff(${width}, ${height}, ${out_width}, ${out_height}, device=${device})
  callbacks: []
documentation: 'Bilinear interpolation at (i + 0.5) in / out - 0.5, clamped.


  Nothing is smoothed first: to shrink by more than 2, put a box_filter_2d before it. If the

  height changes, tags move to the first row of their frame.


  width: samples in a row, which is one item.

  height: rows in a frame. A partial last frame is dropped.

  out_width: samples in a row of the output.

  out_height: rows in a frame of the output.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
