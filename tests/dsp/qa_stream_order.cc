// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/convolve_2d.h>
#include <gr-cudsp/dsp/grid_restrict.h>
#include <gr-cudsp/dsp/halfband_decimator.h>
#include <gr-cudsp/dsp/moving_average.h>
#include <gr-cudsp/dsp/polyphase_filter.h>
#include <gr-cudsp/dsp/resize_2d.h>
#include <gr-cudsp/dsp/transpose.h>

#include "dsp/filter/fractional/fractional_filter.h"
#include "support/support.h"

#include <functional>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

constexpr std::size_t room = 100'000; ///< floats, for the input or the output of one call

/// Makes calls on a stream that lags behind the host, and never waits between them. Each input
/// arrives through that stream and is spoilt after the call, so work that runs early or late
/// reads NaN.
class lagging_stream
{
public:
    explicit lagging_stream(const dsp::device& where) : where(where) {}

    /// `enqueue` gets an input and an output.
    void call(const std::function<void(const float*, float*)>& enqueue)
    {
        BOOST_REQUIRE(d_calls < most_calls);
        for (int repeat = 0; repeat < 100; repeat++)
            d_runtime.zero(d_ballast.data(), d_ballast.size(), handle());
        d_runtime.copy(d_input.data(), d_samples.data() + d_calls, room * sizeof(float),
                       handle());
        enqueue(d_input.data(), d_outputs.data() + d_calls++ * room);
        d_runtime.copy(d_input.data(), d_poison.data(), room * sizeof(float), handle());
    }

    dsp::stream_handle handle() const { return d_stream.get(); }
    std::vector<float> outputs() const { return d_outputs.to_host(handle()); }

    const dsp::device where;

private:
    static constexpr std::size_t most_calls = 4;

    dsp::runtime& d_runtime = dsp::runtime_of(where);
    std::shared_ptr<CUstream_st> d_stream = d_runtime.make_stream();
    dsp::array<char> d_ballast{where, std::size_t(where.is_gpu() ? 64 << 20 : 64)};
    dsp::array<float> d_samples{where, random_samples<float>(room + most_calls, 1)};
    dsp::array<float> d_poison = poisoned<float>(where, room);
    dsp::array<float> d_input = poisoned<float>(where, room);
    dsp::array<float> d_outputs{where, most_calls* room};
    std::size_t d_calls = 0;
};

/// The CPU, which does each call at once, is the judge of `script`.
void check(const std::function<std::vector<float>(lagging_stream&)>& script)
{
    lagging_stream gpu{dsp::device()}, cpu{dsp::device::cpu()};
    const std::vector<float> expected = script(cpu);
    BOOST_TEST(std::count_if(expected.begin(), expected.end(), [](float y) { return y != 0; }) >
               1000);
    BOOST_TEST(relative_error(script(gpu), expected) < 1e-5);
}

/// Calls `run` once at the start and once after each change.
template <class Run, class... Changes>
std::vector<float> run_between(lagging_stream& on, Run run, Changes... changes)
{
    on.call(run);
    ((changes(), on.call(run)), ...);
    return on.outputs();
}

std::vector<float> run_frames(lagging_stream& on, dsp::frame_operation<float>&& operation)
{
    return run_between(
        on, [&](const float* x, float* y) { operation.process(x, y, 2, on.handle()); });
}

dsp::kernel_2d random_kernel(int rows, int columns)
{
    dsp::kernel_2d kernel;
    for (int row = 0; row < rows; row++)
        kernel.push_back(random_samples<float>(columns, rows + row));
    return kernel;
}

} // namespace

BOOST_AUTO_TEST_CASE(polyphase_filters, *needs_gpu())
{
    for (const auto& rates : {std::pair{1, 1}, {1, 5}, {4, 1}, {3, 2}})
        check([&](lagging_stream& on) {
            dsp::polyphase_filter<float, float> filter(on.where, rates.first, rates.second,
                                                       random_samples<float>(61, 2));
            return run_between(
                on,
                [&](const float* x, float* y) { filter.process(x, 20'011, y, on.handle()); },
                [&] { filter.set_taps(random_samples<float>(61, 3), on.handle()); },
                [&] { filter.set_taps(random_samples<float>(307, 4), on.handle()); },
                [&] { filter.reset(0, on.handle()); });
        });
}

BOOST_AUTO_TEST_CASE(moving_averages, *needs_gpu())
{
    for (const int vlen : {1, 7})
        check([&](lagging_stream& on) {
            dsp::moving_average<float> average(on.where, 101, 1, vlen);
            return run_between(
                on,
                [&](const float* x, float* y) {
                    average.process(x, y, room / vlen, on.handle());
                },
                [&] { average.set_length(10'007, on.handle()); }, [&] { average.set_scale(2); },
                [&] { average.reset(on.handle()); });
        });
}

BOOST_AUTO_TEST_CASE(halfband_stages, *needs_gpu())
{
    check([](lagging_stream& on) {
        dsp::halfband_decimator<float> decimator(on.where, 8, 3);
        return run_between(
            on,
            [&](const float* x, float* y) { decimator.process(x, y, room / 8, on.handle()); },
            [] {}, [&] { decimator.reset(on.handle()); });
    });
}

BOOST_AUTO_TEST_CASE(a_fractional_filter, *needs_gpu())
{
    check([](lagging_stream& on) {
        dsp::fractional_filter<dsp::cf32, float> resampler(on.where, dsp::short_interpolator());
        const dsp::fine_time first = resampler.time = dsp::first_interpolator_time(0);
        resampler.step = dsp::step_of_ratio(1.001);
        const auto run = [&](const float* x, float* y) {
            resampler.process(reinterpret_cast<const dsp::cf32*>(x),
                              resampler.inputs_for(20'011), reinterpret_cast<dsp::cf32*>(y),
                              20'011, on.handle());
        };
        return run_between(
            on, run, [&] { resampler.step = dsp::step_of_ratio(0.999); },
            [&] { resampler.reset(first, on.handle()); });
    });
}

BOOST_AUTO_TEST_CASE(convolutions, *needs_gpu())
{
    for (const int width : {7, 251})
        check([&](lagging_stream& on) {
            dsp::convolve_2d convolution(on.where, width, 127, random_kernel(9, 11));
            const auto change_to = [&](int rows, int columns) {
                return [&, rows, columns] {
                    convolution.set_kernel(random_kernel(rows, columns), on.handle());
                };
            };
            return run_between(
                on,
                [&](const float* x, float* y) { convolution.process(x, y, 2, on.handle()); },
                change_to(11, 9), change_to(3, 3), change_to(1, 5));
        });
}

BOOST_AUTO_TEST_CASE(frames_without_settings, *needs_gpu())
{
    check([](auto& on) { return run_frames(on, dsp::box_filter_2d(on.where, 251, 127, 19)); });
    check(
        [](auto& on) { return run_frames(on, dsp::resize_2d(on.where, 251, 127, 101, 211)); });
    check([](auto& on) { return run_frames(on, dsp::transpose<float>(on.where, 251, 127)); });
    check([](auto& on) {
        return run_frames(on, dsp::grid_restrict<float>(on.where, {31, 37, 41}));
    });
}
