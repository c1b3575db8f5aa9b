# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_constellation_decoder_cb
label: Constellation Decoder (cudsp)
category: '[cudsp]/Digital'
flags: [python]
parameters:
- {id: constellation, label: Constellation, dtype: raw, default: '[-1, 1]', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: byte}
asserts: ['${ hasattr(constellation, ''points'') or hasattr(constellation, ''__len__'') and not isinstance(constellation,
    str) and 2 <= len(constellation) <= 256 }', '${ not hasattr(constellation, ''points'') or constellation.dimensionality()
    == 1 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.constellation_decoder_cb((${constellation}), device=${device})
  callbacks: ['set_constellation((${constellation}))']
documentation: "The index of the constellation point that is nearest to each symbol.\n\nconstellation:\
  \ a constellation object of gnuradio.digital, or up to 256 points in the order of\n    their symbol\
  \ values.\ndevice: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
