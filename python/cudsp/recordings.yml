# SPDX-License-Identifier: GPL-3.0-or-later
templates:
  format: &format "string =  | cf32 | cf64 | ci32 | ci16 | ci8 | cu8"

recording_source:
  python: recording_source
  category: Sources and Sinks
  grc:
    fields: {path: 'file_open = ', format: *format, repeat: bool = False | True, num_outputs: int = 1}
    outputs: [[complex, 1, '${num_outputs}']]
    make: recording_source(${path}, ${format} or None, bool((${repeat})))

recording_sink:
  python: recording_sink
  category: Sources and Sinks
  grc:
    fields:
      path: 'file_save = '
      sample_rate: real = samp_rate
      format: *format
      center_freq: raw = None
      num_inputs: int = 1
    inputs: [[complex, 1, '${num_inputs}']]
    make: recording_sink(${path}, ${sample_rate}, ${format} or None, ${center_freq}, ${num_inputs})
    asserts: [sample_rate > 0, num_inputs <= 64]
