# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_satellite_channel
label: Satellite Channel (cudsp)
category: '[cudsp]/Channel'
flags: [python]
parameters:
- id: profile
  label: Profile
  dtype: enum
  options: [NTN-TDL-C, NTN-TDL-A, NTN-TDL-B, NTN-TDL-D, NTN-TDLA100, NTN-TDLC5]
  hide: part
- id: shift
  label: Shift
  dtype: enum
  options: [applied, corrected]
  hide: part
  option_attributes:
    change: ['', ', carrier_hz=0']
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: altitude_m, label: Altitude M, dtype: real, default: 600e3, hide: none}
- {id: carrier_hz, label: Carrier Hz, dtype: real, default: 2e9, hide: none}
- {id: max_elevation, label: Max Elevation, dtype: real, default: '90', hide: none}
- {id: min_elevation, label: Min Elevation, dtype: real, default: '10', hide: none}
- {id: delay_spread, label: Delay Spread, dtype: real, default: 100e-9, hide: none}
- {id: doppler_hz, label: Doppler Hz, dtype: real, default: '0.0', hide: none}
- {id: num_tx, label: Num Tx, dtype: int, default: '1', hide: part}
- {id: num_rx, label: Num Rx, dtype: int, default: '1', hide: part}
- {id: gain_db, label: Gain Db, dtype: real, default: '154', hide: none}
- {id: noise_power, label: Noise Power, dtype: real, default: '0.0', hide: none}
- {id: seed, label: Seed, dtype: raw, default: '', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${ num_tx }'}
- {domain: message, id: cmd, optional: true}
outputs:
- {domain: stream, dtype: complex, vlen: 1, multiplicity: '${ num_rx }'}
asserts: ['${ seed is None or hasattr(seed, ''__index__'') }', '${ sample_rate > 0 and carrier_hz
    >= 300e3 and noise_power >= 0 }', '${ 100e3 <= altitude_m <= 37000e3 }', '${ 0 <= min_elevation
    < max_elevation <= 90 and delay_spread >= 0 and doppler_hz >= 0 }', '${ 1 <= num_tx <= 64 and
    1 <= num_rx <= 64 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and
    device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.fading_channel(cudsp.moving_link(cudsp.tdl_link('${profile}', ${num_tx}, ${num_rx},
    ${doppler_hz}, ${delay_spread if 'TDL-' in profile else None}, gain_db=${gain_db}), **dict(cudsp.leo_pass(${altitude_m},
    ${carrier_hz}, ${max_elevation}, ${min_elevation})${shift.change})), ${sample_rate}, ${noise_power},
    seed=${seed or None}, device=${device})
  callbacks: ['set_noise_power(${noise_power})', 'set_gain_db(${gain_db})', 'set_doppler_hz(${doppler_hz})']
documentation: 'A satellite''s pass over a terminal: delay, Doppler shift, path loss, fading and noise.


  The pass starts at the lowest elevation, in degrees. Its loss is 154 to 164 dB at 600 km

  and 2 GHz, which the gain makes up for. Doppler Hz is the Doppler of the terminal''s own motion,

  and the delay spread is in seconds. A terminal that corrects the Doppler shift sees only the

  delay change. Tags arrive with their samples. An altitude of 35786e3 is geostationary: a

  fixed delay, at the highest elevation.'
file_format: 1
