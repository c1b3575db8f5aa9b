# SPDX-License-Identifier: GPL-3.0-or-later
# One OpenAirInterface 5G cell of 24 resource blocks, with a terminal nearby and one 150 m away.
#   cudsp-channel --scenario oai_cell.yaml --control tcp://127.0.0.1:5555
version: 1
sample_rate: 15.36M  # as nr-softmodem prints it

# A terminal that hears nothing but zeros takes them for a cell, so each radio has some noise.
radios:
  gnb: {rfsim_server: "127.0.0.1:4043", noise_db: -85}
  ue1: {rfsim_client: "127.0.0.1:4044", noise_db: -85}
  ue2: {rfsim_client: "127.0.0.1:4045", noise_db: -85}

links:
  - {name: near, from: gnb, to: ue1, profile: TDLA30-10}
  - {name: far, from: gnb, to: ue2, profile: TDLA30-10, delay: 0.5us}
