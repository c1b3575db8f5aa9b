# SPDX-License-Identifier: GPL-3.0-or-later
# The GRC descriptors of the twins that are not light blocks. describe_blocks.py expands them.
#
#   classes    the Python classes, whose help becomes the documentation; by default the key
#   also       more classes, for the reference page; `stock` is the twins' module, or none
#   summary    in place of that, for a block that only GRC has; `design` is its firdes call
#   menus      enum fields, by id: the options, then lists of their attributes
#   fields     by id: "dtype = default", with options after "|"; "vlen" has its own form
#   inputs, outputs   a port is [dtype, vlen, multiplicity], or a message port's name
#   optional   the side whose last stream may stay open
#   make       the call without cudsp. and device; `then` are calls that follow it
#   on_host    it has no device
#   asserts    besides the one on the device, and the ranges that some ids always have

# These have a descriptor of another making, or none, and need only a row in the reference.
described_by_hand:
  - {category: Filters, stock: filter, classes: 'interp_fir_filter_{fff,fcc,ccf,ccc}'}
  - {category: Filters, stock: filter, classes: 'fir_filter_{fff,fcc,ccf,ccc}'}
  - {category: Filters, stock: filter, classes: 'rational_resampler_{fff,fcc,ccf,ccc}'}
  - {category: Filters, classes: 'halfband_decimator_{ff,cc}'}
  - {category: Channel, classes: fading_channel}
  - {category: Channel, stock: channels, classes: channel_model}
  - {category: Channel, stock: analog, classes: 'noise_source_{c,f}'}
  - {category: Channel, classes: radio_source}
  - {category: Channel, classes: radio_sink}
  - {category: Filters, stock: blocks, classes: 'moving_average_{ff,cc}'}
  - {category: Frames, classes: 'circular_moving_average_{vff,vcc}'}
  - {category: Frames, classes: box_filter_2d_vff}
  - {category: Frames, classes: convolve_2d_vff}
  - {category: Frames, classes: resize_2d_vff}
  - {category: Frames, classes: 'transpose_{vff,vcc,vdd,vzz}'}
  - {category: Frames, classes: 'grid_restrict_{vff,vcc,vdd,vzz}'}
  - {category: Your Own, classes: apply}
  - {category: Your Own, stock: gr, classes: sync_block}
  - {category: Your Own, stock: gr, classes: decim_block}
  - {category: Your Own, stock: gr, classes: interp_block}

