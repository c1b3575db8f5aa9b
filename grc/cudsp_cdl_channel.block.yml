# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_cdl_channel
label: CDL Channel (cudsp)
category: '[cudsp]/Channel'
flags: [python]
parameters:
- id: profile
  label: Profile
  dtype: enum
  options: [CDL-A, CDL-B, CDL-C, CDL-D, CDL-E]
  hide: part
- id: direction
  label: Direction
  dtype: enum
  options: [downlink, uplink]
  hide: part
  option_attributes:
    turn: ['', .reversed()]
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: delay_spread, label: Delay Spread, dtype: real, default: 100e-9, hide: none}
- {id: carrier_hz, label: Carrier Hz, dtype: real, default: 3.5e9, hide: none}
- {id: base_array, label: Base Array, dtype: raw, default: 'cudsp.antenna_array(1, 2)', hide: none}
- {id: terminal_array, label: Terminal Array, dtype: raw, default: 'cudsp.antenna_array(orientation_deg=(180,
    0, 0))', hide: none}
- {id: velocity, label: Velocity, dtype: real_vector, default: '[1, 0, 0]', hide: none}
- {id: gain_db, label: Gain Db, dtype: real, default: '0.0', hide: none}
- {id: noise_power, label: Noise Power, dtype: real, default: '0.0', hide: none}
- {id: link_seed, label: Link Seed, dtype: raw, default: '', hide: none}
- {id: seed, label: Seed, dtype: raw, default: '', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${ (base_array if direction == ''downlink''
    else terminal_array).size }'}
- {domain: message, id: cmd, optional: true}
outputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${ (terminal_array if direction == ''downlink''
    else base_array).size }'}
asserts: ['${ link_seed is None or hasattr(link_seed, ''__index__'') }', '${ seed is None or hasattr(seed,
    ''__index__'') }', '${ sample_rate > 0 and carrier_hz >= 300e3 and delay_spread >= 0 and noise_power
    >= 0 }', '${ len(velocity) == 3 }', '${ all(isinstance(one, cudsp.antenna_array) for one in (base_array,
    terminal_array)) }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and
    device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.fading_channel(cudsp.cdl_link('${profile}', ${delay_spread}, ${carrier_hz}, ${base_array},
    ${terminal_array}, (${velocity}), gain_db=${gain_db}, seed=${link_seed or seed or 'cudsp.fresh_seed()'})${direction.turn},
    ${sample_rate}, ${noise_power}, seed=${seed or None}, device=${device})
  callbacks: ['set_noise_power(${noise_power})', 'set_gain_db(${gain_db})']
documentation: 'A clustered delay line of TR 38.901 between two antenna arrays, with noise.


  The arrays are cudsp.antenna_array(rows, columns, slants_deg, pattern) or

  cudsp.custom_array(positions). The delay spread is in seconds, and the terminal''s velocity

  is (x, y, z) in metres a second.


  Two blocks with one Link Seed, a downlink and an uplink, are the two directions of one TDD

  channel. Seed seeds the noise, and also the link if Link Seed is blank. With both blank,

  the block is independent of all others. The signal and its tags are delayed by 8 samples.

  Multi-Link Channel takes cudsp.cdl_link and cudsp.ray_link with all their arguments.'
file_format: 1
