# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_box_filter_2d
label: 2-D Box Filter (cudsp)
category: '[cudsp]/Frames'
flags: [python]
parameters:
- {id: width, label: Transition Width, dtype: int, default: '1024', hide: none}
- {id: height, label: Height, dtype: int, default: '256', hide: none}
- {id: radius, label: Radius, dtype: int, default: '2', hide: none}
- id: border
  label: Border
  dtype: string
  default: clamp
  options: [clamp, wrap, mirror, zero]
  hide: none
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${width}'}
outputs:
- {domain: stream, dtype: float, vlen: '${width}'}
asserts: ['${ width > 0 }', '${ height > 0 }', '${ radius >= 0 }', '${ border.strip().lower() in (''clamp'',
    ''wrap'', ''mirror'', ''zero'') }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.box_filter_2d_vff(${width}, ${height}, ${radius}, ${border}, device=${device})
  callbacks: []
documentation: "The mean of the (2 radius + 1)^2 samples around each one.\n\nThe cost does not grow\
  \ with the radius. Tags stay on their rows.\n\nwidth: samples in a row, which is one item.\nheight:\
  \ rows in a frame. A partial last frame is dropped.\nradius: samples on each side; it may exceed\
  \ the frame.\nborder: the values to use outside the frame. 'clamp' repeats the edge, 'wrap' continues\
  \ from the\n    other side, 'mirror' reflects with the edge repeated, and 'zero' is zeros.\ndevice:\
  \ 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
