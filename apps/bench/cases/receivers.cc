// SPDX-License-Identifier: GPL-3.0-or-later
// Oscillators, modulators, the filters of a receiver, and a whole one.
#include "bench_case.h"

#include <gr-cudsp/agc.h>
#include <gr-cudsp/dc_blocker.h>
#include <gr-cudsp/fm_preemph.h>
#include <gr-cudsp/freq_xlating_fir_filter.h>
#include <gr-cudsp/frequency_modulator_fc.h>
#include <gr-cudsp/hilbert_fc.h>
#include <gr-cudsp/iir_filter.h>
#include <gr-cudsp/interleaved_short_to_complex.h>
#include <gr-cudsp/nbfm_rx.h>
#include <gr-cudsp/phase_modulator_fc.h>
#include <gr-cudsp/rms.h>
#include <gr-cudsp/rotator_cc.h>
#include <gr-cudsp/sig_source.h>
#include <gr-cudsp/single_pole_iir_filter.h>
#include <gr-cudsp/threshold_ff.h>
#include <gr-cudsp/wfm_rcv.h>

#include <gnuradio/analog/agc_cc.h>
#include <gnuradio/analog/agc_ff.h>
#include <gnuradio/analog/frequency_modulator_fc.h>
#include <gnuradio/analog/phase_modulator_fc.h>
#include <gnuradio/analog/quadrature_demod_cf.h>
#include <gnuradio/analog/sig_source.h>
#include <gnuradio/blocks/interleaved_short_to_complex.h>
#include <gnuradio/blocks/rms_cf.h>
#include <gnuradio/blocks/rotator_cc.h>
#include <gnuradio/blocks/threshold_ff.h>
#include <gnuradio/filter/dc_blocker_cc.h>
#include <gnuradio/filter/dc_blocker_ff.h>
#include <gnuradio/filter/fir_filter_blk.h>
#include <gnuradio/filter/firdes.h>
#include <gnuradio/filter/freq_xlating_fir_filter.h>
#include <gnuradio/filter/hilbert_fc.h>
#include <gnuradio/filter/iir_filter_ccd.h>
#include <gnuradio/filter/iir_filter_ccf.h>
#include <gnuradio/filter/iir_filter_ffd.h>
#include <gnuradio/filter/single_pole_iir_filter_cc.h>
#include <gnuradio/filter/single_pole_iir_filter_ff.h>

#include <spdlog/fmt/fmt.h>

