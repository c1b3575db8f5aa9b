# SPDX-License-Identifier: GPL-3.0-or-later
# python/cudsp/logpwrfft.py turns stock's `win` into the window.
logpwrfft:
  block: logpwrfft<Sample>
  types: {c: [complex], f: [float]}
  name: _logpwrfft_{}
  base: composite_block
  category: Spectra
  help: The spectrum in decibels of the last frame in every few; spectrometer uses all.
  arguments:
    double sample_rate: {help: of the input, unit: hertz, settable: true}
    int fft_size: 1 to 2**23
    double ref_scale: peak to peak; a complex tone of that size reads -3 dB
    double frame_rate: the spectra a second that are wanted
    double avg_alpha: {help: the weight of a new frame in a running mean, settable: true}
    bool average: {help: whether that mean is on, settable: true}
    list[float] window = []: {help: none for Blackman-Harris, most: limits::fft_size}
    bool shift = False: puts 0 Hz in the middle
  methods:
    set_decimation(double decim): Keeps one frame in so many.
    int decimation(): Frames for each one that is kept.
    set_vec_rate(double vec_rate): Changes the frame rate that is wanted.
    double frame_rate(): The nearest frame rate that a whole decimation gives.
  grc: false
