# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_rotator_cc
label: Rotator (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- id: tag_inc_update
  label: Tag Inc Update
  dtype: enum
  options: ['False', 'True']
  hide: part
- {id: phase_inc, label: Phase Inc, dtype: real, default: '0.0', hide: none}
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
- {domain: message, id: cmd, optional: true}
outputs:
- {domain: stream, dtype: complex, vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ (vlen) * 8 <= 2**26 }', '${ device in (''auto'', ''cpu'', ''cuda'')
    or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.rotator_cc(${phase_inc}, ${tag_inc_update}, vlen=${vlen}, device=${device})
  callbacks: ['set_phase_inc(${phase_inc})']
documentation: 'Shifts the frequency, with a phase that does not drift.


  y[n] = x[n] exp(j p[n]), where p starts at 0 and grows by phase_inc after each sample.

  The message port cmd takes a dict with inc, the new phase_inc, and optionally offset, the first

  sample after which the phase grows by inc.


  phase_inc: the frequency shift in radians per sample.

  tag_inc_updates: whether each command adds a rot_phase_inc tag.

  vlen: samples in an item, each processed as a separate stream.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
