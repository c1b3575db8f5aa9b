# SPDX-License-Identifier: GPL-3.0-or-later
# One small cell with sixteen terminals: eight in the street, four indoors, and four that walk.
#   cudsp-channel --scenario sixteen_terminals.yaml --check --plot sixteen_terminals.png
version: 1
sample_rate: 11.52M

radios:
  gnb:
    tx: tcp://127.0.0.1:2000
    rx: tcp://127.0.0.1:2001
    position_m: [0, 0, 10]
    array: {pattern: "38.901", orientation_deg: [0, 6, 0]}
    tx_carrier_hz: 1842.5 MHz
    rx_carrier_hz: 1747.5 MHz
    tx_power_dbm: 20
    tx_level_db: -12
    noise_figure_db: 5
  ue1: {<<: &radio {tx_power_dbm: 10, tx_level_db: -12, noise_figure_db: 9},
    tx: "tcp://127.0.0.1:2111", rx: "tcp://127.0.0.1:2110",
    position_m: [31, -46, 1.5], velocity: [0.8, 0, 0]}
  ue2: {<<: *radio, tx: "tcp://127.0.0.1:2121", rx: "tcp://127.0.0.1:2120",
    position_m: [27, -31, 7.5], indoor: true}
  ue3: {<<: *radio, tx: "tcp://127.0.0.1:2131", rx: "tcp://127.0.0.1:2130",
    position_m: [56, -48, 1.5], velocity: [0.8, 0, 0]}
  ue4: {<<: *radio, tx: "tcp://127.0.0.1:2141", rx: "tcp://127.0.0.1:2140",
    route: [[0, 39, -26, 1.5], [60, 79, 34, 1.5]]}
  ue5: {<<: *radio, tx: "tcp://127.0.0.1:2151", rx: "tcp://127.0.0.1:2150",
    position_m: [34, -16, 1.5], velocity: [0.8, 0, 0]}
  ue6: {<<: *radio, tx: "tcp://127.0.0.1:2161", rx: "tcp://127.0.0.1:2160",
    position_m: [70, -24, 1.5], indoor: true}
  ue7: {<<: *radio, tx: "tcp://127.0.0.1:2171", rx: "tcp://127.0.0.1:2170",
    position_m: [129, -25, 1.5], velocity: [0.8, 0, 0]}
  ue8: {<<: *radio, tx: "tcp://127.0.0.1:2181", rx: "tcp://127.0.0.1:2180",
    route: [[0, 118, -7, 1.5], [60, 158, 53, 1.5]]}
  ue9: {<<: *radio, tx: "tcp://127.0.0.1:2191", rx: "tcp://127.0.0.1:2190",
    position_m: [114, 8, 1.5], velocity: [0.8, 0, 0]}
  ue10: {<<: *radio, tx: "tcp://127.0.0.1:2201", rx: "tcp://127.0.0.1:2200",
    position_m: [53, 11, 4.5], indoor: true}
  ue11: {<<: *radio, tx: "tcp://127.0.0.1:2211", rx: "tcp://127.0.0.1:2210",
    position_m: [84, 29, 1.5], velocity: [0.8, 0, 0]}
  ue12: {<<: *radio, tx: "tcp://127.0.0.1:2221", rx: "tcp://127.0.0.1:2220",
    route: [[0, 54, 27, 1.5], [60, 94, -33, 1.5]]}
  ue13: {<<: *radio, tx: "tcp://127.0.0.1:2231", rx: "tcp://127.0.0.1:2230",
    position_m: [41, 27, 1.5], velocity: [0.8, 0, 0]}
  ue14: {<<: *radio, tx: "tcp://127.0.0.1:2241", rx: "tcp://127.0.0.1:2240",
    position_m: [31, 28, 7.5], indoor: true}
  ue15: {<<: *radio, tx: "tcp://127.0.0.1:2251", rx: "tcp://127.0.0.1:2250",
    position_m: [35, 40, 1.5], velocity: [0.8, 0, 0]}
  ue16: {<<: *radio, tx: "tcp://127.0.0.1:2261", rx: "tcp://127.0.0.1:2260",
    route: [[0, 73, 110, 1.5], [60, 113, 50, 1.5]]}

links:
  - {environment: UMi, from: gnb}  # to every other radio that has a place
