// SPDX-License-Identifier: GPL-3.0-or-later
#include "bench_case.h"

#include <gr-cudsp/channel_model.h>
#include <gr-cudsp/noise_source.h>

#include <gnuradio/analog/noise_source.h>
#include <gnuradio/channels/channel_model.h>

namespace gr::cudsp::bench
{
namespace
{

/// How far the second and fourth moments are from a unit Gaussian's.
double from_gaussian(const trial& run)
{
    double second = 0, fourth = 0;
    for (const auto sample : run.outputs[0]) {
        second += std::norm(sample) / run.outputs[0].size();
        fourth += std::pow(std::norm(sample), 2) / run.outputs[0].size();
    }
    return std::max(std::abs(second - 1), std::abs(fourth / 2 - 1));
}

const family noise_and_fading_cases([]() -> std::vector<bench_case> {
    bench_case noise;
    noise.name = "noise_source_c Gaussian";
    noise.output = sample_type::c32;
    noise.make = [](const std::string& device) {
        return noise_source_c::make(analog::GR_GAUSSIAN, 1, 0, device);
    };
    noise.make_stock = [] { return analog::noise_source_c::make(analog::GR_GAUSSIAN, 1); };
    noise.error = from_gaussian;
    noise.tolerance = 0.025; // four standard deviations for a trial's length
    noise.peer = R"(["gaussian_noise"])";

    // The noise is too weak to show in the comparison with stock, but costs what any would.
    bench_case model;
    const std::vector<gr_complex> taps = random_complexes(16);
    model.name = "channel_model 16 taps, offset, noise";
    model.input = model.output = sample_type::c32;
    model.flops_per_sample = 16 * 8;
    model.make = [=](const std::string& device) {
        return channel_model::make(1e-6, 1.0 / 64, 1, taps, 0, false, device);
    };
    model.make_stock = [=] { return channels::channel_model::make(1e-6, 1.0 / 64, 1, taps); };
    model.tolerance = 1e-3; // stock's oscillator drifts
    return {noise, model};
});

} // namespace
} // namespace gr::cudsp::bench
