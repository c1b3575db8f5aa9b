// SPDX-License-Identifier: GPL-3.0-or-later
// Written by scripts/describe_blocks.py; do not edit.
// clang-format off
#include "default_cases.h"

#include <gnuradio/analog/quadrature_demod_cf.h>
#include <gnuradio/blocks/abs_blk.h>
#include <gnuradio/blocks/add_blk.h>
#include <gnuradio/blocks/add_const_cc.h>
#include <gnuradio/blocks/add_const_ff.h>
#include <gnuradio/blocks/char_to_float.h>
#include <gnuradio/blocks/complex_to_arg.h>
#include <gnuradio/blocks/complex_to_float.h>
#include <gnuradio/blocks/complex_to_imag.h>
#include <gnuradio/blocks/complex_to_interleaved_char.h>
#include <gnuradio/blocks/complex_to_interleaved_short.h>
#include <gnuradio/blocks/complex_to_mag.h>
#include <gnuradio/blocks/complex_to_mag_squared.h>
#include <gnuradio/blocks/complex_to_magphase.h>
#include <gnuradio/blocks/complex_to_real.h>
#include <gnuradio/blocks/conjugate_cc.h>
#include <gnuradio/blocks/divide.h>
#include <gnuradio/blocks/float_to_char.h>
#include <gnuradio/blocks/float_to_complex.h>
#include <gnuradio/blocks/float_to_short.h>
#include <gnuradio/blocks/float_to_uchar.h>
#include <gnuradio/blocks/interleaved_char_to_complex.h>
#include <gnuradio/blocks/interleaved_short_to_complex.h>
#include <gnuradio/blocks/multiply.h>
#include <gnuradio/blocks/multiply_conjugate_cc.h>
#include <gnuradio/blocks/multiply_const.h>
#include <gnuradio/blocks/nlog10_ff.h>
#include <gnuradio/blocks/pack_k_bits_bb.h>
#include <gnuradio/blocks/short_to_float.h>
#include <gnuradio/blocks/sub.h>
#include <gnuradio/blocks/uchar_to_float.h>
#include <gnuradio/blocks/unpack_k_bits_bb.h>

