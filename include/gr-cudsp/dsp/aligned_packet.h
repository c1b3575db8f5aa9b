// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstddef>

namespace gr::cudsp::dsp
{

/// The widest load or store of a GPU thread, at most 16 bytes, that divides `bytes`.
constexpr std::size_t widest_access(std::size_t bytes)
{
    std::size_t access = 16;
    while (bytes % access != 0)
        access /= 2;
    return access;
}

/// Values that a kernel loads or stores together, in as few accesses as their size allows.
template <class T, int Count>
struct alignas(widest_access(sizeof(T) * Count)) aligned_packet {
    T at[Count];
};

} // namespace gr::cudsp::dsp
