// SPDX-License-Identifier: GPL-3.0-or-later
// FFTs, spectra, fast convolution, banks and the resamplers of any ratio.
#include "bench_case.h"

#include <gr-cudsp/channelizer_vcc.h>
#include <gr-cudsp/complex_to_mag_squared.h>
#include <gr-cudsp/fft_filter.h>
#include <gr-cudsp/fft_v.h>
#include <gr-cudsp/freq_xlating_fft_filter.h>
#include <gr-cudsp/integrate.h>
#include <gr-cudsp/interleaved_short_to_complex.h>
#include <gr-cudsp/logpwrfft.h>
#include <gr-cudsp/mmse_resampler.h>
#include <gr-cudsp/nlog10_ff.h>
#include <gr-cudsp/pfb_arb_resampler.h>
#include <gr-cudsp/pfb_channelizer_ccf.h>
#include <gr-cudsp/pfb_decimator_ccf.h>
#include <gr-cudsp/pfb_synthesizer_ccf.h>
#include <gr-cudsp/spectrometer.h>
#include <gr-cudsp/stream_to_vector.h>

#include <gnuradio/blocks/complex_to_mag_squared.h>
#include <gnuradio/blocks/integrate.h>
#include <gnuradio/blocks/interleaved_short_to_complex.h>
#include <gnuradio/blocks/nlog10_ff.h>
#include <gnuradio/blocks/stream_to_vector.h>
#include <gnuradio/fft/fft_v.h>
#include <gnuradio/fft/window.h>
#include <gnuradio/filter/fft_filter_ccc.h>
#include <gnuradio/filter/fft_filter_ccf.h>
#include <gnuradio/filter/fft_filter_fff.h>
#include <gnuradio/filter/firdes.h>
#include <gnuradio/filter/mmse_resampler_cc.h>
#include <gnuradio/filter/pfb_arb_resampler_ccf.h>
#include <gnuradio/filter/pfb_channelizer_ccf.h>
#include <gnuradio/filter/pfb_decimator_ccf.h>
#include <gnuradio/filter/pfb_synthesizer_ccf.h>

#include <numeric>

