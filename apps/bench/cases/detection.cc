// SPDX-License-Identifier: GPL-3.0-or-later
// The blocks that thin a stream, and those that arrange its vectors for them.
#include "bench_case.h"

#include <gr-cudsp/argmax.h>
#include <gr-cudsp/burst_tagger.h>
#include <gr-cudsp/complex_to_mag_squared.h>
#include <gr-cudsp/float_to_short.h>
#include <gr-cudsp/max_blk.h>
#include <gr-cudsp/min_blk.h>
#include <gr-cudsp/multiply_matrix.h>
#include <gr-cudsp/pwr_squelch.h>
#include <gr-cudsp/simple_squelch_cc.h>
#include <gr-cudsp/streams_to_vector.h>
#include <gr-cudsp/tag_gate.h>
#include <gr-cudsp/threshold_ff.h>
#include <gr-cudsp/vector_map.h>
#include <gr-cudsp/vector_to_streams.h>

#include <gnuradio/analog/pwr_squelch_cc.h>
#include <gnuradio/analog/simple_squelch_cc.h>
#include <gnuradio/blocks/argmax.h>
#include <gnuradio/blocks/burst_tagger.h>
#include <gnuradio/blocks/complex_to_mag_squared.h>
#include <gnuradio/blocks/float_to_short.h>
#include <gnuradio/blocks/max_blk.h>
#include <gnuradio/blocks/min_blk.h>
#include <gnuradio/blocks/multiply_matrix.h>
#include <gnuradio/blocks/streams_to_vector.h>
#include <gnuradio/blocks/tag_gate.h>
#include <gnuradio/blocks/threshold_ff.h>
#include <gnuradio/blocks/vector_map.h>
#include <gnuradio/blocks/vector_to_streams.h>
#include <gnuradio/hier_block2.h>

