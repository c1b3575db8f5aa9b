// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/runtime.h"

#include <utility>

namespace gr::cudsp::dsp
{

/// An array in the memory of one device. Constructors and to_host() wait for their copies.
template <class T>
class device_array
{
public:
    device_array() = default;

    /// `size` zeros.
    device_array(const device& where, std::size_t size)
        : d_runtime(&runtime_of(where)),
          d_memory(size ? d_runtime->allocate(size * sizeof(T)) : nullptr), d_size(size)
    {
    }

    device_array(const device& where, const std::vector<T>& values)
        : device_array(where, values.size())
    {
        d_runtime->copy(data(), values.data(), d_size * sizeof(T), nullptr);
        d_runtime->wait(nullptr);
    }

    device_array(device_array&& other) noexcept { *this = std::move(other); }

    device_array& operator=(device_array&& other) noexcept
    {
        d_runtime = other.d_runtime;
        d_memory = std::move(other.d_memory);
        d_size = std::exchange(other.d_size, 0);
        return *this;
    }

    T* data() const { return static_cast<T*>(d_memory.get()); }
    std::size_t size() const { return d_size; }

    /// The contents once the work on `stream` is done.
    std::vector<T> to_host(stream_handle stream = nullptr) const
    {
        std::vector<T> values(d_size);
        if (d_size) {
            d_runtime->copy(values.data(), data(), d_size * sizeof(T), stream);
            d_runtime->wait(stream);
        }
        return values;
    }

private:
    runtime* d_runtime = nullptr;
    std::shared_ptr<void> d_memory;
    std::size_t d_size = 0;
};

} // namespace gr::cudsp::dsp
