# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_recording_source
label: Recording Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- {id: path, label: Path, dtype: file_open, default: '', hide: none}
- id: format
  label: Format
  dtype: string
  default: ''
  options: ['', cf32, cf64, ci32, ci16, ci8, cu8]
  hide: none
- id: repeat
  label: Repeat
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- {id: num_outputs, label: Num Outputs, dtype: int, default: '1', hide: part}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
outputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${num_outputs}'}
asserts: ['${ num_outputs >= 1 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.recording_source(${path}, ${format} or None, bool((${repeat})), device=${device})
  callbacks: []
documentation: "Reads a SigMF, WAV, NumPy, File Meta or raw recording, with a complex output for each\n\
  \    antenna. The full scale of integers is 1, and they are converted on the device.\n\n    path:\
  \ a file or a pipe; '-' is the standard input.\n    format: the type of raw samples whose name gives\
  \ none, such as 'ci16'.\n    repeat: starts a file again at its end.\n    device: 'auto', 'cpu',\
  \ 'cuda' or 'cuda:N'."
file_format: 1
