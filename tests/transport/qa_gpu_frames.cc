// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/block.h>
#include <gr-cudsp/box_filter_2d.h>
#include <gr-cudsp/resize_2d.h>
#include <gr-cudsp/transpose.h>

#include "support/frame_support.h"
#include "transport/buffers/ring_buffer.h"

#include <gnuradio/block_detail.h>
#include <gnuradio/blocks/vector_sink.h>
#include <gnuradio/blocks/vector_source.h>
#include <gnuradio/top_block.h>

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

namespace
{

/// Runs the blocks in a row, between a stock source and a stock sink.
std::vector<float> run_chain(const std::vector<gr::block_sptr>& chain,
                             const std::vector<float>& x)
{
    const auto floats = [](const gr::io_signature::sptr& ports) {
        return ports->sizeof_stream_item(0) / sizeof(float);
    };
    const auto top = gr::make_top_block("chain");
    const auto sink = gr::blocks::vector_sink_f::make(floats(chain.back()->output_signature()));
    gr::block_sptr last =
        gr::blocks::vector_source_f::make(x, false, floats(chain.front()->input_signature()));
    for (const gr::block_sptr& block : chain)
        top->connect(std::exchange(last, block), 0, block, 0);
    top->connect(last, 0, sink, 0);
    top->run();
    return sink->data();
}

/// Of the stock buffer before two chained blocks, and of their rings.
std::size_t buffer_bytes(int width, int height)
{
    const std::vector<gr::block_sptr> chain{box_filter_2d_vff::make(width, height, 1),
                                            box_filter_2d_vff::make(width, height, 1)};
    BOOST_TEST(run_chain(chain, std::vector<float>(width * height)).size() == width * height);
    std::size_t rows =
        static_cast<const transport::ring_buffer&>(*chain[0]->detail()->input(0)->buffer())
            .capacity();
    for (const gr::block_sptr& block : chain)
        rows +=
            static_cast<const transport::ring_buffer&>(*block->detail()->output(0)).capacity();
    return rows * width * sizeof(float);
}

} // namespace

BOOST_AUTO_TEST_CASE(chained_frame_blocks_stay_on_the_device, *needs_card())
{
    const std::vector<gr::block_sptr> chain{box_filter_2d_vff::make(61, 37, 2),
                                            transpose_vff::make(61, 37),
                                            resize_2d_vff::make(37, 61, 50, 20)};
    const auto x = random_samples<float>(61 * 37 * 5, 1);
    const auto smooth = reference::box_filter({x.begin(), x.end()}, 61, 37, 2, "clamp");
    BOOST_TEST(relative_error(run_chain(chain, x),
                              reference::resize(reference::transpose(smooth, 61, 37), 37, 61,
                                                50, 20)) < 1e-6);
    for (const gr::block_sptr& block : chain) {
        const block_stats counted = dynamic_cast<const block_base&>(*block).stats();
        BOOST_TEST(counted.uploaded_bytes == (block == chain.front() ? 4 * x.size() : 0));
        BOOST_TEST(counted.downloaded_bytes == (block == chain.back() ? 4U * 50 * 20 * 5 : 0));
    }
}

BOOST_AUTO_TEST_CASE(odd_rows_cost_no_more_memory, *needs_card())
{
    for (const int height : {1, 37, 256})
        BOOST_TEST(buffer_bytes(1021, height) <= buffer_bytes(1024, height));
}