std::vector<gr::cudsp::bench::example> gr::cudsp::bench::examples()
{
    return {
        {"frequency_modulator_fc", {double(0.5), std::int64_t(1)}, nullptr},
        {"phase_modulator_fc", {double(0.5)}, nullptr},
        {"rotator_cc", {double(0.1), bool(false), std::int64_t(1)}, nullptr},
        {"sig_source_c", {double(48000), std::int64_t(102), double(1000), double(2), std::complex<float>(0.5), double(0.25)}, nullptr},
        {"sig_source_f", {double(48000), std::int64_t(102), double(1000), double(2), float(0.5), double(0.25)}, nullptr},
        {"channel_model", {double(0.1), double(0.01), double(1.01), std::vector<std::complex<float>>{1, 0.5}, std::optional<double>(7), bool(false)}, nullptr},
        {"fading_model", {std::int64_t(8), float(0.001), bool(true), float(4), std::optional<std::int64_t>(7)}, nullptr},
        {"selective_fading_model", {std::int64_t(8), float(0.001), bool(false), float(4), std::optional<std::int64_t>(7), std::vector<float>{0, 0.1, 1.3}, std::vector<float>{1, 0.99, 0.97}, std::int64_t(8)}, nullptr},
        {"noise_source_c", {std::int64_t(201), double(2), std::optional<std::int64_t>(7)}, nullptr},
        {"noise_source_f", {std::int64_t(201), double(2), std::optional<std::int64_t>(7)}, nullptr},
        {"max_ff", {std::int64_t(64), std::int64_t(1)}, nullptr},
        {"max_ii", {std::int64_t(64), std::int64_t(1)}, nullptr},
        {"max_ss", {std::int64_t(64), std::int64_t(1)}, nullptr},
        {"min_ff", {std::int64_t(64), std::int64_t(1)}, nullptr},
        {"min_ii", {std::int64_t(64), std::int64_t(1)}, nullptr},
        {"min_ss", {std::int64_t(64), std::int64_t(1)}, nullptr},
        {"argmax_fs", {std::int64_t(64)}, nullptr},
        {"argmax_is", {std::int64_t(64)}, nullptr},
        {"argmax_ss", {std::int64_t(64)}, nullptr},
        {"argmax_fi", {std::int64_t(64)}, nullptr},
        {"pwr_squelch_cc", {double(-0.5), double(0.05), std::int64_t(5), bool(false), std::int64_t(1)}, nullptr},
        {"pwr_squelch_ff", {double(-0.5), double(0.05), std::int64_t(5), bool(false), std::int64_t(1)}, nullptr},
        {"simple_squelch_cc", {double(-0.5), double(0.05), std::int64_t(1)}, nullptr},
        {"binary_slicer_fb", {}, nullptr},
        {"pack_k_bits_bb", {std::int64_t(8)}, [] { return blocks::pack_k_bits_bb::make(std::int64_t(8)); }},
        {"unpack_k_bits_bb", {std::int64_t(8)}, [] { return blocks::unpack_k_bits_bb::make(std::int64_t(8)); }},
        {"diff_decoder_bb", {std::int64_t(4), std::int64_t(0)}, nullptr},
        {"diff_encoder_bb", {std::int64_t(4), std::int64_t(0)}, nullptr},
        {"constellation_decoder_cb", {std::vector<std::complex<float>>{1, -1, 2, -2}}, nullptr},
        {"constellation_soft_decoder_cf", {std::vector<std::complex<float>>{1, -1, 2, -2}, double(-1)}, nullptr},
        {"timing_recovery_cc", {double(2.5), std::int64_t(256), double(200)}, nullptr},
        {"carrier_recovery_cc", {std::int64_t(4), std::int64_t(256), double(0.01)}, nullptr},
        {"viterbi_decoder_fb", {std::vector<std::int64_t>{109, 79}}, nullptr},
        {"add_cc", {std::int64_t(1)}, [] { return blocks::add_cc::make(); }},
        {"add_ff", {std::int64_t(1)}, [] { return blocks::add_ff::make(); }},
        {"sub_cc", {std::int64_t(1)}, [] { return blocks::sub_cc::make(); }},
        {"sub_ff", {std::int64_t(1)}, [] { return blocks::sub_ff::make(); }},
        {"multiply_cc", {std::int64_t(1)}, [] { return blocks::multiply_cc::make(); }},
        {"multiply_ff", {std::int64_t(1)}, [] { return blocks::multiply_ff::make(); }},
        {"divide_cc", {std::int64_t(1)}, [] { return blocks::divide_cc::make(); }},
        {"divide_ff", {std::int64_t(1)}, [] { return blocks::divide_ff::make(); }},
        {"add_const_cc", {std::complex<float>(3)}, [] { return blocks::add_const_cc::make(std::complex<float>(3)); }},
        {"add_const_ff", {float(3)}, [] { return blocks::add_const_ff::make(float(3)); }},
        {"multiply_const_cc", {std::complex<float>(3), std::int64_t(1)}, [] { return blocks::multiply_const_cc::make(std::complex<float>(3)); }},
        {"multiply_const_ff", {float(3), std::int64_t(1)}, [] { return blocks::multiply_const_ff::make(float(3)); }},
        {"abs_ff", {std::int64_t(1)}, [] { return blocks::abs_ff::make(); }},
        {"abs_ii", {std::int64_t(1)}, [] { return blocks::abs_ii::make(); }},
        {"abs_ss", {std::int64_t(1)}, [] { return blocks::abs_ss::make(); }},
        {"conjugate_cc", {}, [] { return blocks::conjugate_cc::make(); }},
        {"multiply_conjugate_cc", {std::int64_t(1)}, [] { return blocks::multiply_conjugate_cc::make(); }},
        {"nlog10_ff", {float(3), std::int64_t(1), float(3)}, [] { return blocks::nlog10_ff::make(float(3), std::int64_t(1), float(3)); }},
        {"quadrature_demod_cf", {float(3), std::int64_t(1)}, [] { return analog::quadrature_demod_cf::make(float(3)); }},
        {"chunks_to_symbols_bc", {std::vector<std::complex<float>>{1, -1, 2, -2, 3, -3, 4, -4}, std::int64_t(2)}, nullptr},
        {"chunks_to_symbols_bf", {std::vector<float>{1, -1, 2, -2, 3, -3, 4, -4}, std::int64_t(2)}, nullptr},
        {"chunks_to_symbols_sc", {std::vector<std::complex<float>>{1, -1, 2, -2, 3, -3, 4, -4}, std::int64_t(2)}, nullptr},
        {"chunks_to_symbols_sf", {std::vector<float>{1, -1, 2, -2, 3, -3, 4, -4}, std::int64_t(2)}, nullptr},
        {"chunks_to_symbols_ic", {std::vector<std::complex<float>>{1, -1, 2, -2, 3, -3, 4, -4}, std::int64_t(2)}, nullptr},
        {"chunks_to_symbols_if", {std::vector<float>{1, -1, 2, -2, 3, -3, 4, -4}, std::int64_t(2)}, nullptr},
        {"complex_to_float", {std::int64_t(1)}, [] { return blocks::complex_to_float::make(); }},
        {"complex_to_magphase", {std::int64_t(1)}, [] { return blocks::complex_to_magphase::make(); }},
        {"float_to_complex", {std::int64_t(1)}, [] { return blocks::float_to_complex::make(); }},
        {"interleaved_short_to_complex", {bool(false), bool(false), float(3)}, [] { return blocks::interleaved_short_to_complex::make(bool(false), bool(false), float(3)); }},
        {"interleaved_char_to_complex", {bool(true), float(3)}, [] { return blocks::interleaved_char_to_complex::make(bool(true), float(3)); }},
        {"complex_to_interleaved_short", {bool(false), float(3)}, [] { return blocks::complex_to_interleaved_short::make(bool(false), float(3)); }},
        {"complex_to_interleaved_char", {bool(true), float(3)}, [] { return blocks::complex_to_interleaved_char::make(bool(true), float(3)); }},
        {"complex_to_mag_squared", {std::int64_t(1)}, [] { return blocks::complex_to_mag_squared::make(); }},
        {"complex_to_mag", {std::int64_t(1)}, [] { return blocks::complex_to_mag::make(); }},
        {"complex_to_arg", {std::int64_t(1)}, [] { return blocks::complex_to_arg::make(); }},
        {"complex_to_real", {std::int64_t(1)}, [] { return blocks::complex_to_real::make(); }},
        {"complex_to_imag", {std::int64_t(1)}, [] { return blocks::complex_to_imag::make(); }},
        {"float_to_short", {std::int64_t(1), float(3)}, [] { return blocks::float_to_short::make(std::int64_t(1), float(3)); }},
        {"float_to_char", {std::int64_t(1), float(3)}, [] { return blocks::float_to_char::make(std::int64_t(1), float(3)); }},
        {"short_to_float", {std::int64_t(1), float(3)}, [] { return blocks::short_to_float::make(std::int64_t(1), float(3)); }},
        {"char_to_float", {std::int64_t(1), float(3)}, [] { return blocks::char_to_float::make(std::int64_t(1), float(3)); }},
        {"float_to_uchar", {std::int64_t(1), float(1.0), float(0.0)}, [] { return blocks::float_to_uchar::make(); }},
        {"uchar_to_float", {}, [] { return blocks::uchar_to_float::make(); }},
        {"add_const_vcc", {std::vector<std::complex<float>>{1, -2, 3}}, nullptr},
        {"add_const_vff", {std::vector<float>{1, -2, 3}}, nullptr},
        {"multiply_const_vcc", {std::vector<std::complex<float>>{1, -2, 3}}, nullptr},
        {"multiply_const_vff", {std::vector<float>{1, -2, 3}}, nullptr},
        {"integrate_cc", {std::int64_t(10), std::int64_t(3)}, nullptr},
        {"integrate_ff", {std::int64_t(10), std::int64_t(3)}, nullptr},
        {"dc_blocker_cc", {std::int64_t(32), bool(true), std::int64_t(1)}, nullptr},
        {"dc_blocker_ff", {std::int64_t(32), bool(true), std::int64_t(1)}, nullptr},
        {"interp_fir_filter_ccf", {std::int64_t(3), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"interp_fir_filter_ccc", {std::int64_t(3), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"interp_fir_filter_fff", {std::int64_t(3), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"interp_fir_filter_fcc", {std::int64_t(3), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"fir_filter_ccf", {std::int64_t(3), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"fir_filter_ccc", {std::int64_t(3), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"fir_filter_fff", {std::int64_t(3), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"fir_filter_fcc", {std::int64_t(3), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1)}, nullptr},
        {"fft_filter_ccc", {std::int64_t(3), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1), std::int64_t(1)}, nullptr},
        {"fft_filter_ccf", {std::int64_t(3), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1), std::int64_t(1)}, nullptr},
        {"fft_filter_fff", {std::int64_t(3), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1), std::int64_t(1)}, nullptr},
        {"fft_filter_fcc", {std::int64_t(3), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::int64_t(1), std::int64_t(1)}, nullptr},
        {"fm_deemph", {double(48000), double(7.5e-05), std::int64_t(1)}, nullptr},
        {"fm_preemph", {double(48000), double(7.5e-05), double(-1.0), std::int64_t(1)}, nullptr},
        {"pfb_arb_resampler_ccc", {double(0.96), std::vector<std::complex<float>>{0.1, 0.3, 0.5, 0.8, 1, 0.8, 0.5, 0.3, 0.1}, std::int64_t(4), std::int64_t(1)}, nullptr},
        {"pfb_arb_resampler_ccf", {double(0.96), std::vector<float>{0.1, 0.3, 0.5, 0.8, 1, 0.8, 0.5, 0.3, 0.1}, std::int64_t(4), std::int64_t(1)}, nullptr},
        {"pfb_arb_resampler_fff", {double(0.96), std::vector<float>{0.1, 0.3, 0.5, 0.8, 1, 0.8, 0.5, 0.3, 0.1}, std::int64_t(4), std::int64_t(1)}, nullptr},
        {"mmse_resampler_cc", {double(0.5), double(1.1), std::int64_t(1)}, nullptr},
        {"mmse_resampler_ff", {double(0.5), double(1.1), std::int64_t(1)}, nullptr},
        {"freq_xlating_fir_filter_ccc", {std::int64_t(4), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"freq_xlating_fir_filter_ccf", {std::int64_t(4), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"freq_xlating_fir_filter_fcc", {std::int64_t(4), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"freq_xlating_fir_filter_fcf", {std::int64_t(4), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"freq_xlating_fir_filter_scc", {std::int64_t(4), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"freq_xlating_fir_filter_scf", {std::int64_t(4), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"freq_xlating_fft_filter_ccc", {std::int64_t(4), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(9000), double(48000)}, nullptr},
        {"halfband_decimator_cc", {std::int64_t(6), std::int64_t(2), std::int64_t(1)}, nullptr},
        {"halfband_decimator_ff", {std::int64_t(6), std::int64_t(2), std::int64_t(1)}, nullptr},
        {"hilbert_fc", {std::int64_t(65), std::int64_t(0), double(6.76), std::int64_t(1)}, nullptr},
        {"iir_filter_ffd", {std::vector<double>{1, 2, 1}, std::vector<double>{1, 0.5, -0.2}, bool(true), std::int64_t(1)}, nullptr},
        {"iir_filter_ccf", {std::vector<float>{1, 2, 1}, std::vector<float>{1, 0.5, -0.2}, bool(true), std::int64_t(1)}, nullptr},
        {"iir_filter_ccd", {std::vector<double>{1, 2, 1}, std::vector<double>{1, 0.5, -0.2}, bool(true), std::int64_t(1)}, nullptr},
        {"iir_filter_ccc", {std::vector<std::complex<float>>{1, 2, 1}, std::vector<std::complex<float>>{1, 0.5, -0.2}, bool(true), std::int64_t(1)}, nullptr},
        {"iir_filter_ccz", {std::vector<std::complex<double>>{1, 2, 1}, std::vector<std::complex<double>>{1, 0.5, -0.2}, bool(true), std::int64_t(1)}, nullptr},
        {"moving_average_cc", {std::int64_t(100), std::complex<float>(0.01), std::int64_t(4096), std::int64_t(1)}, nullptr},
        {"moving_average_ff", {std::int64_t(100), float(0.01), std::int64_t(4096), std::int64_t(1)}, nullptr},
        {"rational_resampler_ccf", {std::int64_t(3), std::int64_t(2), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(0.0), std::int64_t(1)}, nullptr},
        {"rational_resampler_ccc", {std::int64_t(3), std::int64_t(2), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(0.0), std::int64_t(1)}, nullptr},
        {"rational_resampler_fff", {std::int64_t(3), std::int64_t(2), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(0.0), std::int64_t(1)}, nullptr},
        {"rational_resampler_fcc", {std::int64_t(3), std::int64_t(2), std::vector<std::complex<float>>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, double(0.0), std::int64_t(1)}, nullptr},
        {"circular_moving_average_vff", {std::int64_t(256), std::int64_t(2)}, nullptr},
        {"circular_moving_average_vcc", {std::int64_t(256), std::int64_t(2)}, nullptr},
        {"box_filter_2d_vff", {std::int64_t(128), std::int64_t(30), std::int64_t(2), std::string("clamp")}, nullptr},
        {"convolve_2d_vff", {std::int64_t(128), std::int64_t(30), std::vector<std::vector<float>>{{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}}, std::string("clamp")}, nullptr},
        {"resize_2d_vff", {std::int64_t(128), std::int64_t(30), std::int64_t(192), std::int64_t(45)}, nullptr},
        {"transpose_vff", {std::int64_t(128), std::int64_t(30)}, nullptr},
        {"transpose_vcc", {std::int64_t(128), std::int64_t(30)}, nullptr},
        {"transpose_vdd", {std::int64_t(128), std::int64_t(30)}, nullptr},
        {"transpose_vzz", {std::int64_t(128), std::int64_t(30)}, nullptr},
        {"grid_restrict_vff", {std::vector<std::int64_t>{10, 12, 64}, std::int64_t(4), std::string("wrap"), std::optional<std::vector<std::int64_t>>{}}, nullptr},
        {"grid_restrict_vcc", {std::vector<std::int64_t>{10, 12, 64}, std::int64_t(4), std::string("wrap"), std::optional<std::vector<std::int64_t>>{}}, nullptr},
        {"grid_restrict_vdd", {std::vector<std::int64_t>{10, 12, 64}, std::int64_t(4), std::string("wrap"), std::optional<std::vector<std::int64_t>>{}}, nullptr},
        {"grid_restrict_vzz", {std::vector<std::int64_t>{10, 12, 64}, std::int64_t(4), std::string("wrap"), std::optional<std::vector<std::int64_t>>{}}, nullptr},
        {"multiply_matrix_ff", {std::vector<std::vector<float>>{{1, 2, 3}, {-4, 5, 0.5}}, std::int64_t(1)}, nullptr},
        {"multiply_matrix_cc", {std::vector<std::vector<std::complex<float>>>{{1, 2, 3}, {-4, 5, 0.5}}, std::int64_t(1)}, nullptr},
        {"agc_cc", {double(0.01), double(1), double(1), double(0.0), std::int64_t(1)}, nullptr},
        {"agc_ff", {double(0.01), double(1), double(1), double(0.0), std::int64_t(1)}, nullptr},
        {"rms_cf", {double(0.01), std::int64_t(1)}, nullptr},
        {"rms_ff", {double(0.01), std::int64_t(1)}, nullptr},
        {"single_pole_iir_filter_cc", {double(0.01), std::int64_t(1)}, nullptr},
        {"single_pole_iir_filter_ff", {double(0.01), std::int64_t(1)}, nullptr},
        {"threshold_ff", {float(-0.5), float(0.5), float(0), std::int64_t(1)}, nullptr},
        {"pfb_channelizer_ccf", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, double(1.0)}, nullptr},
        {"_channelizer_ccf", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, double(1.0)}, nullptr},
        {"_channelizer_hier_ccf", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, double(1.0)}, nullptr},
        {"_channelizer_vcc", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, double(1.0)}, nullptr},
        {"pfb_decimator_ccf", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, std::int64_t(1), bool(true), bool(true)}, nullptr},
        {"_decimator_ccf", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, std::int64_t(1), bool(true), bool(true)}, nullptr},
        {"pfb_synthesizer_ccf", {std::int64_t(4), std::vector<float>{0.02, 0.05, 0.09, 0.12, 0.14, 0.16, 0.14, 0.12, 0.09, 0.05, 0.02}, bool(false)}, nullptr},
        {"fft_vcc", {std::int64_t(256), bool(true), std::vector<float>{}, bool(false), std::int64_t(1)}, nullptr},
        {"fft_vfc", {std::int64_t(256), bool(true), std::vector<float>{}, bool(false), std::int64_t(1)}, nullptr},
        {"spectrometer", {std::int64_t(256), std::int64_t(10), std::vector<float>{}, std::int64_t(0), std::string("mean"), bool(true), bool(true), std::string("fc32"), double(1.0)}, nullptr},
        {"freq_xlating_bank_vcc", {std::int64_t(4), std::vector<float>{0.1, 0.4, 0.7, 1, 0.7, 0.4, 0.1}, std::vector<double>{9000, -13500.5, 200}, double(48000)}, nullptr},
    };
}
