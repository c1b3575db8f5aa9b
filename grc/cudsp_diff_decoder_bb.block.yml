# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_diff_decoder_bb
label: Differential Decoder (cudsp)
category: '[cudsp]/Digital'
flags: [python]
parameters:
- id: coding
  label: Coding
  dtype: enum
  options: [digital.DIFF_DIFFERENTIAL, digital.DIFF_NRZI]
  option_labels: [Differential, NRZI]
  hide: part
  option_attributes:
    is_nrzi: [0, 1]
- {id: modulus, label: Modulus, dtype: int, default: '2', hide: none}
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
asserts: ['${ 1 <= modulus <= 256 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] ==
    ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio import digital'
  make: cudsp.diff_decoder_bb(2 if ${coding.is_nrzi} else ${modulus}, ${coding}, device=${device})
  callbacks: []
documentation: "y[n] = (x[n] - x[n - 1]) mod modulus.\n\nmodulus: the number of different symbols;\
  \ 1 to 256.\nnrzi: digital.DIFF_DIFFERENTIAL, or with a modulus of 2 digital.DIFF_NRZI, in which\
  \ a change is\n    a 0.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
