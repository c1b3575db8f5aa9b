# SPDX-License-Identifier: GPL-3.0-or-later
frequency_modulator_fc:
  operation: frequency_modulator
  streams: vlen
  array: frequency_modulator
  category: Modulators
  help: |-
    y[n] = exp(j sensitivity (x[0] + ... + x[n])).

    A NaN gives NaN, and is left out of the sum.
  arguments:
    double sensitivity:
      help: in radians a sample, for an input of 1
      settable: true
      setter_argument: sens
      grc: sensitivity = 1.0
  example: [0.5]
  stock: {module: analog, grc: analog_frequency_modulator_fc, cost: 14}
  grc: {label: Frequency Mod}
