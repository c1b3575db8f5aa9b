# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_phase_modulator_fc
label: Phase Mod (cudsp)
category: '[cudsp]/Modulators'
flags: [python]
parameters:
- {id: sensitivity, label: Sensitivity, dtype: real, default: '1.0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: float}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.phase_modulator_fc(${sensitivity}, device=${device})
  callbacks: ['set_sensitivity(${sensitivity})']
documentation: 'y = exp(j sensitivity x).


  sensitivity: the phase for an input of 1, in radians.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
