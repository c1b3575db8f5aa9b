// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"
#include "device/runtime.h"
#include "dsp/scratch.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

/// The addresses of any number of ports, as a kernel's __grid_constant__ argument.
struct port_addresses {
    static constexpr std::size_t most_inline = 32;
    void* inline_ports[most_inline];
    void* const* table; ///< of them all, if there are more

    template <class T>
    CUDSP_HOST_DEVICE T* of(std::size_t port) const
    {
        return static_cast<T*>(table ? table[port] : inline_ports[port]);
    }
};

class port_table
{
public:
    /// For the work that is enqueued next.
    port_addresses send(const void* const* ports, std::size_t count, const queue& on)
    {
        port_addresses sent{};
        if (count <= port_addresses::most_inline) {
            std::copy_n(const_cast<void* const*>(ports), count, sent.inline_ports);
            return sent;
        }
        auto* table = d_table.reserve<void*>(on.where, count);
        runtime_of(on.where).write(table, ports, count * sizeof(*ports), on.stream);
        sent.table = table;
        return sent;
    }

private:
    scratch d_table;
};

} // namespace gr::cudsp::dsp
