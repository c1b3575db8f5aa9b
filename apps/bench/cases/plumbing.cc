// SPDX-License-Identifier: GPL-3.0-or-later
// The blocks that move or convert items, on complex samples where they take any.
#include "bench_case.h"
#include "samples.h"

#include <gr-cudsp/add_const_v.h>
#include <gr-cudsp/chunks_to_symbols.h>
#include <gr-cudsp/copy.h>
#include <gr-cudsp/deinterleave.h>
#include <gr-cudsp/delay.h>
#include <gr-cudsp/display_tap.h>
#include <gr-cudsp/head.h>
#include <gr-cudsp/integrate.h>
#include <gr-cudsp/interleave.h>
#include <gr-cudsp/keep_m_in_n.h>
#include <gr-cudsp/keep_one_in_n.h>
#include <gr-cudsp/multiply_const_v.h>
#include <gr-cudsp/null_sink.h>
#include <gr-cudsp/null_source.h>
#include <gr-cudsp/repeat.h>
#include <gr-cudsp/selector.h>
#include <gr-cudsp/skiphead.h>
#include <gr-cudsp/stream_to_streams.h>
#include <gr-cudsp/stream_to_tagged_stream.h>
#include <gr-cudsp/stream_to_vector.h>
#include <gr-cudsp/vector_source.h>
#include <gr-cudsp/vector_to_stream.h>

#include <gnuradio/blocks/add_const_v.h>
#include <gnuradio/blocks/copy.h>
#include <gnuradio/blocks/deinterleave.h>
#include <gnuradio/blocks/delay.h>
#include <gnuradio/blocks/head.h>
#include <gnuradio/blocks/integrate.h>
#include <gnuradio/blocks/interleave.h>
#include <gnuradio/blocks/keep_m_in_n.h>
#include <gnuradio/blocks/keep_one_in_n.h>
#include <gnuradio/blocks/multiply_const_v.h>
#include <gnuradio/blocks/null_sink.h>
#include <gnuradio/blocks/null_source.h>
#include <gnuradio/blocks/repeat.h>
#include <gnuradio/blocks/selector.h>
#include <gnuradio/blocks/skiphead.h>
#include <gnuradio/blocks/stream_to_streams.h>
#include <gnuradio/blocks/stream_to_tagged_stream.h>
#include <gnuradio/blocks/stream_to_vector.h>
#include <gnuradio/blocks/vector_source.h>
#include <gnuradio/blocks/vector_to_stream.h>
#include <gnuradio/digital/chunks_to_symbols.h>
#include <gnuradio/hier_block2.h>

