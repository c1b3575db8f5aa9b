// SPDX-License-Identifier: GPL-3.0-or-later
#include "bench_case.h"

#include <gr-cudsp/fading_channel.h>
#include <gr-cudsp/fading_model.h>

#include <gnuradio/channels/fading_model.h>
#include <gnuradio/channels/selective_fading_model.h>

namespace gr::cudsp::bench
{
namespace
{

constexpr double noise_power = 0.01;
constexpr double nr_rate = 122.88e6;

/// Output 0 at some samples against the convolution with the impulse responses. What is left
/// should be the noise, so that power is the reference for the rest.
double unexplained(const trial& run, std::size_t links)
{
    const auto& block = dynamic_cast<const fading_channel&>(*run.block);
    std::vector<std::int64_t> samples;
    const std::size_t size = run.outputs[0].size();
    for (std::size_t n = std::max<std::size_t>(size, 33000) - 32000; n < size; n += 97)
        samples.push_back(std::int64_t(n));

    signal expected(samples.size());
    for (std::size_t link = 0, input = 0; link < links; input += block.link(link++).num_tx()) {
        for (std::size_t i = 0; i < samples.size(); i++) {
            const auto h = block.impulse_response({samples[i]}, std::int64_t(link));
            for (std::size_t t = 0; t < h.num_tx; t++)
                for (std::size_t l = 0; l < h.length && l <= std::size_t(samples[i]); l++)
                    expected[i] += std::complex<double>(h.values[t * h.num_rx * h.length + l]) *
                                   run.inputs[input + t][samples[i] - l];
        }
    }
    const channel_options options = block.options();
    double residue = 0;
    for (std::size_t i = 0; i < samples.size(); i++)
        residue += std::norm(run.outputs[0][samples[i]] / options.output_scale -
                             options.input_scale * expected[i]);
    return std::abs(residue / samples.size() / noise_power - 1);
}

/// \param flops_per_tx for one transmit antenna's share of all outputs
bench_case channel_case(const std::string& name, const std::vector<channel_link>& links,
                        double sample_rate, sample_type type, double flops_per_tx)
{
    channel_options options{noise_power};
    if (type == sample_type::sc16) {
        options.input_type = options.output_type = "sc16";
        options.input_scale = 1e-3;
        options.output_scale = 300;
    }
    bench_case one;
    one.name = "fading_channel " + name + (type == sample_type::sc16 ? " int16" : "");
    one.input = one.output = type;
    one.flops_per_sample = flops_per_tx * links[0].num_tx() * links.size();
    one.make = [=](const std::string& device) {
        return fading_channel::make(links, sample_rate, options, device);
    };
    one.error = [count = links.size()](const trial& run) { return unexplained(run, count); };
    one.tolerance = 0.25; // four standard deviations of a power measured on 300 samples
    return one;
}

bench_case tdl_case(const std::string& profile, int links, int tx, int rx, double sample_rate,
                    sample_type type = sample_type::c32)
{
    tdl_options options;
    options.num_tx = tx;
    options.num_rx = rx;
    options.doppler_hz = 100;
    // For each of 12 paths: an 18-tap real filter, then a gain to interpolate and apply.
    const double flops = 12 * (18 * 4 + rx * 12);
    return channel_case((links > 1 ? std::to_string(links) + " links of " : "") +
                            std::to_string(tx) + "x" + std::to_string(rx) + " " + profile,
                        std::vector(links, tdl_link(profile, options)), sample_rate, type,
                        flops);
}

/// Rows of cross-polarised pairs, with 100 Hz of Doppler.
bench_case cdl_case(int tx, int rx, sample_type type = sample_type::c32)
{
    const auto array = [](int antennas) {
        const int rows = std::max(1, antennas / 16);
        return antenna_array({rows, antennas / rows / 2, {45, -45}});
    };
    cdl_options options{{array(tx), array(rx)}};
    options.rx_velocity[0] = 100.0 * 299792458 / 3.5e9;
    return channel_case(std::to_string(tx) + "x" + std::to_string(rx) + " CDL-C",
                        {cdl_link("CDL-C", 300e-9, 3.5e9, options)}, nr_rate, type,
                        24 * (18 * 4 + rx * 12));
}

/// Seven seconds at 10 m/s and 3.5 GHz past 15 mirror images, each hidden a fifth of the time.
bench_case drive_case(int snapshots)
{
    constexpr int images = 15;
    constexpr double speed = 10, speed_of_light = 299792458;
    path_record record{{}, {}, {}};
    record.carrier_hz = 3.5e9;
    record.num_tx = record.num_rx = 4;
    const std::vector<gr_complex> sizes = random_complexes(images * 16);
    for (int s = 0; s < snapshots; s++) {
        const double time = record.times.emplace_back(7.0 * s / (snapshots - 1));
        for (int p = 0; p < images; p++) {
            const double along = speed * time - 5 * p, metres = std::hypot(along, 20 + 5 * p);
            const double cycles = record.carrier_hz * metres / speed_of_light;
            record.delays.push_back(int(time + p) % 5 ? metres / speed_of_light : NAN);
            record.dopplers_hz.push_back(-cycles * speed * along / metres / metres);
            for (int pair = 0; pair < 16; pair++)
                record.gains.push_back(sizes[16 * p + pair] *
                                       gr_complex(std::polar(0.2, -2 * M_PI * cycles)));
        }
    }
    replay_options options;
    options.period = 7.05;
    return channel_case("4x4 drive of " + std::to_string(snapshots) + " snapshots",
                        {replay_link(record, options)}, nr_rate, sample_type::c32,
                        12 * (18 * 4 + 4 * 12));
}

bench_case pass_case(int antennas, double sample_rate)
{
    tdl_options options;
    options.num_tx = options.num_rx = antennas;
    options.gain_db = 164;
    options.doppler_hz = 100;
    options.delay_spread = 100e-9;
    const std::string side = std::to_string(antennas);
    const link_motion motion = leo_pass(600e3, 2e9);
    bench_case one =
        channel_case(side + "x" + side + " NTN-TDL-C pass",
                     {moving_link(tdl_link("NTN-TDL-C", options), motion)}, sample_rate,
                     sample_type::c32, 2 * (18 * 4 + 6 + antennas * 12));
    one.least_trial_items = std::size_t(motion.delays[0] * sample_rate) + 33000;
    return one;
}

/// The reference is fading_channel's impulse response for the same paths and seed.
template <class Ours, class Stock, class... More>
bench_case model_case(const std::string& name, const std::vector<double>& delays,
                      const More&... more)
{
    constexpr float doppler = 1e-5f;
    bench_case one;
    one.name = name;
    one.input = one.output = sample_type::c32;
    one.make = [=](const std::string& device) {
        return Ours::make(8, doppler, false, 0, 0, more..., device);
    };
    one.make_stock = [=] { return Stock::make(8, doppler, false, 0, 0, more...); };
    one.error = [=](const trial& run) {
        custom_options options;
        options.seed = 0;
        options.doppler_hz = doppler;
        options.gain_db = 10 * std::log10(delays.size());
        const dsp::channel same(
            {custom_link(delays, std::vector<double>(delays.size()), options)}, 1);
        const std::size_t early = std::is_same_v<Ours, fading_model> ? same.latency() : 0;
        double worst = 0;
        for (std::size_t n = 1000; n + early < run.outputs[0].size(); n += 97) {
            const auto h = same.impulse_response({std::int64_t(n)});
            std::complex<double> left = run.outputs[0][n];
            for (std::size_t l = 0; l < h.length; l++)
                left -= std::complex<double>(h.values[l]) * run.inputs[0][n + early - l];
            worst = std::max(worst, std::abs(left));
        }
        return worst;
    };
    one.tolerance = 1e-5;
    return one;
}

gr::basic_block_sptr stock_tdlc300()
{
    std::vector<float> delays{0, 65, 70, 190, 195, 200, 240, 325, 520, 1045, 1510, 2595};
    std::vector<float> amplitudes{-6.9, 0,    -7.7, -2.5, -2.4,  -9.9,
                                  -8,   -6.6, -7.1, -13,  -14.2, -16};
    for (std::size_t p = 0; p < delays.size(); p++) {
        delays[p] *= 1e-9 * nr_rate;
        amplitudes[p] = std::pow(10.0f, amplitudes[p] / 20);
    }
    const int taps = int(delays.back()) + 2; // the fewest that hold the last path
    return gr::channels::selective_fading_model::make(8, 100 / nr_rate, false, 0, 0, delays,
                                                      amplitudes, taps);
}

const family fading_channel_cases([]() -> std::vector<bench_case> {
    bench_case single = tdl_case("TDLC300", 1, 1, 1, nr_rate);
    single.make_stock = stock_tdlc300;
    std::vector<gr_complex> taps = random_complexes(4 * 4 * 32);
    for (gr_complex& tap : taps)
        tap /= 16;
    bench_case fixed = channel_case("4x4 32 fixed taps", {fixed_link(taps, {4, 4})}, nr_rate,
                                    sample_type::sc16, 4 * 32 * 8);
    fixed.peer = R"(["mimo_filter", 4, 32])";
    return {single,
            tdl_case("TDLA30", 1, 2, 2, 7.68e6),
            tdl_case("TDLC300", 1, 4, 4, nr_rate),
            tdl_case("TDLC300", 1, 8, 8, nr_rate),
            tdl_case("TDLC300", 16, 2, 4, nr_rate, sample_type::sc16),
            tdl_case("TDLC300", 1, 64, 4, nr_rate, sample_type::sc16),
            tdl_case("TDLC300", 1, 64, 4, nr_rate),
            cdl_case(4, 4),
            cdl_case(64, 4),
            cdl_case(4, 64),
            cdl_case(64, 4, sample_type::sc16),
            drive_case(141),
            drive_case(1401),
            pass_case(1, 7.68e6),
            pass_case(2, nr_rate),
            fixed,
            model_case<fading_model, gr::channels::fading_model>("fading_model", {0}),
            model_case<selective_fading_model, gr::channels::selective_fading_model>(
                "selective_fading_model, 3 paths", {0, 0.25, 1.5},
                std::vector<float>{0, 0.25, 1.5}, std::vector<float>(3, 1), 8)};
});

} // namespace
} // namespace gr::cudsp::bench
