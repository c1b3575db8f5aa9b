// SPDX-License-Identifier: GPL-3.0-or-later
// This provokes a CUDA error on purpose, so compute-sanitizer reports it, and it leaves the
// process without a usable GPU.
#include <gr-cudsp/dsp/elementwise/arithmetic.h>

#include "dsp/elementwise/run_functor.h"
#include "support/copy_block.h"
#include "support/support.h"

#include <gnuradio/blocks/vector_sink.h>
#include <gnuradio/blocks/vector_source.h>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;
using namespace gr::blocks;

BOOST_AUTO_TEST_CASE(a_kernel_fault_ends_the_run_with_only_good_samples, *needs_gpu())
{
    const auto x = random_samples<float>(100'003, 1);
    const auto faulty = copy_block::make(), after = copy_block::make();
    const auto sink = vector_sink_f::make();
    const auto top = gr::make_top_block("fault");
    connect_chain(top, {vector_source_f::make(x, true), faulty, after, sink});
    int slices = 0;
    faulty->set_max_noutput_items(1000);
    faulty->before_slice = [&](const call& piece) {
        if (++slices == 80)
            dsp::run_functor({faulty->where(), piece.stream}, dsp::complex_to_mag_squared{},
                             {nullptr}, {piece.outputs[0]}, 1);
    };
    top->run();
    for (const auto& block : {faulty, after}) {
        BOOST_TEST_INFO(block->error());
        BOOST_TEST(block->error().find("illegal memory access") != std::string::npos);
    }
    const auto y = sink->data();
    BOOST_TEST((!y.empty() && y.size() <= 79'000));
    BOOST_CHECK(std::equal(y.begin(), y.end(), x.begin()));
}