namespace gr::cudsp::bench
{
namespace
{

/// Bare calls come with no topology, from which these blocks learn their rate.
bench_case with_rate(bench_case one, std::uint64_t up, std::uint64_t down)
{
    one.make = [=, make = one.make](const std::string& device) {
        auto block = std::static_pointer_cast<gr::block>(make(device));
        block->set_relative_rate(up, down);
        block->set_output_multiple(int(up));
        return block;
    };
    return one;
}

bench_case zeros()
{
    bench_case one =
        twins<null_source, blocks::null_source>("null_source", {{}, sample_type::c32}, 8);
    one.error = [](const trial& run) {
        const signal& y = run.outputs[0];
        return double(y.size() - std::count(y.begin(), y.end(), 0.0));
    };
    return one;
}

/// A sink has no output to time, so it stands beside a copy.
bench_case sink_beside(const bench_case& copier)
{
    const auto beside = [](const gr::basic_block_sptr& through,
                           const gr::basic_block_sptr& sink) {
        auto both = gr::make_hier_block2("both", ports(1, 8), ports(1, 8));
        both->connect(both, 0, sink, 0);
        both->connect(both, 0, through, 0);
        both->connect(through, 0, both, 0);
        return both;
    };
    bench_case one = copier;
    one.name = "null_sink beside a copy";
    one.make = [=](const std::string& device) {
        return beside(copier.make(device), null_sink::make(8, device));
    };
    one.make_stock = [=] { return beside(copier.make_stock(), blocks::null_sink::make(8)); };
    return one;
}

const family plumbing_cases([]() -> std::vector<bench_case> {
    constexpr auto c = sample_type::c32, f = sample_type::f32, b = sample_type::s8;
    const bench_case copier = twins<copy, blocks::copy>("copy", {c, c}, 8);
    const std::vector<gr_complex> k = random_complexes(1024);
    return {
        copier,
        sink_beside(copier),
        zeros(),
        twins<head, blocks::head>("head", {c, c, 1, 1}, 8, INT64_MAX),
        twins<skiphead, blocks::skiphead>("skiphead", {c, c}, 8, 100),
        twins<delay, blocks::delay>("delay", {c, c}, 8, 100),
        twins<selector, blocks::selector>("selector", {c, c}, 8, 0, 0),
        twins<stream_to_vector, blocks::stream_to_vector>("stream_to_vector 1024", {c, c}, 8,
                                                          1024),
        twins<vector_to_stream, blocks::vector_to_stream>("vector_to_stream 1024", {c, c}, 8,
                                                          1024),
        twins<stream_to_tagged_stream, blocks::stream_to_tagged_stream>(
            "stream_to_tagged_stream 65536", {c, c}, 8, 1, 65536, std::string("length")),
        twins<vector_source_c, blocks::vector_source_c>("vector_source_c", {c, c}, k, true, 1,
                                                        std::vector<tag_t>()),
        twins<repeat, blocks::repeat>("repeat 4", {c, c}, 8, 4),
        twins<keep_one_in_n, blocks::keep_one_in_n>("keep_one_in_n 2", {c, c}, 8, 2),
        twins<keep_m_in_n, blocks::keep_m_in_n>("keep_m_in_n 64 of 80", {c, c}, 8, 64, 80, 16),
        with_rate(alone<display_tap>("display_tap 1024 of 16384", {c, c}, 8, 1024, 163840.0,
                                     0.1, false),
                  1024, 16384),
        with_rate(twins<interleave, blocks::interleave>("interleave 2", {c, c, 2}, 8, 1), 2, 1),
        with_rate(
            twins<deinterleave, blocks::deinterleave>("deinterleave 2", {c, c, 1, 2}, 8, 1), 1,
            2),
        twins<stream_to_streams, blocks::stream_to_streams>("stream_to_streams 4", {c, c}, 8,
                                                            4),
        twins<add_const_vcc, blocks::add_const_vcc>("add_const_vcc 1024", {c, c}, k),
        twins<multiply_const_vcc, blocks::multiply_const_vcc>("multiply_const_vcc 1024", {c, c},
                                                              k),
        twins<integrate_cc, blocks::integrate_cc>("integrate_cc 10", {c, c}, 10, 1),
        twins<integrate_ff, blocks::integrate_ff>("integrate_ff 4", {f, f}, 4, 1),
        twins<integrate_ff, blocks::integrate_ff>("integrate_ff 100", {f, f}, 100, 1),
        twins<integrate_ff, blocks::integrate_ff>("integrate_ff 100 vectors of 1024", {f, f},
                                                  100, 1024),
        twins<chunks_to_symbols_bc, digital::chunks_to_symbols_bc>("chunks_to_symbols_bc",
                                                                   {b, c}, k, 1)};
});

const family plumbing_sweep([] {
    constexpr auto c = sample_type::c32, f = sample_type::f32;
    const std::vector<int> sizes{2, 3, 5, 8, 17, 64, 1000}, port_counts{2, 3, 4, 7, 16};
    std::vector<bench_case> cases;
    for (const auto& [name, item] :
         {std::pair{"bytes", sample_type::s8}, {"shorts", sample_type::s16}, {"complex", c}}) {
        const sample_type type = item;
        const int bytes = int(sample_bytes(type));
        const std::string of = std::string(" of ") + name;
        add_series(cases, "repeat" + of, sizes, [&](int n) {
            return twins<repeat, blocks::repeat>("", {type, type}, bytes, n);
        });
        add_series(cases, "keep_one_in_n" + of, sizes, [&](int n) {
            return twins<keep_one_in_n, blocks::keep_one_in_n>("", {type, type}, bytes, n);
        });
        add_series(cases, "keep_m_in_n, all but one" + of, sizes, [&](int n) {
            return twins<keep_m_in_n, blocks::keep_m_in_n>("", {type, type}, bytes, n - 1, n,
                                                           1);
        });
        add_series(cases, "interleave" + of, port_counts, [&](int n) {
            return with_rate(
                twins<interleave, blocks::interleave>("", {type, type, n}, bytes, 1), n, 1);
        });
        add_series(cases, "stream_to_streams" + of, port_counts, [&](int n) {
            return twins<stream_to_streams, blocks::stream_to_streams>("", {type, type}, bytes,
                                                                       n);
        });
    }
    add_series(cases, "integrate_ff", sizes, [](int n) {
        return twins<integrate_ff, blocks::integrate_ff>("", {f, f}, n, 1);
    });
    add_series(cases, "integrate_ff of 8, vlen", sizes, [](int n) {
        return twins<integrate_ff, blocks::integrate_ff>("", {f, f}, 8, n);
    });
    add_series(cases, "multiply_const_vcc", sizes, [](int n) {
        return twins<multiply_const_vcc, blocks::multiply_const_vcc>("", {c, c},
                                                                     random_complexes(n));
    });
    add_series(cases, "vector_source_c", sizes, [](int n) {
        return twins<vector_source_c, blocks::vector_source_c>("", {c, c}, random_complexes(n),
                                                               true, 1, std::vector<tag_t>());
    });
    return cases;
});

} // namespace
} // namespace gr::cudsp::bench
