// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/box_filter_2d.h>
#include <gr-cudsp/dsp/channel.h>
#include <gr-cudsp/dsp/circular_moving_average.h>
#include <gr-cudsp/dsp/convolve_2d.h>
#include <gr-cudsp/dsp/grid_restrict.h>
#include <gr-cudsp/dsp/resize_2d.h>
#include <gr-cudsp/dsp/transpose.h>

#include "core/interruption.h"
#include "support/frame_support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

const dsp::device host = dsp::device::cpu();

struct interrupted {
};

template <class Call>
void interrupt(Call call)
{
    const dsp::interruption_scope scope([] { throw interrupted(); });
    BOOST_CHECK_THROW(call(), interrupted);
}

void check_one_frame(dsp::frame_operation<float>&& operation)
{
    const auto pattern = random_samples<float>(1009, 1);
    std::vector<float> x(operation.input_frame().samples());
    for (std::size_t i = 0; i < x.size(); i++)
        x[i] = pattern[i % 1009];
    const auto expected = run_frames(operation, x);
    interrupt([&] { run_frames(operation, std::vector<float>(x.size(), NAN)); });
    BOOST_CHECK(run_frames(operation, x) == expected);
}

void check_one_call(const dsp::channel_link& link)
{
    dsp::channel_options options;
    options.seed = 0;
    options.linewidth_hz = 1e3;
    dsp::channel disturbed({link}, 1e6, options, host), fresh({link}, 1e6, options, host);
    disturbed.set_threads(1); // a share of these calls would be too short to interrupt
    const auto x = random_samples<cfloat>(1009, 1);
    const auto run = [&](dsp::channel& channel, std::size_t count) {
        std::vector<cfloat> y(count * link.num_rx());
        const std::vector<const void*> inputs(link.num_tx(), x.data());
        std::vector<void*> outputs(link.num_rx());
        for (std::size_t port = 0; port < outputs.size(); port++)
            outputs[port] = &y[port * count];
        channel.process(inputs.data(), outputs.data(), count);
        return y;
    };
    BOOST_CHECK(run(disturbed, 3) == run(fresh, 3));
    interrupt([&] { run(disturbed, x.size()); });
    BOOST_TEST(relative_error(run(disturbed, 5), run(fresh, 5)) < 1e-6);
}

} // namespace

BOOST_AUTO_TEST_CASE(every_frame_operation_can_be_left_inside_a_frame_and_used_again)
{
    constexpr int tall = 100'003;
    check_one_frame(dsp::convolve_2d(host, 101, 101, {63, std::vector<float>(63, 1)}, "clamp"));
    check_one_frame(dsp::box_filter_2d(host, 3, 13 * tall, 9, "clamp"));
    check_one_frame(dsp::resize_2d(host, 3, 5, 2, tall));
    check_one_frame(dsp::grid_restrict<float>(host, {20 * tall, 2}, {8, "wrap", {}}));
    check_one_frame(dsp::transpose<float>(host, 101, 2 * tall));
    check_one_frame(dsp::transpose<float>(host, 7, 20 * tall));
    check_one_frame(dsp::transpose<float>(host, 3, 60 * tall));
    check_one_frame(dsp::circular_moving_average<float>(host, 1 << 24, 9));
}

BOOST_AUTO_TEST_CASE(an_interrupted_channel_goes_on_from_where_it_was)
{
    check_one_call(dsp::fixed_link(random_samples<cfloat>(20'011, 2)));
    dsp::tdl_options options;
    options.num_tx = options.num_rx = 16;
    options.doppler_hz = 50;
    check_one_call(dsp::tdl_link("TDLC300", options));
}
