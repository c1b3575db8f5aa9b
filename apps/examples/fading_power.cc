// SPDX-License-Identifier: GPL-3.0-or-later
// Upsamples QPSK, sends it through a fading channel and prints its mean power and its deepest
// fade. On a GPU, the samples stay there from the upsampler to the last filter.
#include <gr-cudsp/complex_to_mag_squared.h>
#include <gr-cudsp/fading_channel.h>
#include <gr-cudsp/fir_filter.h>
#include <gr-cudsp/interp_fir_filter.h>
#include <gr-cudsp/moving_average.h>

#include <gnuradio/blocks/vector_sink.h>
#include <gnuradio/blocks/vector_source.h>
#include <gnuradio/filter/firdes.h>
#include <gnuradio/top_block.h>

#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>

namespace
{

std::vector<gr_complex> random_qpsk(std::size_t count)
{
    std::mt19937 generator;
    std::vector<gr_complex> symbols(count);
    for (gr_complex& symbol : symbols)
        symbol = std::polar(1.0F, float(M_PI / 4 + M_PI / 2 * (generator() % 4)));
    return symbols;
}

void run()
{
    namespace cudsp = gr::cudsp;
    constexpr double sample_rate = 7.68e6;
    constexpr int interpolation = 16, window = 1024;

    const auto upsampler = cudsp::interp_fir_filter_ccf::make(
        interpolation,
        gr::filter::firdes::root_raised_cosine(interpolation, interpolation, 1, 0.35, 1023));
    cudsp::channel_options options;
    options.noise_power = 0.01;
    const auto channel =
        cudsp::fading_channel::make({cudsp::tdl_link("TDLC300-600")}, sample_rate, options);
    const auto sink = gr::blocks::vector_sink_f::make();
    const std::vector<gr::basic_block_sptr> chain{
        gr::blocks::vector_source_c::make(random_qpsk(1 << 18)),
        upsampler,
        channel,
        cudsp::complex_to_mag_squared::make(),
        cudsp::moving_average_ff::make(window, 1.0F / window),
        cudsp::fir_filter_fff::make(window, {1.0F}),
        sink};

    const auto top = gr::make_top_block("fading_power");
    for (std::size_t i = 1; i < chain.size(); i++)
        top->connect(chain[i - 1], 0, chain[i], 0);
    top->run();
    for (const auto& block : chain)
        if (const auto ours = std::dynamic_pointer_cast<cudsp::device_block>(block))
            if (!ours->error().empty())
                throw std::runtime_error(ours->error());

    std::vector<float> power = sink->data();
    power.erase(power.begin(), power.begin() + 2); // the filters are still filling
    const double mean = std::accumulate(power.begin(), power.end(), 0.0) / power.size();
    std::printf("on %s: mean power %.2f dB, deepest fade %.2f dB\n", channel->device().c_str(),
                10 * std::log10(mean),
                10 * std::log10(*std::min_element(power.begin(), power.end())));
}

} // namespace

int main()
{
    try {
        run();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
