// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/polyphase_filter.h>

#include "support/instruction_sets.h"
#include "support/same_bits.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

struct shape {
    int up, down, taps, inputs;
};

std::ostream& operator<<(std::ostream& out, const shape& s)
{
    return out << s.up << "/" << s.down << ", " << s.taps << " taps, " << s.inputs << " inputs";
}

// Long enough that, on a GPU, each reaches its tiled kernel as well as the direct one.
const shape shapes[] = {
    // Upsamplers: each number of phases to a thread, padded phases, several slabs and passes.
    {2, 1, 31, 14009},
    {3, 1, 20, 14009},
    {4, 1, 33, 20011},
    {8, 1, 150, 10007},
    {12, 1, 100, 5003},
    {16, 1, 1021, 9001},
    {16, 1, 250, 5003},
    {25, 1, 77, 3511},
    {7, 1, 3, 7001},
    {68, 1, 500, 1009},
    {64, 1, 8300, 1201},
    // Upsamplers on tensor cores: the fewest and the most taps, and several groups of phases.
    {16, 1, 257, 9001},
    {16, 1, 4096, 9001},
    {48, 1, 2003, 3511},
    {16, 1, 1700, 9001},
    {24, 1, 1151, 3511},
    // Decimators: fewer taps than branches, several passes, and a period of several outputs.
    {1, 1, 1, 30011},
    {1, 1, 47, 30011},
    {1, 2, 15, 40009},
    {1, 5, 163, 40009},
    {1, 16, 255, 50021},
    {1, 50, 15, 90001},
    {1, 50, 421, 70001},
    {1, 64, 9001, 70001},
    {5, 64, 700, 70001},
    // Windows of many steps between outputs, where a step is no whole number of vectors.
    {1, 9, 4999, 30011},
    {1, 100, 2047, 70001},
    {2, 25, 823, 40009},
    // Resamplers: a cycle of many periods, padded groups, several passes, steep rates.
    {3, 2, 99, 30011},
    {2, 3, 20, 60013},
    {160, 147, 5280, 40009},
    {147, 160, 1000, 40009},
    {7, 5, 1500, 30011},
    {25, 128, 4225, 70001},
    {3, 100, 251, 300007},
    // Rates with a common factor, and shapes that no tile suits.
    {6, 4, 23, 5003},
    {1, 1000, 2500, 20011},
    {65536, 1, 70001, 3},
    {65536, 65535, 200003, 3001},
    {1, 65536, 9, 140009},
};

template <class Sample, class Tap>
std::vector<cdouble> reference(const shape& s, const std::vector<Tap>& h,
                               const std::vector<Sample>& x)
{
    std::vector<cdouble> y;
    for (std::int64_t t = 0; t < std::int64_t(x.size()) * s.up; t += s.down) {
        double real = 0, imaginary = 0;
        for (std::int64_t i = t % s.up, n = t / s.up; i < s.taps && n >= 0; i += s.up, n--) {
            const cdouble a = h[i], b = x[n];
            real += a.real() * b.real() - a.imag() * b.imag();
            imaginary += a.real() * b.imag() + a.imag() * b.real();
        }
        y.emplace_back(real, imaginary);
    }
    return y;
}

/// The first eighth goes in odd pieces, and the rest in one.
template <class Sample, class Tap>
std::vector<Sample> filtered(const shape& s, const std::vector<Tap>& h,
                             const std::vector<Sample>& x, bool in_pieces = true)
{
    const dsp::device where;
    dsp::polyphase_filter<Sample, Tap> filter(where, s.up, s.down, h);
    const dsp::array<Sample> input(where, x);
    const auto output = poisoned<Sample>(where, filter.outputs_for(x.size()));
    std::size_t made = 0;
    const auto feed = [&](std::size_t first, std::size_t count) {
        made += filter.process(input.data() + first, count, output.data() + made);
    };
    const std::size_t head = in_pieces ? x.size() / 8 : 0;
    in_odd_pieces(head, 3000, s.taps, feed);
    feed(head, x.size() - head);
    BOOST_TEST(made == output.size());
    return output.to_host();
}

/// A few samples are NaN or infinite: they must spoil just the outputs whose sum holds them.
template <class Sample, class Tap>
void check_shapes()
{
    for (const shape& s : shapes)
        BOOST_TEST_CONTEXT(s)
        {
            const auto h = random_samples<Tap>(s.taps, 1);
            auto x = random_samples<Sample>(s.inputs, 2);
            if (s.inputs > 1000) {
                x[s.inputs / 16] = x[s.inputs / 2] = NAN;
                x[s.inputs - 300] = INFINITY;
            }
            auto y = filtered(s, h, x);
            auto expected = reference(s, h, x);
            BOOST_REQUIRE_EQUAL(y.size(), expected.size());
            for (std::size_t i = 0; i < y.size(); i++)
                if (!std::isfinite(std::abs(y[i])) && !std::isfinite(std::abs(expected[i])))
                    expected[i] = y[i] = 0;
            BOOST_TEST(relative_error(y, expected) < 1e-6);
        }
}

