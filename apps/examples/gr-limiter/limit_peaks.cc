// SPDX-License-Identifier: GPL-3.0-or-later
// Clips a rising tone, and prints its peak in each 1000 samples.
#include "limiter.h"

#include <gr-cudsp/vector_source.h>

#include <gnuradio/blocks/vector_sink.h>
#include <gnuradio/top_block.h>

#include <iostream>

int main()
try {
    std::vector<gr_complex> tone(5000);
    for (std::size_t n = 0; n < tone.size(); n++)
        tone[n] = std::polar(float(n + 1) / 1000, float(n));

    const auto clipper = gr::limiter::make_clipper(3.5);
    const auto meter = gr::limiter::make_peak_meter(1000);
    const auto peaks = gr::blocks::vector_sink_f::make();
    const auto top = gr::make_top_block("limit_peaks");
    top->connect(gr::cudsp::vector_source_c::make(tone), 0, clipper, 0);
    top->connect(clipper, 0, meter, 0);
    top->connect(meter, 0, peaks, 0);
    top->run();

    std::cout << "peaks on " << meter->device() << ":";
    for (const float peak : peaks->data())
        std::cout << ' ' << peak;
    std::cout << '\n';
    return !meter->error().empty();
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
