// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/transpose.h>

#include "support/frame_support.h"

using namespace gr::cudsp;
using namespace gr::cudsp::testing;

using sample_types = std::tuple<float, cfloat, double, cdouble>;

BOOST_AUTO_TEST_CASE_TEMPLATE(is_exact_for_any_shape, T, sample_types)
{
    for (const std::pair<int, int>& size :
         {std::pair{1, 1}, {1, 301},   {301, 1},   {2, 3},    {2, 301},  {301, 2},  {3, 301},
          {301, 3},        {3, 65539}, {65539, 2}, {4, 4},    {5, 7},    {31, 29},  {5, 41},
          {7, 33},         {301, 7},   {16, 301},  {301, 16}, {32, 301}, {301, 32}, {64, 64},
          {131, 37},       {33, 47},   {48, 41},   {33, 133}, {131, 67}, {67, 133}}) {
        const double error = frame_error(
            dsp::transpose<T>(dsp::device(), size.first, size.second), 3,
            [&](const auto& x) { return reference::transpose(x, size.first, size.second); });
        BOOST_TEST(error == 0, "error " << error << ": " << size.first << " x " << size.second);
    }
}
