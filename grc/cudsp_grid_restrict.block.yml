# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_grid_restrict
label: Grid Restriction (cudsp)
category: '[cudsp]/Frames'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [vff, vcc, vdd, vzz]
  option_labels: [Float->Float, Complex->Complex, Double->Double, Complex Double->Complex Double]
  hide: part
  option_attributes:
    suffix: [vff, vcc, vdd, vzz]
    input: [float, complex, f64, fc64]
    output: [float, complex, f64, fc64]
- {id: shape, label: Shape, dtype: int_vector, default: '[77, 77, 77]', hide: none}
- id: order
  label: Order
  dtype: int
  default: '8'
  options: ['8', '2', '4', '6']
  hide: none
- id: border
  label: Border
  dtype: string
  default: valid
  options: [valid, clamp, wrap, mirror, zero]
  hide: none
- {id: axes, label: Axes, dtype: raw, default: None, hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}', vlen: '${ shape[-1] }'}
outputs:
- {domain: stream, dtype: '${type.input}', vlen: '${ (shape[-1] - (2 * order - 3 if border.strip().lower()
    == ''valid'' else 0)) // 2 if axes is None or set([-1, len(shape) - 1]) & set([axes] if isinstance(axes,
    int) else axes) else shape[-1] }'}
asserts: ['${ 1 <= len(shape) <= 3 }', '${ min(shape) > 0 }', '${ order in (2, 4, 6, 8) }', '${ all(int(shape[axis])
    in range(2 * order - 1 if border.strip().lower() == ''valid'' else 2, 2**31, 2) for axis in (range(len(shape))
    if axes is None else [axes] if isinstance(axes, int) else axes)) }', '${ border.strip().lower()
    in (''valid'', ''clamp'', ''wrap'', ''mirror'', ''zero'') }', '${ device in (''auto'', ''cpu'',
    ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.grid_restrict_${type}((${shape}), ${order}, ${border}, (${axes or None}), device=${device})
  callbacks: []
documentation: "Multigrid restriction: the half-band filter, then every second point.\n\nAn item is\
  \ one row, the grid's last axis. f is float32, c complex64, d float64, z complex128.\nA partial\
  \ last grid is dropped. If any other axis is restricted, tags move to the first row of\ntheir grid.\n\
  \nshape: the points on each of 1 to 3 axes.\norder: K = 2, 4, 6 or 8. Polynomials below degree K\
  \ are reproduced.\nborder: with 'valid', 2n + 2K - 3 points give n, output i centred on input 2i\
  \ + K - 1. With\n    'clamp', 'wrap', 'mirror' or 'zero', 2n points give n, output i centred on\
  \ input 2i.\naxes: the axes to restrict; None for all.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
