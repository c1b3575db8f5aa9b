// SPDX-License-Identifier: GPL-3.0-or-later
#include "device/host_memory.h"
#include "support/support.h"

#include <fstream>
#include <sstream>

using namespace gr::cudsp;

BOOST_AUTO_TEST_CASE(available_memory_includes_the_page_cache)
{
    std::istringstream full_cache("MemTotal:       125509464 kB\n"
                                  "MemFree:           40960 kB\n"
                                  "HugePages_Total:       0\n"
                                  "MemAvailable:   117440512 kB\n");
    BOOST_TEST(dsp::available_host_bytes(full_cache) == std::size_t{112} << 30);
    std::ifstream real("/proc/meminfo"), missing("/proc/no such file");
    BOOST_TEST(dsp::available_host_bytes(real) > 0U);
    BOOST_TEST(dsp::available_host_bytes(missing) == 0U);
}
