// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/scan/scan.h"
#include "support/support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

/// Two calls, of which the second is so long that a GPU needs several groups or levels.
template <class Rule, class Reference>
void check_long_scan(const Rule& rule, std::size_t vlen, Reference next_output)
{
    const dsp::device where;
    const std::size_t items = vlen == 1 ? 2'000'003 : 40'009, cut = 2305;
    const auto x = random_samples<float>(items * vlen, 1);
    const dsp::array<float> input(where, x);
    const auto output = poisoned<float>(where, x.size());
    const dsp::array<typename Rule::state> states(where, vlen);
    dsp::scan_levels levels;
    for (const auto& [first, count] :
         {std::pair<std::size_t, std::size_t>{0, cut}, {cut, items - cut}})
        dsp::run_scan<Rule>({rule,
                             input.data() + first * vlen,
                             output.data() + first * vlen,
                             states.data(),
                             count,
                             vlen,
                             {vlen, 1},
                             {vlen, 1}},
                            levels, {where});

    std::vector<double> expected(x.size()), past(vlen);
    for (std::size_t i = 0; i < x.size(); i++)
        expected[i] = next_output(past[i % vlen], x[i]);
    BOOST_TEST(relative_error(output.to_host(), expected) < 1e-7);
}

} // namespace

BOOST_AUTO_TEST_CASE(a_slow_average_carries_across_all_pieces)
{
    for (const std::size_t vlen : {1, 3, 7})
        check_long_scan(dsp::averaging<float>{{}, 1e-6}, vlen,
                        [](double& y, double x) { return y += 1e-6 * (x - y); });
}

BOOST_AUTO_TEST_CASE(a_gain_keeps_meeting_its_cap)
{
    check_long_scan(dsp::gain_control<float>{{}, 1e-5, 1, 1.25}, 1, [](double& gain, double x) {
        const double y = gain * x;
        gain = std::min(gain + 1e-5 * (1 - std::abs(y)), 1.25);
        return y;
    });
}

BOOST_AUTO_TEST_CASE(a_rare_crossing_is_remembered)
{
    check_long_scan(dsp::hysteresis{{}, -4.3F, 4.3F, 0}, 1, [](double& y, float x) {
        return y = x > 4.3F ? 1 : x < -4.3F ? 0 : y;
    });
}

BOOST_AUTO_TEST_CASE(an_oscillator_is_exact_after_ten_billion_samples)
{
    dsp::oscillator tone{0, dsp::to_angle(-123457, 1e6)};
    in_odd_pieces(10'000'000'001, 1 << 30, 1,
                  [&](auto, std::size_t count) { tone.advance(count); });
    BOOST_TEST(std::abs(dsp::to_radians(tone.phase) + 2 * M_PI * 0.123457) < 1e-8);
}
