# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_transpose
label: Transpose (cudsp)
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
- {id: width, label: Transition Width, dtype: int, default: '1024', hide: none}
- {id: height, label: Height, dtype: int, default: '256', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: '${type.input}', vlen: '${width}'}
outputs:
- {domain: stream, dtype: '${type.input}', vlen: '${height}'}
asserts: ['${ width > 0 }', '${ height > 0 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5]
    == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.transpose_${type.suffix}(${width}, ${height}, device=${device})
  callbacks: []
documentation: 'Transposes each frame into width rows of height samples.


  f is float32, c complex64, d float64, z complex128. Tags move to the first row of their frame.


  width: samples in a row, which is one item.

  height: rows in a frame. A partial last frame is dropped.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
