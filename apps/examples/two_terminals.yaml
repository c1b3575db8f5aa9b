# SPDX-License-Identifier: GPL-3.0-or-later
# One LTE cell of 25 resource blocks, with a terminal nearby and one 1.25 km away.
#   cudsp-channel --scenario two_terminals.yaml --control tcp://127.0.0.1:5555
version: 1
sample_rate: 5.76M  # each radio's base_srate

radios:
  enb: {tx: ["tcp://127.0.0.1:2000"], rx: ["tcp://127.0.0.1:2001"], noise_power: 1e-6}
  ue1: {tx: ["tcp://127.0.0.1:2101"], rx: ["tcp://127.0.0.1:2100"], noise_power: 1e-6}
  ue2: {tx: ["tcp://127.0.0.1:2201"], rx: ["tcp://127.0.0.1:2200"], noise_power: 1e-6}

links:
  - {name: near, from: enb, to: ue1, profile: EPA5}
  - {name: far, from: enb, to: ue2, profile: EPA5, delay: 24, gain_db: -6}
