// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <istream>
#include <limits>
#include <string>

namespace gr::cudsp::dsp
{

/// MemAvailable, from the text of /proc/meminfo: what is free, and the caches that the kernel
/// gives up on demand. 0 if it is not there.
inline std::size_t available_host_bytes(std::istream& meminfo)
{
    std::string name;
    for (std::size_t kib = 0; meminfo >> name >> kib;
         meminfo.ignore(std::numeric_limits<std::streamsize>::max(), '\n'))
        if (name == "MemAvailable:")
            return kib << 10;
    return 0;
}

} // namespace gr::cudsp::dsp
