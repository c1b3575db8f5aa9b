// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "core/arithmetic.h"
#include "device/runtime.h"

#include <algorithm>

namespace gr::cudsp::dsp
{

/// Enqueues a copy. The values are read before this returns, since they are not pinned.
template <class T>
void send_table(const device& where, void* to, const std::vector<T>& values,
                stream_handle stream)
{
    constexpr std::size_t most_written_bytes = 4096;
    runtime& memory = runtime_of(where);
    const std::size_t bytes = values.size() * sizeof(T);
    if (bytes <= most_written_bytes)
        memory.write(to, values.data(), bytes, stream);
    else
        memory.copy(to, values.data(), bytes, stream);
}

/// A table as a kernel's argument. Up to `Carried` rows travel with the launch, so changing
/// them costs nothing; a longer table is in the device's memory.
template <class T, int Carried>
struct launch_table {
    const T* spilled;
    T carried[Carried];

    CUDSP_HOST_DEVICE T operator[](int row) const
    {
        if (spilled)
            return spilled[row];
        return carried[row];
    }
};

/// A table that the host changes. The changed rows reach the device, in the stream's order,
/// only when a kernel is about to read them.
template <class T>
class mirrored_table
{
public:
    mirrored_table(const device& where, std::size_t size)
        : d_runtime(&runtime_of(where)), d_rows(size), d_mirror(where, size)
    {
    }

    const std::vector<T>& rows() const { return d_rows; }

    void set(std::size_t row, const T& value)
    {
        d_rows[row] = value;
        d_first_stale = std::min(d_first_stale, row);
        d_end_stale = std::max(d_end_stale, row + 1);
    }

    const T* on_device(stream_handle stream)
    {
        if (d_first_stale < d_end_stale)
            d_runtime->write(d_mirror.data() + d_first_stale, &d_rows[d_first_stale],
                             (d_end_stale - d_first_stale) * sizeof(T), stream);
        d_first_stale = d_rows.size();
        d_end_stale = 0;
        return d_mirror.data();
    }

    template <int Carried>
    void fill(launch_table<T, Carried>& argument, stream_handle stream)
    {
        argument.spilled = d_rows.size() > Carried ? on_device(stream) : nullptr;
        if (!argument.spilled)
            std::copy(d_rows.begin(), d_rows.end(), argument.carried);
    }

private:
    runtime* d_runtime;
    std::vector<T> d_rows;
    array<T> d_mirror;
    std::size_t d_first_stale = d_rows.size(), d_end_stale = 0;
};

} // namespace gr::cudsp::dsp
