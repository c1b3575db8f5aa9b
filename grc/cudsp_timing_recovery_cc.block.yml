# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_timing_recovery_cc
label: Timing Recovery (cudsp)
category: '[cudsp]/Digital'
flags: [python]
parameters:
- {id: sps, label: Samples per Symbol, dtype: real, default: '2', hide: none}
- {id: window, label: Window, dtype: int, default: '8192', hide: none}
- {id: max_ppm, label: Max Clock Error (ppm), dtype: real, default: '200', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ 2 <= sps <= 4096 }', '${ 64 <= window <= 1048576 }', '${ 0 <= max_ppm <= 20000 }', '${
    window * sps <= 2**22 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:''
    and device[5:].isdecimal() }']
templates:
  imports: 'from gnuradio import cudsp

    from gnuradio.fft import window'
  make: cudsp.timing_recovery_cc(${sps}, ${window}, ${max_ppm}, device=${device})
  callbacks: []
documentation: 'Recovers the symbol timing of a matched filter''s output, and outputs one sample per
  symbol.


  It replaces symbol_sync_cc, and has no feedback loop. The window is centred on each symbol, so

  the block holds samples back, and gives them at the stream''s end. A tag goes to the nearest

  symbol.


  sps: the nominal samples per symbol, which need not be an integer; 2 to 4096.

  window: the window over which the clock''s phase is averaged, in symbols; 64 to 1048576.

  max_ppm: the largest error of the symbol rate, in parts per million; 0 to 20000.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