templates:
  - &items
    options: [complex, float, int, short, byte]
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
  - &samples
    options: [complex, float]
    fcn: [c, f]
    number: [complex, real]
    numbers: [complex_vector, real_vector]
  - &no_or_yes {options: ['False', 'True']}
  - &yes_or_no {options: ['True', 'False']}
  - &typed [['${type}']]
  - &vectors [['${type}', '${vlen}']]
  - &stream
    category: Streams
    stock: blocks
    menus: {type: *items}
    inputs: *vectors
    outputs: *vectors
  - &constants
    category: Math
    stock: blocks
    menus: {type: *samples}
    fields: {const: '${type.numbers} = [1]', vlen: }
    inputs: *vectors
    outputs: *vectors
    callbacks: ['set_k((${const}))']
    asserts: [len(const) == vlen]
  - &converter {category: Type Converters, stock: blocks}
  - &from_pairs
    <<: *converter
    fields: {scale_factor: real = 1.0}
    outputs: [[complex]]
    callbacks: ['set_scale_factor(${scale_factor})']
    asserts: [scale_factor != 0]
  - &pairs {options: ['False', 'True'], vlen: [1, 2]}
  - &to_pairs
    <<: *converter
    menus: {vector_output: *pairs}
    fields: {scale_factor: real = 1.0}
    inputs: [[complex]]
    callbacks: ['set_scale_factor(${scale_factor})']
  - &modulator
    category: Modulators
    stock: analog
    fields: {sensitivity: real = 1.0}
    inputs: [[float]]
    outputs: [[complex]]
    callbacks: ['set_sensitivity(${sensitivity})']
  - &receiver {category: Modulators, stock: analog, inputs: [[complex]], outputs: [[float]]}
  - &emphasis
    category: Modulators
    stock: analog
    inputs: [[float]]
    outputs: [[float]]
    asserts: [samp_rate > 0, tau > 0]
  - &filter {category: Filters, stock: filter}
  - &window >-
    raw = window.WIN_HAMMING | window.WIN_HANN | window.WIN_BLACKMAN |
    window.WIN_BLACKMAN_hARRIS | window.WIN_RECTANGULAR | window.WIN_KAISER
  - &is_window win.__class__.__name__ == 'win_type' and beta >= 0
  - &designed
    category: Filters
    summary: >-
      An FIR filter whose taps firdes designs from these fields, again whenever one changes.
      Frequencies are in hertz, and Samp Rate is the higher of the block's two rates.
    menus:
      type:
        options: [fir_filter_ccf, interp_fir_filter_ccf, fir_filter_fff, interp_fir_filter_fff]
        input: [complex, complex, float, float]
        output: [complex, complex, float, float]
        block: [fft_filter_ccf, interp_fir_filter_ccf, fft_filter_fff, interp_fir_filter_fff]
    inputs: [['${type.input}']]
    outputs: [['${type.output}']]
    hide:
      decim: ${ 'all' if str(type).startswith('interp') else 'none' }
      interp: ${ 'none' if str(type).startswith('interp') else 'all' }
    make: ${type.block}(${ interp if str(type).startswith('interp') else decim }, DESIGN)
    callbacks: [set_taps(DESIGN)]
  - &rates {decim: int = 1, interp: int = 1, gain: real = 1, samp_rate: real = samp_rate}
  - &transition {width: real = samp_rate / 16, win: *window, beta: real = 6.76}
  - &one_edge
    <<: *designed
    fields: {<<: [*transition, {cutoff_freq: real = samp_rate / 8}, *rates]}
    asserts: [0 < cutoff_freq <= samp_rate / 2, width > 0, *is_window]
  - &two_edges
    <<: *designed
    menus:
      type:
        options: [fir_filter_ccf, interp_fir_filter_ccf, fir_filter_fff, interp_fir_filter_fff,
                  fir_filter_ccc, interp_fir_filter_ccc, fir_filter_fcc, interp_fir_filter_fcc]
        input: [complex, complex, float, float, complex, complex, float, float]
        output: [complex, complex, float, float, complex, complex, complex, complex]
        block: [fft_filter_ccf, interp_fir_filter_ccf, fft_filter_fff, interp_fir_filter_fff,
                fft_filter_ccc, interp_fir_filter_ccc, fft_filter_fcc, interp_fir_filter_fcc]
        kind: ['', '', '', '', complex_, complex_, complex_, complex_]
    fields:
      <<: [*transition,
           {low_cutoff_freq: real = samp_rate / 8, high_cutoff_freq: real = samp_rate / 4}, *rates]
    asserts:
      - (-samp_rate / 2 if type.kind else 0) < low_cutoff_freq <= high_cutoff_freq <= samp_rate / 2
      - width > 0
      - *is_window
  - &spectra {category: Spectra, stock: fft}
  - &any_samples
    options: [fc32, sc16, sc8, f32]
    port: [complex, short, byte, float]
    vlen: [1, 2, 2, 1]
  - &any_input [['${input_type.port}', '${input_type.vlen}']]
  - &fits len(window) in (0, fft_size)
  - &spectrum_asserts [*fits, len(window) == 0 or sum(window) != 0, 0 <= overlap < fft_size]
  - &display
    category: Spectra
    stock: none
    inputs: *any_input
    then: ['set_level_range(${ymin}, ${ymax})']
    asserts: [*fits, len(window) == 0 or sum(window) != 0, 0 <= overlap < fft_size,
              samp_rate > 0, 0 < frame_rate <= 1000, ymin < ymax,
              input_scale is None or float(input_scale) == input_scale]
  - &display_fields
    {name: string = , samp_rate: real = samp_rate, center_freq: real = 0, fft_size: int = 4096,
     frame_rate: real = 20, window: 'real_vector = []', overlap: int = 0, input_scale: raw = ,
     ymin: real = -140, ymax: real = 10, gui_hint: gui_hint = }
  - &filter_types
    options: [ccc, ccf, fff]
    sample: [complex, complex, float]
    taps: [complex_vector, real_vector, real_vector]
  - &delayed ['declare_sample_delay(${samp_delay})']
  - &bank
    category: Banks and Resamplers
    stock: filter
    inputs: [[complex]]
    outputs: [[complex]]
    then: *delayed
    callbacks: ['set_taps((${taps}))']
  - &mapped ['declare_sample_delay(${samp_delay})', 'set_channel_map((${ch_map}))']
  - &whole_hop osr >= 1 and abs(nchans / osr / max(1, round(nchans / osr)) - 1) <= 1e-4

