// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <cstddef>

namespace gr::cudsp::transport
{

/// One piece of a work() call. The pointers are in the memory of the block's device.
struct slice {
    const void* const* inputs;
    void* const* outputs;
    std::size_t input_items;
    std::size_t output_items;
    dsp::stream_handle stream;

    template <class T>
    const T* in(std::size_t port = 0) const
    {
        return static_cast<const T*>(inputs[port]);
    }

    template <class T>
    T* out(std::size_t port = 0) const
    {
        return static_cast<T*>(outputs[port]);
    }
};

/// A gr-cudsp block, as its buffers and its neighbours see it.
class endpoint
{
public:
    virtual ~endpoint() = default;

    virtual const dsp::device& where() const = 0;

    /// The fewest output items that the block can make: its true output multiple.
    virtual std::size_t step() const = 0;

    /// How many items of each input the next `outputs` items consume.
    virtual std::size_t inputs_for(std::size_t outputs) = 0;

    /// Enqueues the block's operation.
    virtual void process(const slice& piece) = 0;
};

} // namespace gr::cudsp::transport
