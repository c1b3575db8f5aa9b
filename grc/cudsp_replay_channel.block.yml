# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_replay_channel
label: Replay Channel (cudsp)
category: '[cudsp]/Channel'
flags: [python]
parameters:
- id: angles
  label: Angles
  dtype: enum
  options: ['Yes', 'No']
  hide: part
- {id: file, label: File, dtype: file_open, default: drive.npz, hide: none}
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: tx_array, label: Tx Array, dtype: raw, default: cudsp.antenna_array(), hide: none}
- {id: rx_array, label: Rx Array, dtype: raw, default: cudsp.antenna_array(), hide: none}
- {id: period, label: Period, dtype: real, default: '0.0', hide: none}
- {id: gain_db, label: Gain Db, dtype: real, default: '0.0', hide: none}
- {id: noise_power, label: Noise Power, dtype: real, default: '0.0', hide: none}
- {id: seed, label: Seed, dtype: raw, default: '', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${ tx_array.size }'}
- {domain: message, id: cmd, optional: true}
outputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${ rx_array.size }'}
asserts: ['${ seed is None or hasattr(seed, ''__index__'') }', '${ len(file) > 0 and sample_rate >
    0 and period >= 0 and noise_power >= 0 }', '${ all(isinstance(one, cudsp.antenna_array) for one
    in (tx_array, rx_array)) }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.fading_channel(cudsp.replay_link(**cudsp.load_paths(${file}), tx_array=${tx_array if
    angles == 'Yes' else None}, rx_array=${rx_array if angles == 'Yes' else None}, period=(${period})
    or None, gain_db=${gain_db}), ${sample_rate}, ${noise_power}, seed=${seed or None}, device=${device})
  callbacks: ['set_noise_power(${noise_power})', 'set_gain_db(${gain_db})']
documentation: 'Replays a path file, such as a ray-traced drive, with noise.


  The arrays are cudsp.antenna_array(rows, columns, slants_deg, pattern) or

  cudsp.custom_array(positions). If the file has no angles, set Angles to No: the arrays

  then only set the numbers of ports, which must match the file''s gains.


  A period above 0, in seconds, repeats the file. The file''s path loss is included, so

  most files need a gain. The block adds 8 samples to the delay of every path.'
file_format: 1
