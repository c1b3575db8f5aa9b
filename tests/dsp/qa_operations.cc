// SPDX-License-Identifier: GPL-3.0-or-later
// The installed interface, with the library's operations and with one of a user's.
#include <gr-cudsp/dsp/description.h>

#include "dsp/operation/array_runner.h"
#include "dsp/operation/batch.h"
#include "support/positive_samples.h"
#include "support/support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

BOOST_AUTO_TEST_CASE(a_channel_model_reads_a_tone_at_the_right_times)
{
    const dsp::device where;
    const auto tone = [](double time) { return std::polar(1.0, 2 * M_PI * 0.24 * time); };
    for (const double epsilon : {1.0, 1 + 5e-5, 0.37, 17.25}) {
        const auto model = dsp::make_operation(
            "channel_model", {where},
            {0.0, 0.0, epsilon, std::vector<cfloat>{1}, std::optional<double>(), false});
        model->use_stream(nullptr);
        const auto output = poisoned<cfloat>(where, 1009);
        std::vector<cfloat> x(model->plan({1 << 20, output.size()}).ninput_items);
        for (std::size_t n = 0; n < x.size(); n++)
            x[n] = tone(n);
        const dsp::array<cfloat> input(where, x);
        std::size_t read = 0;
        in_odd_pieces(output.size(), 400, 1, [&](std::size_t first, std::size_t count) {
            const void* from = input.data() + read;
            void* to = output.data() + first;
            const dsp::item_counts next = model->plan({x.size() - read, count});
            read += model->process({next, &from, 1, &to, 1, first, nullptr}).known.ninput_items;
        });
        BOOST_TEST(read == x.size());
        const auto y = output.to_host();
        for (std::size_t n = 3; n < y.size(); n++)
            BOOST_REQUIRE_LT(std::abs(cdouble(y[n]) - tone(3 + n * epsilon)), 5e-4);
    }
}

BOOST_AUTO_TEST_CASE(settings_go_by_name_and_wrong_ones_are_refused)
{
    const dsp::operation_description& description = dsp::describe_operation("agc_ff");
    const auto agc =
        dsp::make_operation("agc_ff", {dsp::device()}, {0.5, 1.0, 3.0, 0.0, std::int64_t{1}});
    description.invoke(*agc, "set_rate", {0.25});
    BOOST_CHECK_THROW(description.invoke(*agc, "set_rate", {-1.0}), std::invalid_argument);
    BOOST_CHECK_THROW(description.invoke(*agc, "set_rate", {1}), std::invalid_argument);
    BOOST_CHECK_EXCEPTION(
        description.invoke(*agc, "set_rate"), std::invalid_argument, [](const auto& error) {
            return error.what() == std::string("the number of arguments of set_rate is 0; it "
                                               "must be 1: double rate");
        });
    BOOST_CHECK_THROW(description.invoke(*agc, "set_taps", {1.0}), std::invalid_argument);
    BOOST_CHECK_THROW(dsp::describe_operation("agc"), std::invalid_argument);
    BOOST_TEST(std::any_cast<double>(description.invoke(*agc, "rate")) == 0.25);
    BOOST_TEST(std::any_cast<double>(description.invoke(*agc, "gain")) == 3);
}

BOOST_AUTO_TEST_CASE(counts_may_be_pending)
{
    positive_samples keeper;
    dsp::array_runner runner(keeper);
    const std::vector<float> x{1, -2, 3, 0, 5};
    std::vector<float> y(runner.outputs_for(x.size()));
    y.resize(runner.run(x.data(), 1, x.size(), y.data(), nullptr));
    BOOST_CHECK(y == (std::vector<float>{1, 3, 5}));
}

namespace
{

/// Doubles the rate. It only notes its calls, so their samples need not exist.
struct call_counter final : dsp::operation {
    call_counter(const dsp::placement& at, bool has_state, std::vector<dsp::call>& noted)
        : operation(at, {dsp::one_port<float>(3), dsp::one_port<float>(6)}), calls(noted)
    {
        d_layout.has_state = has_state;
        if (has_state)
            hold_streams();
    }

    dsp::outcome process(const dsp::call& piece) override
    {
        calls.push_back(piece);
        return piece;
    }

    std::vector<dsp::call>& calls;
};

} // namespace

BOOST_AUTO_TEST_CASE(huge_arrays_are_cut_into_calls_that_kernels_can_count)
{
    for (const bool has_state : {false, true})
        for (const std::size_t streams : {1, 1009}) {
            std::vector<dsp::call> calls;
            const auto rows =
                dsp::make_batch({dsp::device::cpu(), false, streams}, [&](const auto& at) {
                    return std::make_unique<call_counter>(at, has_state, calls);
                });
            const std::size_t items = 5'000'000'011 / streams;
            char nothing = 0;
            dsp::array_runner runner(*rows);
            BOOST_TEST(runner.run(&nothing, 1, 3 * items, &nothing, nullptr) == 6 * items);
            std::size_t total = 0;
            for (const dsp::call& one : calls) {
                BOOST_TEST(6 * one.noutput_items < std::size_t{1} << 29);
                total += one.noutput_items * (has_state ? streams : 1);
            }
            BOOST_TEST(total == items * streams);
        }
}
