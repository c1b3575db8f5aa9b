# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_convolve_2d
label: 2-D Convolution (cudsp)
category: '[cudsp]/Frames'
flags: [python]
parameters:
- id: preset
  label: Preset
  dtype: enum
  options: [sobel_x, sobel_y, gaussian_3, gaussian_5, laplacian, custom]
  option_labels: [Sobel along rows, Sobel down columns, Gaussian 3x3, Gaussian 5x5, Laplacian, Custom]
  hide: none
  option_attributes:
    kernel: ['[[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]', '[[-1, -2, -1], [0, 0, 0], [1, 2, 1]]', '[[_i
        * _j / 16 for _j in (1, 2, 1)] for _i in (1, 2, 1)]', '[[_i * _j / 256 for _j in (1, 4, 6,
        4, 1)] for _i in (1, 4, 6, 4, 1)]', '[[0, 1, 0], [1, -4, 1], [0, 1, 0]]', '']
- {id: width, label: Transition Width, dtype: int, default: '1024', hide: none}
- {id: height, label: Height, dtype: int, default: '256', hide: none}
- {id: kernel, label: Kernel, dtype: raw, default: '[[0, 0, 0], [0, 1, 0], [0, 0, 0]]', hide: '${
    ''none'' if preset == ''custom'' else ''all'' }'}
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
asserts: ['${ width > 0 }', '${ height > 0 }', '${ preset != ''custom'' or len(kernel) % 2 == 1 and
    len(kernel[0]) % 2 == 1 }', '${ preset != ''custom'' or len(set(map(len, kernel))) == 1 }', '${
    border.strip().lower() in (''clamp'', ''wrap'', ''mirror'', ''zero'') }', '${ device in (''auto'',
    ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.convolve_2d_vff(${width}, ${height}, (${kernel if preset == 'custom' else preset.kernel}),
    ${border}, device=${device})
  callbacks: ['set_kernel((${kernel if preset == ''custom'' else preset.kernel}))']
documentation: "y[r][c] = sum of kernel[i][j] x[r + i - kh/2][c + j - kw/2].\n\nTags stay on their\
  \ rows.\n\nwidth: samples in a row, which is one item.\nheight: rows in a frame. A partial last\
  \ frame is dropped.\nkernel: kh rows of kw values, both odd and at most 63. It is not flipped, so\
  \ Sobel's is positive\n    where the values increase.\nborder: the values to use outside the frame.\
  \ 'clamp' repeats the edge, 'wrap' continues from the\n    other side, 'mirror' reflects with the\
  \ edge repeated, and 'zero' is zeros.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
