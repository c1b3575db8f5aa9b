// SPDX-License-Identifier: GPL-3.0-or-later
// The stages of a PSK receiver, on noise. time_psk.py times a whole one on a real signal.
#include "bench_case.h"

#include <gr-cudsp/carrier_recovery_cc.h>
#include <gr-cudsp/constellation_decoder_cb.h>
#include <gr-cudsp/constellation_soft_decoder_cf.h>
#include <gr-cudsp/timing_recovery_cc.h>

#include <gnuradio/digital/constellation_decoder_cb.h>
#include <gnuradio/digital/constellation_soft_decoder_cf.h>
#include <gnuradio/digital/costas_loop_cc.h>
#include <gnuradio/digital/symbol_sync_cc.h>

namespace gr::cudsp::bench
{
namespace
{

/// Where stock does the job in another way, and so gives other samples.
bench_case unlike_stock(bench_case one, double flops_per_sample,
                        std::function<gr::basic_block_sptr()> make_stock)
{
    one.flops_per_sample = flops_per_sample;
    one.make_stock = std::move(make_stock);
    one.is_like_stock = false;
    one.tolerance = 1e-3; // on noise, the angle of a small sum magnifies its rounding
    return one;
}

const family digital_cases([]() -> std::vector<bench_case> {
    constexpr auto symbol = sample_type::c32;
    const auto qpsk = digital::constellation_qpsk::make();
    bench_case hard = alone<constellation_decoder_cb>(
        "constellation_decoder_cb QPSK", {symbol, sample_type::s8}, qpsk->points());
    hard.make_stock = [=] { return digital::constellation_decoder_cb::make(qpsk); };
    return {
        unlike_stock(alone<timing_recovery_cc>("timing_recovery_cc 2 samples a symbol",
                                               {symbol, symbol}, 2, 8192, 200),
                     90,
                     [] {
                         return digital::symbol_sync_cc::make(digital::TED_GARDNER, 2, 0.001F,
                                                              1, 0.35F, 0.001F);
                     }),
        unlike_stock(alone<carrier_recovery_cc>("carrier_recovery_cc QPSK", {symbol, symbol}, 4,
                                                256, 0.01),
                     50, [] { return digital::costas_loop_cc::make(0.001F, 4); }),
        hard,
        unlike_stock(alone<constellation_soft_decoder_cf>("constellation_soft_decoder_cf QPSK",
                                                          {symbol}, qpsk->points(), -1),
                     25, [=] { return digital::constellation_soft_decoder_cf::make(qpsk); })};
});

} // namespace
} // namespace gr::cudsp::bench
