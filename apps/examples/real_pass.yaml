# SPDX-License-Identifier: GPL-3.0-or-later
# The satellite CBERS 2 passes over Munich, with a base station on board, in band n256.
# --check prints the ephemeris that the base station must broadcast.
#   cudsp-channel --scenario real_pass.yaml --check
version: 1
sample_rate: 7.68M

radios:
  gnb: {tx: "tcp://127.0.0.1:2000", rx: "tcp://127.0.0.1:2001", noise_db: -60,
        tx_carrier_hz: 2185 MHz, rx_carrier_hz: 1995 MHz}
  ue: {tx: "tcp://127.0.0.1:2101", rx: "tcp://127.0.0.1:2100", noise_db: -60}

links:
  - from: gnb
    to: ue
    profile: NTN-TDLC5
    doppler_hz: 5
    gain_db: 145  # in place of the antennas' gains and the radios' powers
    tle:  # from the test cases of Vallado and others, Revisiting Spacetrack Report #3
      - 1 28057U 03049A   06177.78615833  .00000060  00000-0  35940-4 0  1836
      - 2 28057  98.4283 247.6961 0000884  88.1964 271.9322 14.35478080140550
    latitude_deg: 48.15
    longitude_deg: 11.57
    start: 2006-06-26T20:41:00Z
    duration: 600
