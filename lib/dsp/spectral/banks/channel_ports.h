// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/complex.h>
#include <gr-cudsp/dsp/memory.h>

#include "device/queue.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp
{

/// Rows of channels, each of which lies in an array of its own or nowhere.
struct channel_columns {
    const int* port_of_channel; ///< negative for none
    cf32* const* ports;
    unsigned channels;
    std::size_t first_row = 0;

    cf32* plain() const { return nullptr; }
    CUDSP_HOST_DEVICE channel_columns from(std::size_t row) const
    {
        return {port_of_channel, ports, channels, first_row + row};
    }

    CUDSP_HOST_DEVICE cf32* column(unsigned channel) const
    {
        const int port = port_of_channel[channel];
        return port < 0 ? nullptr : ports[port] + first_row;
    }

#ifdef __CUDACC__
    template <int Count>
    __device__ void load(cf32 (&v)[Count], std::size_t row, unsigned n, unsigned step) const
    {
        const cf32* from[Count];
#pragma unroll
        for (int j = 0; j < Count; j++)
            from[j] = column(n + j * step);
#pragma unroll
        for (int j = 0; j < Count; j++)
            v[j] = from[j] ? from[j][row] : cf32{};
    }

    template <int Count>
    __device__ void store(cf32 (&v)[Count], std::size_t row, unsigned n, unsigned step) const
    {
#pragma unroll
        for (int j = 0; j < Count; j++)
            if (const int port = __ldg(port_of_channel + n + j * step); port >= 0)
                reinterpret_cast<cf32*>(__ldg(reinterpret_cast<const std::uintptr_t*>(ports) +
                                              port))[first_row + row] = v[j];
    }
#endif

    /// On the CPU.
    void read_rows(cf32* rows, std::size_t first, std::size_t count) const;
    void write_rows(const cf32* rows, std::size_t first, std::size_t count) const;
};

/// Which channel each port of a bank carries.
class channel_ports
{
public:
    /// Port i starts as channel i.
    channel_ports(const device& where, std::size_t channels);

    /// An empty map changes nothing. Ports past its end carry no channel.
    void set_map(const std::vector<int>& map);
    const std::vector<int>& map() const { return d_map; }

    /// For the work that is enqueued next. Of ports with one channel, this has the last.
    channel_columns columns(const void* const* ports, std::size_t count, stream_handle stream);

    /// After columns() have been written: gives the other outputs their copies, or zeros.
    void complete(void* const* ports, std::size_t rows, std::size_t streams, std::size_t pitch,
                  stream_handle stream) const;

    /// Makes one stream of a port for each channel, which take turns. It lasts until the next
    /// call.
    const cf32* join(const void* const* ports, std::size_t items, stream_handle stream);

private:
    device d_device;
    std::vector<int> d_map, d_port_of_channel;
    array<int> d_table;
    array<void*> d_ports; ///< empty until the table suits their number
    scratch d_joined;
};

void join_columns_cuda(const channel_columns& columns, cf32* rows, std::size_t count,
                       const queue& on);

} // namespace gr::cudsp::dsp
