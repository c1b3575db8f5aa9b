# SPDX-License-Identifier: GPL-3.0-or-later
# A terminal drives round one mast at 45 km/h, and is handed from sector to sector.
#   cudsp-channel --scenario three_sectors.yaml --check --plot three_sectors.png
version: 1
sample_rate: 11.52M
seed: 1  # picks the map of shadowing and clusters

# tx_level_db is the mean level of a radio's samples when it sends with all its power.
radios:
  east: &sector
    tx: tcp://127.0.0.1:2000
    rx: tcp://127.0.0.1:2001
    position_m: [0, 0, 25]
    array: {pattern: "38.901", orientation_deg: [30, 10, 0]}
    carrier_hz: 3.5 GHz
    tx_power_dbm: 30
    tx_level_db: -12
    noise_figure_db: 5
  west:
    <<: *sector
    tx: tcp://127.0.0.1:2010
    rx: tcp://127.0.0.1:2011
    array: {pattern: "38.901", orientation_deg: [150, 10, 0]}
  south:
    <<: *sector
    tx: tcp://127.0.0.1:2020
    rx: tcp://127.0.0.1:2021
    array: {pattern: "38.901", orientation_deg: [270, 10, 0]}
  ue:
    tx: tcp://127.0.0.1:2101
    rx: tcp://127.0.0.1:2100
    tx_power_dbm: 23
    tx_level_db: -12
    noise_figure_db: 9
    route:  # seconds, and x, y and the height in metres
      - [0, 120, 0, 1.5]
      - [5, 104, 60, 1.5]
      - [10, 60, 104, 1.5]
      - [15, 0, 120, 1.5]
      - [20, -60, 104, 1.5]
      - [25, -104, 60, 1.5]
      - [30, -120, 0, 1.5]
      - [35, -104, -60, 1.5]
      - [40, -60, -104, 1.5]
      - [45, 0, -120, 1.5]
      - [50, 60, -104, 1.5]
      - [55, 104, -60, 1.5]

links:
  - {environment: UMa, from: [east, west, south], to: ue}
