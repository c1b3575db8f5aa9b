// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/spectral/banks/channel_ports.h"

#include "core/arguments.h"
#include "device/runtime.h"
#include "dsp/gather/row_copy.h"

#include <algorithm>
#include <numeric>

namespace gr::cudsp::dsp
{
namespace
{

/// A CPU follows only a few streams by itself, so this asks for a column's next rows.
template <int IsWritten>
void prefetch_after(const cf32* rows, std::size_t count)
{
    constexpr std::size_t line = 64 / sizeof(cf32), locality = 2;
    for (std::size_t row = count; row < 2 * count; row += line)
        __builtin_prefetch(rows + row, IsWritten, locality);
}

void join_columns_cpu(const channel_columns& columns, cf32* rows, std::size_t count,
                      const queue&)
{
    const std::size_t tile = std::max(8U, 2048 / columns.channels);
    for (std::size_t first = 0; first < count; first += tile)
        columns.read_rows(rows + first * columns.channels, first,
                          std::min(tile, count - first));
}

} // namespace

void channel_columns::read_rows(cf32* rows, std::size_t first, std::size_t count) const
{
    const std::size_t width = channels;
    for (std::size_t channel = 0; channel < width; channel++) {
        const cf32* from = column(channel);
        if (from)
            prefetch_after<0>(from + first, count);
        for (std::size_t row = 0; row < count; row++)
            rows[row * width + channel] = from ? from[first + row] : cf32{};
    }
}

void channel_columns::write_rows(const cf32* rows, std::size_t first, std::size_t count) const
{
    const std::size_t width = channels;
    for (std::size_t channel = 0; channel < width; channel++)
        if (cf32* to = column(channel)) {
            prefetch_after<1>(to + first, count);
            for (std::size_t row = 0; row < count; row++)
                to[first + row] = rows[row * width + channel];
        }
}

channel_ports::channel_ports(const device& where, std::size_t channels)
    : d_device(where), d_map(channels), d_port_of_channel(channels)
{
    std::iota(d_map.begin(), d_map.end(), 0);
}

void channel_ports::set_map(const std::vector<int>& map)
{
    for (std::size_t port = 0; port < map.size(); port++)
        check_count("map[" + std::to_string(port) + "]", map[port], 0,
                    std::int64_t(d_port_of_channel.size()) - 1);
    if (map.empty())
        return;
    d_map = map;
    d_ports = {};
}

channel_columns channel_ports::columns(const void* const* ports, std::size_t count,
                                       stream_handle stream)
{
    if (d_ports.size() != count) {
        std::fill(d_port_of_channel.begin(), d_port_of_channel.end(), -1);
        for (std::size_t port = 0; port < std::min(count, d_map.size()); port++)
            d_port_of_channel[d_map[port]] = int(port);
        d_table = {d_device, d_port_of_channel};
        d_ports = {d_device, count};
    }
    runtime_of(d_device).write(d_ports.data(), ports, count * sizeof(*ports), stream);
    return {d_table.data(), reinterpret_cast<cf32**>(d_ports.data()), unsigned(d_table.size())};
}

void channel_ports::complete(void* const* ports, std::size_t rows, std::size_t streams,
                             std::size_t pitch, stream_handle stream) const
{
    const std::size_t bytes = rows * sizeof(cf32), step = pitch * sizeof(cf32);
    for (std::size_t port = 0; port < d_ports.size(); port++) {
        auto* to = static_cast<char*>(ports[port]);
        if (port >= d_map.size()) {
            zero(d_device, to, bytes, stream);
            row_copy{to + step, step, to, 0, bytes, streams - 1}.enqueue({d_device, stream});
        } else if (const void* written = ports[d_port_of_channel[d_map[port]]]; written != to) {
            row_copy{to, step, written, step, bytes, streams}.enqueue({d_device, stream});
        }
    }
}

const cf32* channel_ports::join(const void* const* ports, std::size_t items,
                                stream_handle stream)
{
    const auto kernel = CUDSP_KERNEL(d_device, join_columns);
    const std::size_t count = d_port_of_channel.size();
    cf32* rows = d_joined.reserve<cf32>(d_device, items * count);
    if (items)
        kernel(columns(ports, count, stream), rows, items, {d_device, stream});
    return rows;
}

} // namespace gr::cudsp::dsp
