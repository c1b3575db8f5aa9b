// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/channel.h>

#include "support/support.h"

using namespace gr::cudsp;

BOOST_AUTO_TEST_CASE(a_late_link_needs_a_late_start_also_after_a_restart)
{
    const dsp::channel_link link =
        dsp::moving_link(dsp::fixed_link({1}), {{100, 101}, {1e-3, 1.01e-3}, 4e8});
    BOOST_CHECK_THROW(dsp::channel({link}, 1e3), std::invalid_argument);
    dsp::channel_options options;
    options.start_sample = 100000;
    dsp::channel channel({link}, 1e3, options);
    BOOST_CHECK_THROW(channel.restart(0, 0), std::invalid_argument);
    BOOST_TEST(channel.next_sample() == 100000u);
}

BOOST_AUTO_TEST_CASE(ids_and_dopplers_follow_paths_into_other_columns)
{
    dsp::path_record record{
        {0, 1, 2}, {1e-6, 5e-6, 4.995e-6, 1.01e-6, 1.02e-6, 0}, {1, 1, 1, 1, 1, 0}};
    record.carrier_hz = 1e9;
    const dsp::path_record found = dsp::with_ids_and_dopplers(record);
    BOOST_TEST(found.path_ids == std::vector<std::int64_t>({0, 1, 1, 0, 0, -1}));
    const double right[] = {-10, 5, 5, -10, -10, 0};
    for (std::size_t entry = 0; entry < 6; entry++)
        BOOST_TEST(std::abs(found.dopplers_hz[entry] - right[entry]) < 1e-6);
}
