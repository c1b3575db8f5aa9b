// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/channel.h>

#include "support/support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

BOOST_AUTO_TEST_CASE(bpsk_at_10_db_errs_as_theory_says_over_1e8_bits)
{
    const dsp::device where;
    const std::size_t count = 1'000'000;
    const dsp::array<cfloat> ones(where, std::vector<cfloat>(count, 1)), output(where, count);
    dsp::channel_options options{0.1};
    options.seed = 0;
    dsp::channel channel({dsp::fixed_link({1})}, 1, options, where);
    const void* in = ones.data();
    void* out = output.data();
    double errors = 0;
    for (int round = 0; round < 100; round++) {
        channel.process_on_device(&in, &out, count);
        for (const cfloat sample : output.to_host())
            errors += sample.real() < 0;
    }
    BOOST_TEST_MESSAGE("bit error rate " << errors / 1e8);
    BOOST_TEST(std::abs(errors / 1e8 / 3.9e-6 - 1) < 0.2);
}
