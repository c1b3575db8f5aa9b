// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/nbfm_rx.h>
#include <gr-cudsp/wfm_rcv.h>

#include "blocks/base/ports.h"

#include <climits>
#include <gnuradio/filter/firdes.h>

namespace gr::cudsp
{
namespace
{

float demodulator_gain(double quad_rate, double max_dev)
{
    return float(quad_rate / (2 * M_PI * dsp::check_nonzero("max_dev", max_dev)));
}

fir_filter_fff::sptr audio_low_pass(double quad_rate, std::int64_t decimation, double cutoff,
                                    double transition, const std::string& device,
                                    std::int64_t vlen)
{
    // A Hamming window takes 53 / 22 taps for a transition as wide as the sample rate.
    dsp::check_range("the length of the audio filter",
                     std::floor(53 * quad_rate / (22 * transition)), 0, dsp::limits::taps - 1);
    return fir_filter_fff::make(
        decimation, filter::firdes::low_pass(1, quad_rate, cutoff, transition), device, vlen);
}

struct narrow_receiver final : nbfm_rx {
    using nbfm_rx::nbfm_rx;

    void set_max_deviation(double max_dev) override
    {
        demodulator->set_gain(demodulator_gain(quad_rate, max_dev));
    }

    double quad_rate = 0;
};

} // namespace

fm_receiver::fm_receiver(const std::string& name, quadrature_demod_cf::sptr demodulator_part,
                         fm_deemph::sptr deemph_part, fir_filter_fff::sptr filter_part,
                         bool filters_first)
    : composite_block(name, demodulator_part->input_signature(),
                      filter_part->output_signature()),
      demodulator(std::move(demodulator_part)), deemph(std::move(deemph_part)),
      audio_filter(std::move(filter_part))
{
    if (filters_first)
        connect_in_series({demodulator, audio_filter, deemph});
    else
        connect_in_series({demodulator, deemph, audio_filter});
}

wfm_rcv::sptr wfm_rcv::make(double quad_rate, double audio_decimation,
                            const std::string& device, std::int64_t vlen)
{
    const std::int64_t decimation = dsp::check_whole("audio_decimation", audio_decimation, 1,
                                                     dsp::limits::filter_rate_change);
    const double audio_rate = dsp::check_positive("quad_rate", quad_rate) / audio_decimation;
    return gnuradio::make_block_sptr<wfm_rcv>(
        "wfm_rcv", quadrature_demod_cf::make(demodulator_gain(quad_rate, 75e3), device, vlen),
        fm_deemph::make(audio_rate, 75e-6, device, vlen),
        audio_low_pass(quad_rate, decimation, audio_rate * 15 / 32, audio_rate / 32, device,
                       vlen),
        true);
}

nbfm_rx::sptr nbfm_rx::make(double audio_rate, double quad_rate, double tau, double max_dev,
                            const std::string& device, std::int64_t vlen)
{
    // Stock drops the fractions of both rates.
    constexpr int cutoff = 2700, transition = 500;
    const auto audio = dsp::check_whole("audio_rate", std::trunc(audio_rate), 1, INT_MAX);
    const auto quad = dsp::check_whole("quad_rate", std::trunc(quad_rate), 2 * cutoff, INT_MAX);
    if (quad % audio)
        dsp::reject("quad_rate", std::to_string(quad),
                    "a multiple of audio_rate, " + std::to_string(audio));
    const auto rate = double(quad);
    auto whole = gnuradio::make_block_sptr<narrow_receiver>(
        "nbfm_rx", quadrature_demod_cf::make(demodulator_gain(rate, max_dev), device, vlen),
        fm_deemph::make(rate, tau, device, vlen),
        audio_low_pass(rate, quad / audio, cutoff, transition, device, vlen), false);
    whole->quad_rate = rate;
    return whole;
}

} // namespace gr::cudsp