namespace gr::cudsp::bench
{
namespace
{

constexpr auto iq = sample_type::c32, real = sample_type::f32;

/// Stock's phases are floats, which drift within a trial.
bench_case drifting(bench_case one)
{
    one.tolerance = 3e-3;
    return one;
}

bench_case costing(double flops_per_sample, bench_case one)
{
    one.flops_per_sample = flops_per_sample;
    return one;
}

/// Stock takes a max_gain only from GNU Radio 3.10.7 on.
template <class Ours, class Stock>
bench_case agc_case(const std::string& name, const port_layout& layout)
{
    bench_case one = alone<Ours>(name, layout, 0.01, 1, 1, 65536);
    one.make_stock = [] { return Stock::make(0.01, 1, 1); };
    return one;
}

/// 1205 taps, for a channel of 200 kHz at 10 MS/s.
std::vector<float> channel_taps() { return filter::firdes::low_pass(1, 10e6, 90e3, 20e3); }

bench_case whole_receiver()
{
    const std::vector<float> audio_taps = filter::firdes::low_pass(1, 200e3, 15e3, 4e3);
    bench_case one =
        chain_of("FM receiver, int16 at 10 MS/s, input",
                 {twins<interleaved_short_to_complex, blocks::interleaved_short_to_complex>(
                      "", {sample_type::sc16}, true, false, 32768),
                  twins<rotator_cc, blocks::rotator_cc>("", {}, -0.7, false),
                  twins<fir_filter_ccf, filter::fir_filter_ccf>("", {}, 50, channel_taps()),
                  twins<quadrature_demod_cf, analog::quadrature_demod_cf>("", {}, 0.42F),
                  twins<fir_filter_fff, filter::fir_filter_fff>("", {}, 5, audio_taps)});
    one.counted_per_output = 250;
    one.peer =
        fmt::format(R"(["fm_receiver", {}, {}])", channel_taps().size(), audio_taps.size());
    return drifting(one);
}

const family receivers_cases([]() -> std::vector<bench_case> {
    const std::vector<double> forward{0.1, 0.2, 0.1}, backward{1, -1.8, 0.85};
    const auto floats = [](const auto& x) { return std::vector<float>(x.begin(), x.end()); };
    return {
        twins<sig_source_c, analog::sig_source_c>("sig_source_c cosine", {iq, iq}, 64,
                                                  analog::GR_COS_WAVE, 1, 1, 0, 0),
        twins<sig_source_f, analog::sig_source_f>("sig_source_f sine", {}, 64,
                                                  analog::GR_SIN_WAVE, 1, 1, 0, 0),
        twins<sig_source_f, analog::sig_source_f>("sig_source_f triangle", {}, 64,
                                                  analog::GR_TRI_WAVE, 1, 1, 0, 0),
        drifting(twins<rotator_cc, blocks::rotator_cc>("rotator_cc", {iq, iq}, 0.7, false)),
        drifting(twins<frequency_modulator_fc, analog::frequency_modulator_fc>(
            "frequency_modulator_fc", {real, iq}, 0.5)),
        twins<phase_modulator_fc, analog::phase_modulator_fc>("phase_modulator_fc", {real, iq},
                                                              0.5),
        agc_case<agc_cc, analog::agc_cc>("agc_cc", {iq, iq}),
        agc_case<agc_ff, analog::agc_ff>("agc_ff", {}),
        twins<rms_cf, blocks::rms_cf>("rms_cf", {iq, real}, 0.01),
        twins<threshold_ff, blocks::threshold_ff>("threshold_ff", {}, -3, 3, 0),
        twins<single_pole_iir_filter_cc, filter::single_pole_iir_filter_cc>(
            "single_pole_iir_filter_cc", {iq, iq}, 0.01, 1),
        twins<single_pole_iir_filter_ff, filter::single_pole_iir_filter_ff>(
            "single_pole_iir_filter_ff", {}, 0.01, 1),
        twins<single_pole_iir_filter_ff, filter::single_pole_iir_filter_ff>(
            "single_pole_iir_filter_ff vlen 1024", {}, 0.01, 1024),
        twins<iir_filter_ffd, filter::iir_filter_ffd>("iir_filter_ffd biquad", {}, forward,
                                                      backward, false),
        twins<iir_filter_ccd, filter::iir_filter_ccd>("iir_filter_ccd biquad", {iq, iq},
                                                      forward, backward, false),
        twins<iir_filter_ccf, filter::iir_filter_ccf>("iir_filter_ccf biquad", {iq, iq},
                                                      floats(forward), floats(backward), false),
        alone<fm_deemph>("fm_deemph", {}, 48e3, 75e-6),
        alone<fm_preemph>("fm_preemph", {}, 48e3, 75e-6, -1),
        costing(4 * 125, twins<dc_blocker_cc, filter::dc_blocker_cc>("dc_blocker_cc 32, long",
                                                                     {iq, iq}, 32, true)),
        twins<dc_blocker_cc, filter::dc_blocker_cc>("dc_blocker_cc 1024, long", {iq, iq}, 1024,
                                                    true),
        twins<dc_blocker_ff, filter::dc_blocker_ff>("dc_blocker_ff 1024, long", {}, 1024, true),
        costing(2 * 65,
                twins<hilbert_fc, filter::hilbert_fc>("hilbert_fc 65 taps", {real, iq}, 65,
                                                      fft::window::WIN_HAMMING, 6.76)),
        costing(4 * 255,
                twins<fir_filter_fcc, filter::fir_filter_fcc>(
                    "fir_filter_fcc /4, 255 taps", {real, iq}, 4, random_complexes(255))),
        costing(
            4 * 1205,
            drifting(twins<freq_xlating_fir_filter_ccf, filter::freq_xlating_fir_filter_ccf>(
                "freq_xlating_fir_filter_ccf /50, 1205 taps", {iq, iq}, 50, channel_taps(),
                1.1e6, 10e6))),
        costing(4 * 1205, twins<fir_filter_ccf, filter::fir_filter_ccf>(
                              "fir_filter_ccf /50, 1205 taps", {iq, iq}, 50, channel_taps())),
        alone<wfm_rcv>("wfm_rcv /5", {iq}, 240e3, 5),
        alone<nbfm_rx>("nbfm_rx /4", {iq}, 16000, 64000, 75e-6, 5e3),
        whole_receiver()};
});

const family receivers_sweep([] {
    std::vector<bench_case> cases;
    add_series(cases, "single_pole_iir_filter_ff, vlen", {1, 2, 3, 4, 8, 17, 64, 1000},
               [](int n) {
                   return twins<single_pole_iir_filter_ff, filter::single_pole_iir_filter_ff>(
                       "", {}, 0.01, n);
               });
    add_series(cases, "iir_filter_ffd, order", {1, 2, 3, 4, 5, 8, 9, 16, 17, 64}, [](int n) {
        const std::vector<double> taps(n + 1, 0.5 / n);
        return twins<iir_filter_ffd, filter::iir_filter_ffd>("", {}, taps, taps, true);
    });
    add_series(cases, "dc_blocker_ff", {2, 8, 32, 64, 65, 128, 256, 4096}, [](int n) {
        return twins<dc_blocker_ff, filter::dc_blocker_ff>("", {}, n, true);
    });
    add_series(cases, "freq_xlating_fir_filter_ccf of 255 taps, decimation",
               {1, 2, 5, 17, 64, 500}, [](int n) {
                   return drifting(
                       twins<freq_xlating_fir_filter_ccf, filter::freq_xlating_fir_filter_ccf>(
                           "", {iq, iq}, n, random_reals(255), 1.1e6, 10e6));
               });
    return cases;
});

} // namespace
} // namespace gr::cudsp::bench
