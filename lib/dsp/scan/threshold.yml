# SPDX-License-Identifier: GPL-3.0-or-later
threshold_ff:
  operation: threshold
  streams: vlen
  array: threshold
  category: Level
  help: |-
    A comparator with hysteresis.

    A bound may be infinite, and is then never passed.
  arguments:
    float lo:
      help: the output is 0 from an input below this on
      range: [-HUGE_VAL, HUGE_VAL]
      settable: true
      grc: low = -100
    float hi:
      help: the output is 1 from an input above this on
      range: [-HUGE_VAL, HUGE_VAL]
      settable: true
      grc: high = 100
    float initial_state = 0: {help: the output until then, grc: init}
  methods:
    float last_state(): The last output.
    set_last_state(float last_state): Sets the output until an input passes a bound.
  example: [-0.5, 0.5]
  stock: {module: blocks, grc: blocks_threshold_ff}
  grc: {label: Threshold}
