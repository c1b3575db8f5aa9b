# SPDX-License-Identifier: GPL-3.0-or-later
templates:
  - &latency The inputs that it holds back until more come, or until the stream ends.
  - &flush
    help: >-
      While it is true, each call ends the stream: it also gives what was held back, and the next call starts afresh.
      Such a call needs at least one sample.
    block: false

timing_recovery_cc:
  operation: timing_recovery
  source: dsp/digital/recovery/timing_recovery.h
  array: timing_recovery
  base: block
  category: Digital
  help: |-
    Finds the symbol clock of a matched filter's output, and gives one sample for each symbol.

    It takes the place of symbol_sync_cc, and has no loop. The window is centred on each symbol, so the block holds samples back, and gives them at the stream's end. A tag goes to the nearest symbol.
  arguments:
    double sps: {help: 'the nominal samples a symbol, which need not be whole', range: [2, 4096], grc: sps = 2}
    int window = 8192: {help: over which the clock's phase is averaged, unit: symbols, range: [64, 1048576]}
    double max_ppm = 200: {help: the largest error of the symbol rate, unit: parts per million, range: [0, 20000]}
  methods:
    double clock_offset_ppm(): By how many parts per million the symbols come faster than sps says.
    double timing_error(): The standard deviation of the timing, in symbols, as the latest window shows it.
    bool locked(): Whether the latest window holds a symbol clock that stands clear of the noise.
    int latency(): *latency
    set_flush(bool flush): *flush
  example: [2.5, 256]
  grc: {label: Timing Recovery, asserts: [window * sps <= 2**22]}

carrier_recovery_cc:
  operation: carrier_recovery
  source: dsp/digital/recovery/carrier_recovery.h
  array: carrier_recovery
  base: block
  category: Digital
  help: |-
    Takes the carrier's frequency and phase off BPSK, QPSK or 8PSK symbols.

    It takes the place of costas_loop_cc, gives the same constellation, and has no loop. The window is centred on each symbol, so the block holds symbols back, and gives them at the stream's end.
  arguments:
    int order: {help: '2, 4 or 8 points', grc: order = 4}
    int window = 256: {help: over which the phase is averaged, unit: symbols, range: [16, 65536]}
    double max_offset = 0.01: {help: 'the largest offset of the carrier, in cycles a symbol; 0 to 0.4 / order'}
  methods:
    double frequency(): The carrier's offset, in cycles a symbol.
    double phase(): The angle that was taken off the latest output, in radians.
    double phase_error(): The standard deviation of the phase, in radians, as the latest window shows it.
    bool locked(): Whether the latest window holds a carrier that stands clear of the noise.
    int latency(): *latency
    set_flush(bool flush): *flush
  example: [4]
  grc:
    label: Carrier Recovery
    asserts: ['order in (2, 4, 8)', 0 <= max_offset <= 0.4 / order]

viterbi_decoder_fb:
  operation: viterbi_decoder
  source: dsp/digital/viterbi/viterbi_decoder.h
  array: viterbi_decoder
  base: block
  category: Digital
  help: |-
    Decodes an endless convolutional code of rate 1/2 and constraint length 7, and gives a bit in each byte.

    Soft bits are positive for 1, at any scale. A zero or a NaN says nothing, as for a punctured bit. Output n is the bit that was sent with inputs 2n and 2n + 1.
  arguments:
    list[int] polys = [109, 79]:
      help: as for fec.cc_encoder, negative where an output is inverted. CCSDS has [79, -109] and DVB-S [79, 109]
  methods:
    double error_rate(): The share of the latest 32,768 soft bits whose sign the decoder has corrected. Noise gives about 0.13, and silence 0.5.
    int latency(): *latency
    set_flush(bool flush): *flush
  example: []
  grc:
    label: Viterbi Decoder
    asserts: [len(polys) == 2, all(abs(one) < 128 and abs(one) & 65 == 65 for one in polys)]
