# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_viterbi_decoder_fb
label: Viterbi Decoder (cudsp)
category: '[cudsp]/Digital'
flags: [python]
parameters:
- {id: polys, label: Polynomials, dtype: int_vector, default: '[109, 79]', hide: none}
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
asserts: ['${ len(polys) == 2 }', '${ all(abs(one) < 128 and abs(one) & 65 == 65 for one in polys)
    }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.viterbi_decoder_fb((${polys}), device=${device})
  callbacks: []
documentation: "Decodes a continuous convolutional code of rate 1/2 and constraint length 7, and outputs\
  \ one bit\nper byte.\n\nSoft bits are positive for 1, at any scale. A zero or a NaN is an erasure,\
  \ as for a punctured\nbit. Output n is the bit that was sent with inputs 2n and 2n + 1.\n\npolys:\
  \ the generator polynomials as for fec.cc_encoder, negative where an output is inverted.\n    CCSDS\
  \ has [79, -109] and DVB-S [79, 109].\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
