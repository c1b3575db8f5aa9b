# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_selective_fading_model
label: Frequency Selective Fading Model (cudsp)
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
- {id: delays, label: Delays, dtype: real_vector, default: '(0.0,0.1,1.3)', hide: none}
- {id: mags, label: Mags, dtype: real_vector, default: '(1,0.99,0.97)', hide: none}
- {id: ntaps, label: Num Taps, dtype: int, default: '8', hide: none}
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
    }', '${ len(delays) == len(mags) > 0 and min(delays) >= 0 }', '${ device in (''auto'', ''cpu'',
    ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.selective_fading_model(${N}, ${fDTs}, ${LOS}, ${K}, ${seed or None}, (${delays}), (${mags}),
    ${ntaps}, device=${device})
  callbacks: ['set_fDTs(${fDTs})', 'set_K(${K})']
documentation: 'Paths that fade independently. The signal and its tags are delayed by 8 samples.


  N: has no effect.

  fDTs: the maximum Doppler shift divided by the sample rate, up to 0.1.

  LOS: adds a line of sight to the first path.

  K: the Rician K factor, which is the power of the line of sight divided by the fading power.

  seed: the same seed gives the same channel; None gives a different channel each time.

  delays: the delays of the paths, in samples.

  mags: the RMS amplitudes of the paths.

  ntaps: has no effect.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