/// So long that its largest tiles fill a GPU. All outputs are checked for being finite, and
/// every 61st for its value.
template <class Sample>
void check_long_decimation(int down, int taps)
{
    const shape s{1, down, taps, (dsp::device().is_gpu() ? 900001 : 9001) * down};
    const auto h = random_samples<float>(taps, 1);
    auto x = random_samples<Sample>(s.inputs, 2);
    const int bad = s.inputs / 2;
    x[bad] = NAN;
    const auto y = filtered(s, h, x);
    std::vector<Sample> some;
    int wrongly_spoilt = 0;
    for (int m = 0; m < int(y.size()); m++) {
        const bool holds_bad = m * down >= bad && m * down < bad + taps;
        wrongly_spoilt += holds_bad == std::isfinite(std::abs(y[m]));
        if (m % 61 == 0)
            some.push_back(holds_bad ? 0 : y[m]);
    }
    auto expected = reference({1, 61 * down, taps, s.inputs}, h, x);
    for (cdouble& value : expected)
        value = std::isnan(value.real()) ? 0 : value;
    BOOST_TEST(wrongly_spoilt == 0, s);
    BOOST_TEST(relative_error(some, expected) < 1e-6, s);
}

/// The whole stream in one call, against pieces at other addresses after a reset. Stretches of
/// zeros and of tiny samples make zeros of both signs.
template <class Sample, class Tap>
void check_same_bits()
{
    const shape repeatable[] = {
        // The band matrix: cycles of one period and of several, and sums in two levels.
        {4, 1, 45, 3001},
        {3, 1, 31, 3001},
        {1, 5, 163, 9001},
        {1, 1, 1201, 4001},
        {5, 3, 3001, 3001},
        {160, 147, 1000, 3001},
        {1, 8, 3, 3001},
        {1000, 1, 2500, 41},
        // Dot products: sliding or not, aligned or not, and sums in two levels.
        {1, 16, 1024, 9001},
        {1, 9, 4999, 20011},
        {2, 25, 823, 9001},
        {1, 16, 37, 3001},
        {1, 64, 701, 9001},
        {1, 101, 555, 9001},
        {1, 2048, 16411, 70001},
        {2053, 3, 9001, 41}};
    for (const shape& s : repeatable) {
        const auto h = random_samples<Tap>(s.taps, 1);
        auto x = random_samples<Sample>(s.inputs, 2);
        for (int i = s.inputs / 2; i < s.inputs * 3 / 4; i++)
            x[i] *= i < s.inputs * 5 / 8 ? 2e-38F : 0;
        x[s.inputs * 9 / 10] = NAN;

        dsp::polyphase_filter<Sample, Tap> filter(dsp::device("cpu"), s.up, s.down, h);
        std::vector<Sample> expected(filter.outputs_for(x.size()));
        filter.process(x.data(), x.size(), expected.data());
        for (const std::size_t longest : {7, 300, 9000}) {
            filter.reset();
            std::vector<Sample> y(expected.size()), moved;
            std::size_t made = 0, calls = 0;
            in_odd_pieces(x.size(), longest, s.taps, [&](std::size_t first, std::size_t count) {
                const std::size_t shift = calls++ % 17;
                moved.resize(shift + count);
                std::copy_n(&x[first], count, &moved[shift]);
                made += filter.process(&moved[shift], count, y.data() + made);
            });
            BOOST_TEST(differing_bits(y, expected) == 0U, s << ", in pieces up to " << longest);
        }
    }
}

