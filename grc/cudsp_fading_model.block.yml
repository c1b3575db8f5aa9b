# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_fading_model
label: Fading Model (cudsp)
category: '[cudsp]/Channel'
flags: [python]
parameters:
- id: LOS
  label: Los
  dtype: enum
  options: ['False', 'True']
  hide: part
- {id: N, label: N, dtype: int, default: '8', hide: none}
- {id: fDTs, label: Fdts, dtype: real, default: 10.0/samp_rate, hide: none}
- {id: K, label: K, dtype: real, default: '4.0', hide: none}
- {id: seed, label: Seed, dtype: raw, default: '', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ seed is None or hasattr(seed, ''__index__'') }', '${ abs(fDTs) <= 0.1 }', '${ K >= 0
    }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.fading_model(${N}, ${fDTs}, ${LOS}, ${K}, ${seed or None}, device=${device})
  callbacks: ['set_fDTs(${fDTs})', 'set_K(${K})']
documentation: 'Flat fading with a mean gain of 1, and no delay.


  N: has no effect.

  fDTs: the maximum Doppler shift divided by the sample rate, up to 0.1.

  LOS: adds a line of sight to the first path.

  K: the Rician K factor, which is the power of the line of sight divided by the fading power.

  seed: the same seed gives the same channel; None gives a different channel each time.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