namespace gr::cudsp::bench
{
namespace
{

/// Its rate counts the samples that are searched.
bench_case search_of(bench_case one, const char* function, int vlen)
{
    one.name += " " + std::to_string(vlen);
    one.counted_per_output = vlen;
    one.peer = std::string("[\"search\", \"") + function + "\", " + std::to_string(vlen) + "]";
    return one;
}

bench_case largest(int vlen)
{
    return search_of(twins<max_ff, blocks::max_ff>("max_ff", {}, vlen, 1), "amax", vlen);
}

bench_case index_of_largest(int vlen)
{
    return search_of(twins<argmax_fs, blocks::argmax_fs>(
                         "argmax_fs", {sample_type::f32, sample_type::s16, 1, 2}, vlen),
                     "argmax", vlen);
}

bench_case beamformer(int beams, int antennas)
{
    const std::vector<gr_complex> weights = random_complexes(std::size_t(beams) * antennas);
    std::vector<std::vector<gr_complex>> rows;
    for (auto row = weights.begin(); row != weights.end(); row += antennas)
        rows.emplace_back(row, row + antennas);
    const std::string shape = std::to_string(beams) + ", " + std::to_string(antennas);
    bench_case one = twins<multiply_matrix_cc, blocks::multiply_matrix_cc>(
        "multiply_matrix_cc " + shape, {sample_type::c32, sample_type::c32}, rows,
        gr::block::TPP_ALL_TO_ALL);
    one.flops_per_sample = 8.0 * beams * antennas;
    one.peer = "[\"matrix_product\", " + shape + "]";
    return one;
}

/// Element i of the output is element (i step + 1) mod vlen of the input.
bench_case permutation(const std::string& name, int vlen, int step)
{
    const auto mapping = [=](auto zero) {
        std::vector<std::vector<decltype(zero)>> pairs;
        for (decltype(zero) i = 0; i < decltype(zero)(vlen); i++)
            pairs.push_back({zero, (i * step + 1) % vlen});
        return std::vector(1, pairs);
    };
    bench_case one =
        alone<vector_map>(name, {sample_type::c32, sample_type::c32}, 8,
                          std::vector<std::int64_t>{vlen}, mapping(std::int64_t{}));
    one.make_stock = [=] {
        return blocks::vector_map::make(8, {std::size_t(vlen)}, mapping(std::size_t{}));
    };
    return one;
}

/// A power detector triggers the tagger, about once in 100,000 samples.
template <class Tagger, class Power, class Threshold, class ToShort, class... Device>
gr::basic_block_sptr burst_detector(const Device&... device)
{
    auto whole = gr::make_hier_block2("burst_detector", ports(1, 8), ports(1, 8));
    const gr::basic_block_sptr tagger = Tagger::make(8, device...),
                               power = Power::make(1, device...),
                               threshold = Threshold::make(0.1, 23, 0, device...),
                               trigger = ToShort::make(1, 1, device...);
    whole->connect(whole, 0, power, 0);
    whole->connect(power, 0, threshold, 0);
    whole->connect(threshold, 0, trigger, 0);
    whole->connect(whole, 0, tagger, 0);
    whole->connect(trigger, 0, tagger, 1);
    whole->connect(tagger, 0, whole, 0);
    return whole;
}

bench_case bursts()
{
    bench_case one;
    one.name = "burst_tagger after a power detector";
    one.input = one.output = sample_type::c32;
    one.make = burst_detector<burst_tagger, complex_to_mag_squared, threshold_ff,
                              float_to_short, std::string>;
    one.make_stock = [] {
        return burst_detector<blocks::burst_tagger, blocks::complex_to_mag_squared,
                              blocks::threshold_ff, blocks::float_to_short>();
    };
    return one;
}

/// The samples' power is 3 dB, so it is open once its mean has settled.
bench_case squelch_on_vectors(const std::string& name, int vlen, int ramp)
{
    bench_case one;
    one.name = name;
    one.input = one.output = sample_type::c32;
    one.flops_per_sample = 1;
    one.make = [=](const std::string& device) {
        return pwr_squelch_cc::make(-10, 0.05, ramp, false, device, vlen);
    };
    one.least_trial_items = std::size_t{40} * vlen;
    return one;
}

const family detection_cases([]() -> std::vector<bench_case> {
    constexpr auto c = sample_type::c32;
    return {largest(1024),
            twins<max_ff, blocks::max_ff>("max_ff of 2 inputs", {{}, {}, 2}, 1, 1),
            search_of(twins<min_ff, blocks::min_ff>("min_ff", {}, 1024, 1), "amin", 1024),
            index_of_largest(1024),
            beamformer(8, 8),
            permutation("vector_map 1024, shifted", 1024, 1),
            permutation("vector_map 1024, shuffled", 1024, 389),
            twins<streams_to_vector, blocks::streams_to_vector>("streams_to_vector 16", {c, c},
                                                                8, 16),
            twins<vector_to_streams, blocks::vector_to_streams>("vector_to_streams 16", {c, c},
                                                                8, 16),
            bursts(),
            twins<pwr_squelch_cc, analog::pwr_squelch_cc>("pwr_squelch_cc", {c, c}, 0, 1e-3,
                                                          100, false),
            twins<simple_squelch_cc, analog::simple_squelch_cc>("simple_squelch_cc", {c, c}, 0,
                                                                1e-3),
            squelch_on_vectors("pwr_squelch_cc on vectors of 16384", 16384, 0),
            twins<tag_gate, blocks::tag_gate>("tag_gate", {c, c}, 8, false)};
});

const family detection_sweep([] {
    const std::vector<int> ports{2, 3, 5, 8, 12, 17, 24, 64, 300};
    std::vector<bench_case> cases;
    add_series(cases, "max_ff", {2, 4, 7, 16, 31, 100, 257, 1000, 4099, 65536, 4000000},
               largest);
    for (const int ramp : {0, 10})
        add_series(cases, "pwr_squelch_cc, ramp " + std::to_string(ramp) + ", vlen",
                   {4, 64, 1000, 4096, 16384, 65536},
                   [=](int n) { return squelch_on_vectors("", n, ramp); });
    add_series(cases, "argmax_fs", {3, 64, 1001, 32768}, index_of_largest);
    add_series(cases, "multiply_matrix_cc, square", {2, 4, 16, 64},
               [](int n) { return beamformer(n, n); });
    add_series(cases, "multiply_matrix_cc, one beam", {4, 64},
               [](int n) { return beamformer(1, n); });
    add_series(cases, "vector_map, shuffled", {3, 64, 150, 1000, 65536},
               [](int n) { return permutation("", n, 389); });
    for (const auto& [name, item] : {std::pair{"floats", sample_type::f32}, //
                                     {"complex", sample_type::c32}}) {
        const port_layout layout{item, item};
        const int bytes = item == sample_type::f32 ? 4 : 8;
        add_series(cases, std::string("streams_to_vector of ") + name, ports, [&](int n) {
            return twins<streams_to_vector, blocks::streams_to_vector>("", layout, bytes, n);
        });
        add_series(cases, std::string("vector_to_streams of ") + name, ports, [&](int n) {
            return twins<vector_to_streams, blocks::vector_to_streams>("", layout, bytes, n);
        });
    }
    return cases;
});

} // namespace
} // namespace gr::cudsp::bench
