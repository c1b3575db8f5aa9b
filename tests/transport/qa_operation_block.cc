// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/operation_block.h>

#include "support/byte_ends.h"
#include "support/positive_samples.h"
#include "support/support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

BOOST_AUTO_TEST_CASE(a_block_s_rate_may_depend_on_the_data)
{
    const dsp::operation_description description{
        {"positive", {}}, "positive", "positive", dsp::block_kind::block, false, nullptr, {}};
    const auto keeper = gnuradio::make_block_sptr<operation_block<block>>(
        description, std::make_unique<positive_samples>());
    keeper->set_max_noutput_items(1021);
    const auto x = random_samples<float>(100'003, 1);
    const auto top = gr::make_top_block("positive");
    feed(top, x, keeper);
    const auto y = collect<float>(top, keeper);
    top->run();

    std::vector<float> expected = x;
    expected.erase(
        std::remove_if(expected.begin(), expected.end(), [](float one) { return one <= 0; }),
        expected.end());
    BOOST_CHECK(y() == expected);
}
