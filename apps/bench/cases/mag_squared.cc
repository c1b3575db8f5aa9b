// SPDX-License-Identifier: GPL-3.0-or-later
#include "bench_case.h"

#include <gr-cudsp/complex_to_mag_squared.h>

#include <gnuradio/blocks/complex_to_mag_squared.h>

namespace gr::cudsp::bench
{
namespace
{

const family listed([]() -> std::vector<bench_case> {
    bench_case one;
    one.name = "complex_to_mag_squared";
    one.input = sample_type::c32;
    one.flops_per_sample = 3;
    one.make = [](const std::string& device) {
        return complex_to_mag_squared::make(1, device);
    };
    one.make_stock = [] { return gr::blocks::complex_to_mag_squared::make(); };
    one.peer = R"(["mag_squared"])";
    return {one};
});

} // namespace
} // namespace gr::cudsp::bench