/// Equal terms are the worst case, because their rounding errors share a sign.
void check_long_sums()
{
    constexpr int taps = 1 << 20;
    const dsp::device where;
    const dsp::array<float> input(where, std::vector<float>(2 * taps, 0.7f));
    for (const int down : {1, 16, 512, 2048, 65536}) {
        dsp::polyphase_filter<float, float> filter(where, 1, down,
                                                   std::vector<float>(taps, 0.1f));
        filter.reset(taps);
        const std::size_t outputs = down == 1 ? 40 : 13;
        const auto output = poisoned<float>(where, outputs);
        filter.process(input.data(), filter.inputs_for(outputs), output.data());
        const std::vector<double> expected(outputs, double(0.7f) * double(0.1f) * taps);
        const double error = relative_error(output.to_host(), expected);
        BOOST_TEST(error < 1e-5, "error " << error << " at /" << down);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(real_samples) { with_each_instruction_set(check_shapes<float, float>); }
BOOST_AUTO_TEST_CASE(complex_samples)
{
    with_each_instruction_set(check_shapes<cfloat, float>);
}
BOOST_AUTO_TEST_CASE(complex_taps) { with_each_instruction_set(check_shapes<cfloat, cfloat>); }

BOOST_AUTO_TEST_CASE(long_calls_of_deep_decimators)
{
    for (const auto& [down, taps] : {std::pair{16, 1021}, {13, 800}, {29, 3500}}) {
        check_long_decimation<float>(down, taps);
        check_long_decimation<cfloat>(down, taps);
    }
}

BOOST_AUTO_TEST_CASE(the_cpu_gives_the_same_bits_for_any_cut_and_address)
{
    with_each_instruction_set(check_same_bits<float, float>);
    with_each_instruction_set(check_same_bits<cfloat, float>);
    with_each_instruction_set(check_same_bits<cfloat, cfloat>);
}

BOOST_AUTO_TEST_CASE(is_exact_on_small_integers)
{
    const auto integers = [](std::size_t count, unsigned seed) {
        auto values = random_samples<float>(count, seed);
        for (float& value : values)
            value = std::round(10 * value);
        return values;
    };
    for (const shape& s :
         {shape{16, 1, 100, 5003}, {16, 1, 1024, 9001}, {1, 3, 50, 30011}, {3, 2, 40, 30011}}) {
        const auto h = integers(s.taps, 3), x = integers(s.inputs, 4);
        BOOST_TEST(relative_error(filtered(s, h, x, false), reference(s, h, x)) == 0, s);
    }
}

BOOST_AUTO_TEST_CASE(an_impulse_gives_every_bit_of_the_taps_and_a_unit_tap_of_the_input)
{
    const shape s{16, 1, 1024, 9001};
    std::vector<float> impulse(s.inputs), unit_tap(s.taps);
    impulse[4999] = unit_tap[77] = 1;
    const auto h = random_samples<float>(s.taps, 7), x = random_samples<float>(s.inputs, 8);
    BOOST_TEST(relative_error(filtered(s, h, impulse), reference(s, h, impulse)) == 0);
    BOOST_TEST(relative_error(filtered(s, unit_tap, x), reference(s, unit_tap, x)) == 0);
}

BOOST_AUTO_TEST_CASE(the_upsampler_keeps_its_precision_on_positive_data_of_any_size)
{
    const shape s{16, 1, 4096, 9001};
    const auto positive = [](std::size_t count, float scale) {
        auto values = random_samples<float>(count, 9);
        for (float& value : values)
            value = scale * std::abs(value);
        return values;
    };
    for (const float scale : {1e-30f, 1.f, 1e30f}) {
        const auto h = positive(s.taps, 1), x = positive(s.inputs, scale);
        const double error = relative_error(filtered(s, h, x), reference(s, h, x));
        BOOST_TEST(error < 1e-6, "error " << error << " at scale " << scale);
    }
}

BOOST_AUTO_TEST_CASE(the_largest_float_passes_through_the_upsampler)
{
    const shape s{16, 1, 1024, 9001};
    std::vector<float> x(s.inputs), h(s.taps, 0.5f);
    x[4999] = std::numeric_limits<float>::max();
    BOOST_TEST(relative_error(filtered(s, h, x), reference(s, h, x)) == 0);
}

BOOST_AUTO_TEST_CASE(long_sums_of_positive_data_keep_their_precision)
{
    with_each_instruction_set(check_long_sums);
}

BOOST_AUTO_TEST_CASE(outputs_may_lag_by_the_backlog_and_no_more)
{
    const dsp::device where;
    const shape s{3, 2, 20, 100};
    const auto h = random_samples<float>(s.taps, 5), x = random_samples<float>(s.inputs, 6);
    dsp::polyphase_filter<float, float> filter(where, s.up, s.down, h, 10);
    const dsp::array<float> input(where, x);
    const auto output = poisoned<float>(where, 150);
    BOOST_CHECK_THROW(filter.process(input.data(), 100, output.data(), 134, nullptr),
                      std::invalid_argument);
    BOOST_CHECK_THROW(filter.process(input.data(), 100, output.data(), 151, nullptr),
                      std::invalid_argument);
    filter.process(input.data(), 100, output.data(), 135, nullptr);
    BOOST_TEST(filter.process(nullptr, 0, output.data() + 135) == 15);
    BOOST_TEST(relative_error(output.to_host(), reference(s, h, x)) < 1e-6);
}
