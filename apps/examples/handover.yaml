# SPDX-License-Identifier: GPL-3.0-or-later
# A terminal drives from one cell into the next, on the same carrier, and back.
#   cudsp-channel --scenario handover.yaml --check --plot handover.png
version: 1
sample_rate: 11.52M

radios:
  west: {tx: ["tcp://127.0.0.1:2000"], rx: ["tcp://127.0.0.1:2001"], noise_power: 1e-6}
  east: {tx: ["tcp://127.0.0.1:2010"], rx: ["tcp://127.0.0.1:2011"], noise_power: 1e-6}
  ue: {tx: ["tcp://127.0.0.1:2101"], rx: ["tcp://127.0.0.1:2100"], noise_power: 1e-6}

links:
  - {name: old, from: west, to: ue, profile: EVA70}
  - {name: new, from: east, to: ue, profile: EVA70, gain_db: -30}

events:
  - {at: 20, link: old, gain_db: -30, over: 10}
  - {at: 20, link: new, gain_db: 0, over: 10}
  - {at: 50, link: old, gain_db: 0, over: 10}
  - {at: 50, link: new, gain_db: -30, over: 10}