blocks:
  null_source:
    <<: *stream
    category: Sources and Sinks
    fields: {vlen: , num_outputs: int = 1, bus_structure_source: 'raw = [[0]]'}
    inputs: []
    outputs: [['${type}', '${vlen}', '${num_outputs}']]
    make: null_source(${type.size}*${vlen})
  null_sink:
    <<: *stream
    category: Sources and Sinks
    fields: {vlen: , num_inputs: int = 1, bus_structure_sink: 'raw = [[0]]'}
    inputs: [['${type}', '${vlen}', '${num_inputs}']]
    outputs: []
    make: null_sink(${type.size}*${vlen})
  vector_source:
    category: Sources and Sinks
    stock: blocks
    classes: vector_source_{c,f,i,s,b}
    menus:
      type:
        options: [complex, float, int, short, byte]
        fcn: [c, f, i, s, b]
      repeat: *yes_or_no
    fields: {vector: 'raw = [0, 0, 0]', tags: 'raw = []', vlen: }
    outputs: *vectors
    make: vector_source_${type.fcn}((${vector}), ${repeat}, ${vlen}, (${tags}))
    callbacks: ['set_data((${vector}), (${tags}))']
    asserts: [len(vector) > 0, len(vector) % vlen == 0,
              "all(hasattr(one, 'real') for one in vector)",
              "type in ('complex', 'float') or all(one == int(one) for one in vector)",
              "not any(isinstance(tag, (int, float, str)) for tag in tags)"]
  sig_source:
    label: Signal Source
    category: Sources and Sinks
    stock: analog
    classes: sig_source_{c,f}
    menus: {type: *samples}
    fields:
      samp_rate: real = samp_rate
      waveform: >-
        raw = analog.GR_COS_WAVE | analog.GR_SIN_WAVE | analog.GR_CONST_WAVE |
        analog.GR_SQR_WAVE | analog.GR_TRI_WAVE | analog.GR_SAW_WAVE
      freq: real = 1000
      amp: real = 1
      offset: ${type.number} = 0
      phase: real = 0
      showports: bool = True | False
    inputs: [cmd]
    outputs: *typed
    make: sig_source_${type.fcn}(${samp_rate}, ${waveform}, ${freq}, ${amp}, ${offset}, ${phase})
    callbacks: ['set_sampling_freq(${samp_rate})', 'set_waveform(${waveform})',
                'set_frequency(${freq})', 'set_amplitude(${amp})', 'set_offset(${offset})',
                'set_phase(${phase})']
    asserts: [100 <= waveform.__index__() <= 105,
              samp_rate != 0 or freq == 0 or waveform.__index__() == 100]
  const_source:
    label: Constant Source
    category: Sources and Sinks
    summary: Gives one value over and over.
    menus: {type: *samples}
    fields: {const: '${type.number} = 0'}
    outputs: *typed
    make: sig_source_${type.fcn}(0, analog.GR_CONST_WAVE, 0, 0, ${const})
    callbacks: ['set_offset(${const})']

  copy:
    <<: *stream
    fields: {enabled: bool = True | False, vlen: , showports: bool = False | True}
    inputs: [['${type}', '${vlen}'], en]
    make: copy(${type.size}*${vlen})
    then: ['set_enabled(bool((${enabled})))']
  head:
    <<: *stream
    fields: {num_items: int = 1024, vlen: }
    optional: outputs
    make: head(${type.size}*${vlen}, ${num_items})
    callbacks: ['set_length(${num_items})']
    asserts: [num_items >= 0]
  skiphead:
    <<: *stream
    label: Skip Head
    fields: {num_items: int = 1024, vlen: }
    make: skiphead(${type.size}*${vlen}, ${num_items})
    asserts: [num_items >= 0]
  delay:
    <<: *stream
    fields: {delay: int = 0, num_ports: int = 1, vlen: , showports: bool = True | False}
    inputs: [['${type}', '${vlen}', '${num_ports}'], dly]
    outputs: [['${type}', '${vlen}', '${num_ports}']]
    make: delay(${type.size}*${vlen}, ${delay})
    callbacks: ['set_dly(int(${delay}))']
    asserts: [delay >= 0]
  selector:
    <<: *stream
    fields: {enabled: bool = True | False, num_inputs: int = 2, num_outputs: int = 2,
             input_index: int = 0, output_index: int = 0, vlen: , showports: bool = True | False}
    inputs: [['${type}', '${vlen}', '${num_inputs}'], en, iindex, oindex]
    outputs: [['${type}', '${vlen}', '${num_outputs}']]
    make: selector(${type.size}*${vlen}, ${input_index}, ${output_index})
    then: ['set_enabled(bool((${enabled})))']
    callbacks: ['set_input_index(${input_index})', 'set_output_index(${output_index})']
    asserts: [0 <= input_index < num_inputs, 0 <= output_index < num_outputs]
  repeat:
    <<: *stream
    fields: {interp: int = 2, vlen: }
    inputs: [['${type}', '${vlen}'], interpolation]
    make: repeat(${type.size}*${vlen}, ${interp})
    callbacks: ['set_interpolation(${interp})']
  keep_one_in_n:
    <<: *stream
    label: Keep 1 in N
    fields: {n: int = 1, vlen: }
    make: keep_one_in_n(${type.size}*${vlen}, ${n})
    callbacks: ['set_n(${n})']
    asserts: [n >= 1]
  keep_m_in_n:
    <<: *stream
    label: Keep M in N
    fields: {m: int = 1, n: int = 2, offset: int = 0, vlen: }
    make: keep_m_in_n(${type.size}*${vlen}, ${m}, ${n}, ${offset})
    callbacks: ['set_pattern(${m}, ${n}, ${offset})']
    asserts: [1 <= m <= n, 0 <= offset < n]
  interleave:
    <<: *stream
    fields: {num_streams: int = 2, blocksize: int = 1, vlen: }
    inputs: [['${type}', '${vlen}', '${num_streams}']]
    make: interleave(${type.size}*${vlen}, ${blocksize})
  deinterleave:
    <<: *stream
    fields: {num_streams: int = 2, blocksize: int = 1, vlen: }
    outputs: [['${type}', '${vlen}', '${num_streams}']]
    make: deinterleave(${type.size}*${vlen}, ${blocksize})
  stream_to_streams:
    <<: *stream
    fields: {num_streams: int = 2, vlen: }
    outputs: [['${type}', '${vlen}', '${num_streams}']]
    make: stream_to_streams(${type.size}*${vlen}, ${num_streams})
  stream_to_vector:
    <<: *stream
    fields: {num_items: int = 2, vlen: }
    outputs: [['${type}', '${vlen*num_items}']]
    make: stream_to_vector(${type.size}*${vlen}, ${num_items})
    asserts: [num_items >= 1]
  vector_to_stream:
    <<: *stream
    fields: {num_items: int = 2, vlen: }
    inputs: [['${type}', '${vlen*num_items}']]
    make: vector_to_stream(${type.size}*${vlen}, ${num_items})
    asserts: [num_items >= 1]
  stream_to_tagged_stream:
    <<: *stream
    fields: {vlen: , packet_len: int = 1024, len_tag_key: string = "packet_len"}
    make: stream_to_tagged_stream(${type.size}, ${vlen}, ${packet_len}, ${len_tag_key})
    callbacks: ['set_packet_len(${packet_len})', 'set_packet_len_pmt(${packet_len})']
    asserts: [packet_len >= 1]

  add_const_v:
    <<: *constants
    label: Add Const Vector
    classes: add_const_{vcc,vff}
    make: add_const_v${type.fcn}${type.fcn}((${const}))
  multiply_const_v:
    <<: *constants
    label: Multiply Const Vector
    classes: multiply_const_{vcc,vff}
    make: multiply_const_v${type.fcn}${type.fcn}((${const}))
  integrate:
    <<: *stream
    category: Math
    classes: integrate_{cc,ff}
    menus: {type: *samples}
    fields: {decim: int = 2, vlen: }
    make: integrate_${type.fcn}${type.fcn}(${decim}, ${vlen})

  complex_to_float:
    <<: *converter
    fields: {vlen: }
    inputs: [[complex, '${vlen}']]
    outputs: [[float, '${vlen}'], [float, '${vlen}']]
    optional: outputs
    make: complex_to_float(${vlen})
  float_to_complex:
    <<: *converter
    fields: {vlen: }
    inputs: [[float, '${vlen}'], [float, '${vlen}']]
    outputs: [[complex, '${vlen}']]
    optional: inputs
    make: float_to_complex(${vlen})
  interleaved_short_to_complex:
    <<: *from_pairs
    menus: {vector_input: *pairs, swap: *no_or_yes}
    inputs: [[short, '${vector_input.vlen}']]
    make: interleaved_short_to_complex(${vector_input}, ${swap}, ${scale_factor})
  interleaved_char_to_complex:
    <<: *from_pairs
    menus: {vector_input: *pairs}
    inputs: [[byte, '${vector_input.vlen}']]
    make: interleaved_char_to_complex(${vector_input}, ${scale_factor})
  complex_to_interleaved_short:
    <<: *to_pairs
    outputs: [[short, '${vector_output.vlen}']]
    make: complex_to_interleaved_short(${vector_output}, ${scale_factor})
  complex_to_interleaved_char:
    <<: *to_pairs
    outputs: [[byte, '${vector_output.vlen}']]
    make: complex_to_interleaved_char(${vector_output}, ${scale_factor})

  chunks_to_symbols:
    category: Modulators
    stock: digital
    classes: chunks_to_symbols_{bc,bf,sc,sf,ic,if}
    menus: {in_type: {options: [int, short, byte], fcn: [i, s, b]}, out_type: *samples}
    fields: {symbol_table: '${out_type.numbers} = [-1, 1]', dimension: int = 2, num_ports: int = 1}
    inputs: [['${in_type}', 1, '${num_ports}'], set_symbol_table]
    outputs: [['${out_type}', 1, '${num_ports}']]
    make: chunks_to_symbols_${in_type.fcn}${out_type.fcn}((${symbol_table}), ${dimension})
    callbacks: ['set_symbol_table((${symbol_table}))']
    asserts: [len(symbol_table) > 0, dimension >= 1]
  rotator_cc:
    label: Rotator
    category: Modulators
    stock: blocks
    menus: {tag_inc_update: *no_or_yes}
    fields: {phase_inc: real = 0.0}
    inputs: [[complex], cmd]
    outputs: [[complex]]
    make: rotator_cc(${phase_inc}, ${tag_inc_update})
    callbacks: ['set_phase_inc(${phase_inc})']
  freqshift_cc:
    label: Frequency Shift
    category: Modulators
    summary: Moves the spectrum up by Freq, in hertz, with a phase that does not drift.
    fields: {sample_rate: real = samp_rate, freq: real = 0.0}
    inputs: [[complex]]
    outputs: [[complex]]
    make: rotator_cc(2*math.pi*(${freq})/(${sample_rate}))
    callbacks: ['set_phase_inc(2*math.pi*(${freq})/(${sample_rate}))']
    asserts: [sample_rate > 0]
  frequency_modulator_fc:
    <<: *modulator
    label: Frequency Mod
    make: frequency_modulator_fc(${sensitivity})
  phase_modulator_fc:
    <<: *modulator
    label: Phase Mod
    make: phase_modulator_fc(${sensitivity})
  wfm_rcv:
    <<: *receiver
    label: WBFM Receive
    fields: {quad_rate: real = 240000, audio_decimation: int = 5}
    make: wfm_rcv(${quad_rate}, ${audio_decimation})
    asserts: [audio_decimation >= 1, quad_rate / audio_decimation > 4245]
  nbfm_rx:
    <<: *receiver
    label: NBFM Receive
    fields: {audio_rate: int = 16000, quad_rate: int = 64000, tau: real = 75e-6,
             max_dev: real = 5e3}
    make: nbfm_rx(${audio_rate}, ${quad_rate}, ${tau}, ${max_dev})
    callbacks: ['set_max_deviation(${max_dev})']
    asserts: [audio_rate > 0, quad_rate >= 5400, quad_rate % audio_rate == 0, max_dev != 0,
              tau > 0, "__import__('math').tan(0.5 / (quad_rate * tau)) > 0"]
  fm_deemph:
    <<: *emphasis
    label: FM Deemphasis
    fields: {samp_rate: real = samp_rate, tau: real = 75e-6}
    make: fm_deemph(${samp_rate}, ${tau})
    asserts: [samp_rate > 0, tau > 0, "__import__('math').tan(0.5 / (samp_rate * tau)) > 0"]
  fm_preemph:
    <<: *emphasis
    label: FM Preemphasis
    fields: {samp_rate: real = samp_rate, tau: real = 75e-6, fh: real = -1.0}
    make: fm_preemph(${samp_rate}, ${tau}, ${fh})

  agc:
    label: AGC
    category: Level
    stock: analog
    classes: agc_{cc,ff}
    menus: {type: *samples}
    fields: {rate: real = 1e-4, reference: real = 1.0, gain: real = 1.0, max_gain: real = 65536}
    inputs: *typed
    outputs: *typed
    make: agc_${type.fcn}${type.fcn}(${rate}, ${reference}, ${gain}, ${max_gain})
    callbacks: ['set_rate(${rate})', 'set_reference(${reference})', 'set_gain(${gain})',
                'set_max_gain(${max_gain})']
    asserts: ['min(rate, reference, gain) >= 0']
  rms:
    label: RMS
    category: Level
    stock: blocks
    classes: rms_{cf,ff}
    menus: {type: *samples}
    fields: {alpha: real = 0.0001}
    inputs: *typed
    outputs: [[float]]
    make: rms_${type.fcn}f(${alpha})
    callbacks: ['set_alpha(${alpha})']
    asserts: [0 <= alpha <= 1]
  threshold_ff:
    label: Threshold
    category: Level
    stock: blocks
    fields: {low: real = -100, high: real = 100, init: real = 0}
    inputs: [[float]]
    outputs: [[float]]
    make: threshold_ff(${low}, ${high}, ${init})
    callbacks: ['set_lo(${low})', 'set_hi(${high})']

  freq_xlating_fir_filter:
    <<: *filter
    label: Frequency Xlating FIR Filter
    classes: freq_xlating_fir_filter_{ccc,ccf,fcc,fcf,scc,scf}
    menus:
      type:
        options: [ccc, ccf, fcc, fcf, scc, scf]
        input: [complex, complex, float, float, short, short]
        taps: [complex_vector, real_vector, complex_vector, real_vector, complex_vector,
               real_vector]
    fields: {decim: int = 1, taps: '${type.taps} = [1]', center_freq: real = 0,
             samp_rate: real = samp_rate}
    inputs: [['${type.input}'], freq]
    outputs: [[complex]]
    make: freq_xlating_fir_filter_${type}(${decim}, (${taps}), ${center_freq}, ${samp_rate})
    callbacks: ['set_taps((${taps}))', 'set_center_freq(${center_freq})']
    asserts: [len(taps) > 0, samp_rate != 0]
  hilbert_fc:
    <<: *filter
    label: Hilbert
    fields: {num_taps: int = 65, win: *window, beta: real = 6.76}
    inputs: [[float]]
    outputs: [[complex]]
    make: hilbert_fc(${num_taps}, ${win}, ${beta})
    asserts: [num_taps >= 2, *is_window]
  dc_blocker:
    <<: *filter
    label: DC Blocker
    classes: dc_blocker_{cc,ff}
    menus: {type: {options: [cc, ff], sample: [complex, float]}}
    fields: {length: int = 32, long_form: bool = True | False}
    inputs: [['${type.sample}']]
    outputs: [['${type.sample}']]
    make: dc_blocker_${type}(${length}, bool((${long_form})))
    asserts: [length >= 1]
  single_pole_iir_filter:
    <<: [*filter, *stream]
    label: Single Pole IIR Filter
    classes: single_pole_iir_filter_{cc,ff}
    menus: {type: *samples}
    fields: {alpha: real = 1.0, vlen: }
    make: single_pole_iir_filter_${type.fcn}${type.fcn}(${alpha}, ${vlen})
    callbacks: ['set_taps(${alpha})']
    asserts: [0 <= alpha <= 1]
  iir_filter:
    <<: *filter
    label: IIR Filter
    classes: iir_filter_{ffd,ccf,ccd,ccc,ccz}
    menus:
      type:
        options: [ffd, ccf, ccd, ccc, ccz]
        sample: [float, complex, complex, complex, complex]
        taps: [real_vector, real_vector, real_vector, complex_vector, complex_vector]
      oldstyle: *yes_or_no
    fields: {fftaps: '${type.taps} = [1]', fbtaps: '${type.taps} = [1]'}
    inputs: [['${type.sample}']]
    outputs: [['${type.sample}']]
    make: iir_filter_${type}((${fftaps}), (${fbtaps}), ${oldstyle})
    callbacks: ['set_taps((${fftaps}), (${fbtaps}))']
    asserts: [len(fftaps) > 0]
  fft_filter:
    <<: *filter
    label: FFT Filter
    classes: fft_filter_{ccc,ccf,fff,fcc}
    menus: {type: *filter_types}
    fields: {decim: int = 1, taps: '${type.taps} = [1]', samp_delay: int = 0, nthreads: int = 1}
    inputs: [['${type.sample}']]
    outputs: [['${type.sample}']]
    make: fft_filter_${type}(${decim}, (${taps}), ${nthreads})
    then: *delayed
    callbacks: ['set_taps((${taps}))']
    asserts: [len(taps) > 0]
  freq_xlating_fft_filter_ccc:
    <<: *filter
    label: Frequency Xlating FFT Filter
    fields: {decim: int = 1, taps: 'complex_vector = [1]', center_freq: real = 0,
             samp_rate: real = samp_rate, samp_delay: int = 0, nthreads: int = 1}
    inputs: [[complex]]
    outputs: [[complex]]
    make: freq_xlating_fft_filter_ccc(${decim}, (${taps}), ${center_freq}, ${samp_rate})
    then: *delayed
    callbacks: ['set_taps((${taps}))', 'set_center_freq(${center_freq})']
    asserts: [len(taps) > 0, samp_rate != 0]
  low_pass_filter:
    <<: *one_edge
    design: low_pass(${gain}, ${samp_rate}, ${cutoff_freq}, ${width}, ${win}, ${beta})
  high_pass_filter:
    <<: *one_edge
    design: high_pass(${gain}, ${samp_rate}, ${cutoff_freq}, ${width}, ${win}, ${beta})
  band_pass_filter:
    <<: *two_edges
    design: >-
      ${type.kind}band_pass(${gain}, ${samp_rate}, ${low_cutoff_freq}, ${high_cutoff_freq},
      ${width}, ${win}, ${beta})
  band_reject_filter:
    <<: *two_edges
    design: >-
      ${type.kind}band_reject(${gain}, ${samp_rate}, ${low_cutoff_freq}, ${high_cutoff_freq},
      ${width}, ${win}, ${beta})
  root_raised_cosine_filter:
    <<: *designed
    fields:
      <<: [{sym_rate: real = samp_rate / 4, alpha: real = 0.35, ntaps: int = 45}, *rates]
    design: root_raised_cosine(${gain}, ${samp_rate}, ${sym_rate}, ${alpha}, ${ntaps})
    asserts: [samp_rate > 0, sym_rate > 0, 0 < alpha <= 1, ntaps >= 1]

  fft:
    <<: *spectra
    label: FFT
    classes: fft_{vcc,vfc}
    menus: {type: *samples, forward: *yes_or_no, shift: *yes_or_no}
    fields: {fft_size: int = 1024, window: real_vector = window.blackmanharris(1024),
             nthreads: int = 1}
    inputs: [['${type}', '${fft_size}']]
    outputs: [[complex, '${fft_size}']]
    make: fft_v${type.fcn}c(${fft_size}, ${forward}, (${window}), ${shift}, ${nthreads})
    callbacks: ['set_window((${window}))']
    asserts: [*fits]
  logpwrfft:
    <<: *spectra
    label: Log Power FFT
    classes: logpwrfft.logpwrfft_{c,f}
    menus: {type: *samples}
    fields: {sample_rate: real = samp_rate, fft_size: int = 1024, ref_scale: real = 2,
             frame_rate: real = 30, average: bool = False | True, avg_alpha: real = 1.0,
             shift: bool = False | True}
    inputs: *typed
    outputs: [[float, '${fft_size}']]
    make: >-
      logpwrfft_${type.fcn}(${sample_rate}, ${fft_size}, ${ref_scale}, ${frame_rate},
      ${avg_alpha}, bool((${average})), shift=bool((${shift})))
    callbacks: ['set_sample_rate(${sample_rate})', 'set_vec_rate(${frame_rate})',
                'set_avg_alpha(${avg_alpha})', 'set_average(bool((${average})))']
    asserts: [ref_scale > 0, frame_rate != 0, 0 <= avg_alpha <= 1 or not average]
  spectrometer:
    <<: *spectra
    stock: none
    menus: {input_type: *any_samples, mode: {options: [mean, max]}, db: *yes_or_no,
            shift: *yes_or_no}
    fields: {fft_size: int = 1024, averages: int = 1, window: 'real_vector = []',
             overlap: int = 0, input_scale: real = 1}
    inputs: *any_input
    outputs: [[float, '${fft_size}']]
    make: >-
      spectrometer(${fft_size}, ${averages}, (${window}), ${overlap}, '${mode}', ${db}, ${shift},
      '${input_type}', ${input_scale})
    callbacks: ['set_averages(${averages})', 'set_window((${window}))']
    asserts: *spectrum_asserts
  spectrum_sink:
    <<: *display
    menus: {input_type: *any_samples}
    fields: {<<: *display_fields, peak_decay: real = 0}
    make: >-
      spectrum_sink(${samp_rate}, ${fft_size}, ${center_freq}, ${frame_rate}, (${window}),
      ${overlap}, '${input_type}', ${input_scale or None}, abs(${peak_decay}), ${name})
    callbacks: ['set_frequency_range(${center_freq}, ${samp_rate})',
                'set_peak_decay(abs(${peak_decay}))']
  waterfall_sink:
    <<: *display
    menus: {input_type: *any_samples, mode: {options: [mean, max]}}
    fields: {<<: *display_fields, fft_size: int = 1024, rows: int = 200}
    make: >-
      waterfall_sink(${samp_rate}, ${fft_size}, ${center_freq}, ${frame_rate}, (${window}),
      ${overlap}, '${input_type}', ${input_scale or None}, ${rows}, '${mode}', ${name})
    callbacks: ['set_frequency_range(${center_freq}, ${samp_rate})']

  pfb_channelizer_ccf:
    <<: *bank
    label: Polyphase Channelizer
    classes: pfb.channelizer_ccf
    also: pfb_channelizer_ccf
    fields: {nchans: int = 2, taps: 'real_vector = []', osr: real = 1.0, atten: real = 100,
             samp_delay: int = 0, ch_map: 'int_vector = []', bus_structure_source: 'raw = [[0]]'}
    outputs: [[complex, 1, '${nchans}']]
    optional: outputs
    make: pfb.channelizer_ccf(${nchans}, (${taps}), ${osr}, ${atten})
    then: *mapped
    asserts: [*whole_hop, 'min(ch_map, default=0) >= 0', 'max(ch_map, default=0) < nchans']
  channelizer_vcc:
    <<: *bank
    label: Channelizer to Vector
    stock: none
    fields: {nchans: int = 64, taps: 'real_vector = []', osr: real = 1.0, atten: real = 100,
             samp_delay: int = 0}
    outputs: [[complex, '${nchans}']]
    make: channelizer_vcc(${nchans}, (${taps}), ${osr}, ${atten})
    asserts: [*whole_hop]
  pfb_decimator_ccf:
    <<: *bank
    label: Polyphase Decimator
    classes: pfb.decimator_ccf
    also: pfb_decimator_ccf
    fields: {decim: int = 2, taps: 'real_vector = []', channel: int = 0, atten: real = 100,
             fft_rot: raw = True, fft_filts: raw = True, samp_delay: int = 0}
    hide: {fft_rot: all, fft_filts: all}
    make: pfb.decimator_ccf(${decim}, (${taps}), ${channel}, ${atten})
    callbacks: ['set_taps((${taps}))', 'set_channel(${channel})']
    asserts: [0 <= channel < decim]
  pfb_synthesizer_ccf:
    <<: *bank
    label: Polyphase Synthesizer
    fields: {numchans: int = 2, connections: int = 2, taps: 'real_vector = [1, 1]',
             twox: bool = False | True, samp_delay: int = 0, ch_map: 'int_vector = []',
             bus_structure_sink: 'raw = [[0]]'}
    inputs: [[complex, 1, '${connections}']]
    make: pfb_synthesizer_ccf(${numchans}, (${taps}), bool((${twox})))
    then: *mapped
    asserts: [1 <= connections <= numchans, len(taps) > 0, not twox or numchans % 2 == 0,
              'min(ch_map, default=0) >= 0', 'max(ch_map, default=0) < numchans * (1 + twox)']
  pfb_arb_resampler:
    <<: *bank
    label: Polyphase Arbitrary Resampler
    classes: pfb.arb_resampler_{ccc,ccf,fff}
    also: pfb_arb_resampler_{ccc,ccf,fff}
    menus: {type: *filter_types}
    fields: {rrate: real = 1.0, taps: '${type.taps} = []', nfilts: int = 32, atten: real = 100,
             samp_delay: int = 0}
    inputs: [['${type.sample}']]
    outputs: [['${type.sample}']]
    make: pfb.arb_resampler_${type}(${rrate}, (${taps}), ${nfilts}, ${atten})
    callbacks: ['set_taps((${taps}))', 'set_rate(${rrate})']
    asserts: [1 / 65536 <= rrate <= 65536]
  mmse_resampler:
    <<: *bank
    label: Fractional Resampler
    classes: mmse_resampler_{cc,ff}
    menus: {type: *samples}
    fields: {phase_shift: real = 0, resamp_ratio: real = 1.0}
    inputs: [['${type}'], msg_in]
    outputs: *typed
    make: mmse_resampler_${type.fcn}${type.fcn}(${phase_shift}, ${resamp_ratio})
    then: []
    callbacks: ['set_resamp_ratio(${resamp_ratio})']
    asserts: [0 <= phase_shift <= 1, 1 / 65536 <= resamp_ratio <= 65536]
  fading_model: &fading
    category: Channel
    stock: channels
    menus: {LOS: *no_or_yes}
    fields: {N: int = 8, fDTs: real = 10.0/samp_rate, K: real = 4.0, seed: raw =}
    inputs: [[complex]]
    outputs: [[complex]]
    make: fading_model(${N}, ${fDTs}, ${LOS}, ${K}, ${seed or None})
    callbacks: ['set_fDTs(${fDTs})', 'set_K(${K})']
    asserts: [abs(fDTs) <= 0.1, K >= 0]
  selective_fading_model:
    <<: *fading
    label: Frequency Selective Fading Model
    fields: {N: int = 8, fDTs: real = 10.0/samp_rate, K: real = 4.0, seed: raw =,
             delays: 'real_vector = (0.0,0.1,1.3)', mags: 'real_vector = (1,0.99,0.97)',
             ntaps: int = 8}
    make: selective_fading_model(${N}, ${fDTs}, ${LOS}, ${K}, ${seed or None}, (${delays}), (${mags}),
      ${ntaps})
    asserts: [abs(fDTs) <= 0.1, K >= 0, len(delays) == len(mags) > 0 and min(delays) >= 0]
  cdl_channel:
    label: CDL Channel
    category: Channel
    summary: |-
      A clustered delay line of TR 38.901 between two antenna arrays, with noise.

      The arrays are cudsp.antenna_array(rows, columns, slants_deg, pattern) or
      cudsp.custom_array(positions). The delay spread is in seconds, and the terminal's velocity
      is (x, y, z) in metres a second.

      Two blocks with one Link Seed, a downlink and an uplink, are the two ways of one TDD
      channel. Seed is that of the noise, and of the link if Link Seed is blank. With both blank,
      the block shares nothing with another. The signal and its tags come 8 samples late.
      Multi-Link Channel takes cudsp.cdl_link and cudsp.ray_link with all their arguments.
    menus:
      profile: {options: [CDL-A, CDL-B, CDL-C, CDL-D, CDL-E]}
      direction: {options: [downlink, uplink], turn: ['', .reversed()]}
    fields:
      sample_rate: real = samp_rate
      delay_spread: real = 100e-9
      carrier_hz: real = 3.5e9
      base_array: raw = cudsp.antenna_array(1, 2)
      terminal_array: raw = cudsp.antenna_array(orientation_deg=(180, 0, 0))
      velocity: real_vector = [1, 0, 0]
      gain_db: real = 0.0
      noise_power: real = 0.0
      link_seed: raw =
      seed: raw =
    inputs:
      - [complex, 1, "${ (base_array if direction == 'downlink' else terminal_array).size }"]
      - cmd
    outputs:
      - [complex, 1, "${ (terminal_array if direction == 'downlink' else base_array).size }"]
    make: fading_channel(cudsp.cdl_link('${profile}', ${delay_spread}, ${carrier_hz},
      ${base_array}, ${terminal_array}, (${velocity}), gain_db=${gain_db},
      seed=${link_seed or seed or 'cudsp.fresh_seed()'})${direction.turn}, ${sample_rate},
      ${noise_power}, seed=${seed or None})
    callbacks: ['set_noise_power(${noise_power})', 'set_gain_db(${gain_db})']
    asserts:
      - sample_rate > 0 and carrier_hz >= 300e3 and delay_spread >= 0 and noise_power >= 0
      - len(velocity) == 3
      - all(isinstance(one, cudsp.antenna_array) for one in (base_array, terminal_array))
  replay_channel:
    label: Replay Channel
    category: Channel
    summary: |-
      Replays a path file, such as a ray-traced drive, with noise.

      The arrays are cudsp.antenna_array(rows, columns, slants_deg, pattern) or
      cudsp.custom_array(positions). If the file has no angles, set Angles to No: the arrays
      then only count the ports, which must be those of its gains.

      A period above 0, in seconds, repeats the record. The file's path loss is included, so
      most need a gain. The signal comes 8 samples later than its paths say.
    menus:
      angles: {options: ['Yes', 'No']}
    fields:
      file: file_open = drive.npz
      sample_rate: real = samp_rate
      tx_array: raw = cudsp.antenna_array()
      rx_array: raw = cudsp.antenna_array()
      period: real = 0.0
      gain_db: real = 0.0
      noise_power: real = 0.0
      seed: raw =
    inputs:
      - [complex, 1, "${ tx_array.size }"]
      - cmd
    outputs:
      - [complex, 1, "${ rx_array.size }"]
    make: fading_channel(cudsp.replay_link(**cudsp.load_paths(${file}),
      tx_array=${tx_array if angles == 'Yes' else None},
      rx_array=${rx_array if angles == 'Yes' else None}, period=(${period}) or None,
      gain_db=${gain_db}), ${sample_rate}, ${noise_power}, seed=${seed or None})
    callbacks: ['set_noise_power(${noise_power})', 'set_gain_db(${gain_db})']
    asserts:
      - len(file) > 0 and sample_rate > 0 and period >= 0 and noise_power >= 0
      - all(isinstance(one, cudsp.antenna_array) for one in (tx_array, rx_array))
  satellite_channel:
    label: Satellite Channel
    category: Channel
    summary: |-
      A satellite's pass over a terminal: delay, Doppler shift, path loss, fading and noise.

      The pass starts at the lowest elevation, in degrees. Its loss is 154 to 164 dB at 600 km
      and 2 GHz, which the gain makes up for. Doppler Hz is that of the terminal's own motion,
      and the delay spread is in seconds. A terminal that corrects the shift sees only the
      delay move. Tags arrive with their samples. An altitude of 35786e3 is geostationary: a
      fixed delay, at the highest elevation.
    menus:
      profile: {options: [NTN-TDL-C, NTN-TDL-A, NTN-TDL-B, NTN-TDL-D, NTN-TDLA100, NTN-TDLC5]}
      shift: {options: [applied, corrected], change: ['', ', carrier_hz=0']}
    fields:
      sample_rate: real = samp_rate
      altitude_m: real = 600e3
      carrier_hz: real = 2e9
      max_elevation: real = 90
      min_elevation: real = 10
      delay_spread: real = 100e-9
      doppler_hz: real = 0.0
      num_tx: int = 1
      num_rx: int = 1
      gain_db: real = 154
      noise_power: real = 0.0
      seed: raw =
    inputs:
      - [complex, 1, "${ num_tx }"]
      - cmd
    outputs:
      - [complex, 1, "${ num_rx }"]
    make: fading_channel(cudsp.moving_link(cudsp.tdl_link('${profile}', ${num_tx}, ${num_rx},
      ${doppler_hz}, ${delay_spread if 'TDL-' in profile else None}, gain_db=${gain_db}),
      **dict(cudsp.leo_pass(${altitude_m}, ${carrier_hz}, ${max_elevation},
      ${min_elevation})${shift.change})), ${sample_rate}, ${noise_power}, seed=${seed or None})
    callbacks: ['set_noise_power(${noise_power})', 'set_gain_db(${gain_db})',
                'set_doppler_hz(${doppler_hz})']
    asserts:
      - sample_rate > 0 and carrier_hz >= 300e3 and noise_power >= 0
      - 100e3 <= altitude_m <= 37000e3
      - 0 <= min_elevation < max_elevation <= 90 and delay_spread >= 0 and doppler_hz >= 0
      - 1 <= num_tx <= 64 and 1 <= num_rx <= 64
  radio_source:
    label: ZeroMQ Radio Source
    category: Channel
    on_host: true
    fields: {address: 'string = tcp://127.0.0.1:2000'}
    outputs: [[complex]]
    make: radio_source(${address})
    asserts: &radio_address ["address.startswith(('tcp://', 'ipc://'))"]
    summary: |-
      Requests samples from one tx_port of a ZeroMQ radio, such as srsRAN's.

      It hands on every sample at once, and asks again when the radio has restarted.
  radio_sink:
    label: ZeroMQ Radio Sink
    category: Channel
    on_host: true
    fields: {address: 'string = tcp://127.0.0.1:2100'}
    inputs: [[complex]]
    make: radio_sink(${address})
    asserts: *radio_address
    summary: |-
      Listens at one rx_port of a ZeroMQ radio, such as srsRAN's, and answers its requests.

      Samples wait while the radio is away.