namespace gr::cudsp::bench::spectral
{
namespace
{

constexpr auto iq = sample_type::c32, real = sample_type::f32;

using std::to_string;

bench_case beside(const std::string& peer, bench_case one)
{
    one.peer = "[" + peer + "]";
    return one;
}

bench_case counting(double inputs_per_output, bench_case one)
{
    one.name += ", input";
    one.counted_per_output = inputs_per_output;
    return one;
}

template <class Sample>
bench_case transform(const std::string& name, int size, bool is_shaped = true)
{
    const std::vector<float> window =
        is_shaped ? fft::window::hann(size) : std::vector<float>();
    bench_case one = alone<fft_v<Sample>>(
        name + " " + to_string(size) + (is_shaped ? ", window and shift" : ""),
        {std::is_same_v<Sample, float> ? real : iq, iq}, size, true, window, is_shaped, 1);
    one.make_stock = [=] { return fft::fft_v<Sample, true>::make(size, window, is_shaped); };
    return one;
}

/// The way to a spectrum without the spectrometer.
bench_case chain_of_twins(int size, int frames)
{
    const std::vector<float> window = fft::window::hann(size);
    const double gain =
        std::pow(std::accumulate(window.begin(), window.end(), 0.0), 2) * frames;
    bench_case one = counting(
        frames,
        chain_of(
            "int16 spectrum monitor " + to_string(size) + " x " + to_string(frames) + ", twins",
            {twins<interleaved_short_to_complex, blocks::interleaved_short_to_complex>(
                 "", {sample_type::sc16}, true, false, 32768),
             twins<stream_to_vector, blocks::stream_to_vector>("", {}, 8, size),
             transform<gr_complex>("", size),
             twins<complex_to_mag_squared, blocks::complex_to_mag_squared>("", {}, size),
             twins<integrate_ff, blocks::integrate_ff>("", {}, frames, size),
             twins<nlog10_ff, blocks::nlog10_ff>("", {}, 10, size, -10 * std::log10(gain))}));
    one.least_trial_items = std::size_t{2} * size * frames;
    return beside(R"("spectrum_monitor", )" + to_string(size) + ", " + to_string(frames), one);
}

bench_case powers(int size, int frames, const std::string& type = "fc32")
{
    const bool is_int16 = type == "sc16";
    bench_case one =
        counting(frames, alone<spectrometer>("spectrometer " + type + " " + to_string(size) +
                                                 " x " + to_string(frames),
                                             {is_int16 ? sample_type::sc16 : iq, real}, size,
                                             frames, std::vector<float>(), 0, "mean", true,
                                             true, type, is_int16 ? 1.0 / 32768 : 1));
    one.least_trial_items = std::size_t{2} * size * frames;
    if (!is_int16)
        return beside(R"("spectrum", )" + to_string(size) + ", " + to_string(frames), one);
    one.make_stock = chain_of_twins(size, frames).make_stock;
    return one;
}

template <class Ours, class Stock, class Tap>
bench_case convolution(const std::string& kind, int decimation, const std::vector<Tap>& taps)
{
    const sample_type type = kind == "fff" ? real : iq;
    bench_case one = counting(
        decimation,
        twins<Ours, Stock>("fft_filter_" + kind +
                               (decimation > 1 ? " /" + to_string(decimation) + ", " : " ") +
                               to_string(taps.size()) + " taps",
                           {type, type}, decimation, taps, 1));
    one.least_trial_items = 3 * taps.size() * decimation;
    one.stock_cuts_tail = true;
    return decimation > 1
               ? one
               : beside(R"("convolution", ")" + kind + "\", " + to_string(taps.size()), one);
}

bench_case wide_channelizer(int channels, double oversampling = 1)
{
    bench_case one = counting(
        1 / oversampling,
        alone<channelizer_vcc>("channelizer_vcc " + to_string(channels) + " x 16 taps" +
                                   (oversampling > 1 ? ", oversampled" : ""),
                               {iq, iq}, channels, random_reals(16 * channels), oversampling));
    return oversampling > 1 ? one
                            : beside(R"("channelizer", )" + to_string(channels) + ", 16", one);
}

bench_case roughly(double tolerance, bench_case one)
{
    one.tolerance = tolerance;
    one.stock_cuts_tail = true;
    return one;
}

std::vector<bench_case> transforms()
{
    std::vector<bench_case> cases;
    for (const int size : {64, 128, 256, 512, 1024, 1536, 2048, 4096, 8192, 65536}) {
        cases.push_back(beside(R"("shaped_fft", )" + to_string(size),
                               transform<gr_complex>("fft_vcc", size)));
        cases.push_back(beside(R"("bare_fft", )" + to_string(size),
                               transform<gr_complex>("fft_vcc", size, false)));
    }
    cases.insert(cases.end(),
                 {transform<float>("fft_vfc", 1024), powers(4096, 64), powers(4096, 64, "sc16"),
                  powers(1024, 1), powers(64, 4096), powers(65536, 16),
                  chain_of_twins(4096, 64),
                  alone<logpwrfft_c>("logpwrfft_c 1024, every frame", {iq, real}, 1024, 1024, 2,
                                     1, 0.2, true, std::vector<float>(), true)});
    return cases;
}

std::vector<bench_case> convolutions()
{
    std::vector<bench_case> cases;
    for (const int taps : {31, 63, 255, 1023, 4095, 16383, 65535})
        cases.push_back(
            convolution<fft_filter_ccf, filter::fft_filter_ccf>("ccf", 1, random_reals(taps)));
    cases.insert(
        cases.end(),
        {convolution<fft_filter_ccf, filter::fft_filter_ccf>("ccf", 10, random_reals(4095)),
         convolution<fft_filter_ccc, filter::fft_filter_ccc>("ccc", 1, random_complexes(255)),
         convolution<fft_filter_fff, filter::fft_filter_fff>("fff", 1, random_reals(255)),
         convolution<fft_filter_fff, filter::fft_filter_fff>("fff", 1, random_reals(4095)),
         counting(10, alone<freq_xlating_fft_filter_ccc>(
                          "freq_xlating_fft_filter_ccc /10, 1205 taps", {iq, iq}, 10,
                          random_complexes(1205), 1.1e6, 10e6))});
    return cases;
}

std::vector<bench_case> banks()
{
    const std::vector<float> taps = random_reals(16 * 64);
    const std::vector<float> low_pass =
        filter::firdes::low_pass_2(32, 32, 0.384, 0.192, 100, fft::window::WIN_BLACKMAN_HARRIS);
    return {
        counting(64, alone<pfb::channelizer_ccf>("pfb.channelizer_ccf 64 x 16 taps",
                                                 {iq, iq, 1, 64}, 64, taps, 1)),
        counting(64, alone<pfb::channelizer_hier_ccf>("pfb.channelizer_hier_ccf 64 x 16 taps",
                                                      {iq, iq, 1, 64}, 64, taps, 1)),
        counting(64, twins<pfb_channelizer_ccf, filter::pfb_channelizer_ccf>(
                         "pfb_channelizer_ccf 64 x 16 taps", {iq, iq, 64, 64}, 64, taps, 1)),
        counting(
            8, twins<pfb_channelizer_ccf, filter::pfb_channelizer_ccf>(
                   "pfb_channelizer_ccf 8 x 16 taps", {iq, iq, 8, 8}, 8, random_reals(128), 1)),
        wide_channelizer(64), wide_channelizer(64, 2), wide_channelizer(100),
        wide_channelizer(1024),
        counting(8, roughly(1e-5, twins<pfb_decimator_ccf, filter::pfb_decimator_ccf>(
                                      "pfb_decimator_ccf 8 x 16 taps", {iq, iq}, 8,
                                      random_reals(128), 3, true, true))),
        twins<pfb_synthesizer_ccf, filter::pfb_synthesizer_ccf>(
            "pfb_synthesizer_ccf 64 x 16 taps", {iq, iq, 64}, 64, taps, false),
        twins<pfb_synthesizer_ccf, filter::pfb_synthesizer_ccf>(
            "pfb_synthesizer_ccf 8 x 16 taps", {iq, iq, 8}, 8, random_reals(128), false),
        // Stock's step is a float, and its short interpolator is another.
        counting(
            1 / 0.96,
            roughly(1e-2, twins<pfb_arb_resampler_ccf, filter::pfb_arb_resampler_ccf>(
                              "pfb_arb_resampler_ccf 0.96", {iq, iq}, 0.96, low_pass, 32))),
        roughly(0.2, twins<mmse_resampler_cc, filter::mmse_resampler_cc>(
                         "mmse_resampler_cc 0.96875", {iq, iq}, 0, 0.96875))};
}

std::vector<bench_case> sweep()
{
    const std::vector<int> channels{2, 3, 5, 8, 17, 32}, decimations{2, 3, 8, 17, 64, 250};
    const std::vector<int> sizes{2, 3, 8, 13, 16, 100, 127, 1000, 1021, 12000, 16384, 65537};
    std::vector<bench_case> cases;
    add_series(cases, "fft_vcc", sizes, [](int n) { return transform<gr_complex>("", n); });
    add_series(cases, "spectrometer", sizes, [](int n) { return powers(n, 8); });
    add_series(cases, "fft_filter_ccf, taps", {1, 5, 15, 40, 50, 100, 500, 2000, 8000},
               [](int n) {
                   return convolution<fft_filter_ccf, filter::fft_filter_ccf>("ccf", 1,
                                                                              random_reals(n));
               });
    add_series(cases, "fft_filter_ccc, taps", {5, 15, 25, 40, 100}, [](int n) {
        return convolution<fft_filter_ccc, filter::fft_filter_ccc>("ccc", 1,
                                                                   random_complexes(n));
    });
    add_series(cases, "fft_filter_fff of 2047 taps, decimation", decimations, [](int n) {
        return convolution<fft_filter_fff, filter::fft_filter_fff>("fff", n,
                                                                   random_reals(2047));
    });
    add_series(cases, "pfb_channelizer_ccf", channels, [](int n) {
        return counting(n, twins<pfb_channelizer_ccf, filter::pfb_channelizer_ccf>(
                               "", {iq, iq, n, n}, n, random_reals(16 * n), 1));
    });
    add_series(cases, "pfb_synthesizer_ccf", channels, [](int n) {
        return twins<pfb_synthesizer_ccf, filter::pfb_synthesizer_ccf>(
            "", {iq, iq, n}, n, random_reals(16 * n), false);
    });
    add_series(cases, "pfb_arb_resampler_ccf, rate x 64", {1, 4, 16, 32, 128, 2048}, [](int n) {
        return roughly(1e-2, twins<pfb_arb_resampler_ccf, filter::pfb_arb_resampler_ccf>(
                                 "", {iq, iq}, n / 64.0, random_reals(1023), 32));
    });
    return cases;
}

const family transform_cases(transforms), convolution_cases(convolutions), bank_cases(banks),
    sweep_cases(sweep);

const family power_case([] {
    bench_case one = twins<complex_to_mag_squared, blocks::complex_to_mag_squared>(
        "complex_to_mag_squared", {sample_type::c32, sample_type::f32}, 1);
    one.peer = R"(["mag_squared"])";
    return std::vector{one};
});

} // namespace
} // namespace gr::cudsp::bench::spectral
