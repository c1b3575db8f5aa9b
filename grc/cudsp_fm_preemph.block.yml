# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_fm_preemph
label: FM Preemphasis (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- {id: samp_rate, label: Samp Rate, dtype: real, default: samp_rate, hide: none}
- {id: tau, label: Tau, dtype: real, default: 75e-6, hide: none}
- {id: fh, label: Fh, dtype: real, default: '-1.0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
outputs:
- {domain: stream, dtype: float, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ samp_rate > 0 }', '${ tau > 0 }', '${ (vlen) * 4 <= 2**26 }', '${
    device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.fm_preemph(${samp_rate}, ${tau}, ${fh}, vlen=${vlen}, device=${device})
  callbacks: []
documentation: "FM pre-emphasis.\n\nfs: the sample rate, in hertz.\ntau: the time constant, in seconds.\n\
  fh: the frequency at which the gain levels off, in hertz. A value that is not between 0 and fs /\n\
  \    2 means 0.4625 fs.\nvlen: samples in an item, each processed as a separate stream.\ndevice:\
  \ 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
