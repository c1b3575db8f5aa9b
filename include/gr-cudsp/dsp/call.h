// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/device.h>

#include <cstddef>
#include <cstdint>

namespace gr::cudsp::dsp
{

/// Items on each input port and on each output port. A sink counts the items that it takes as
/// its output too, as GNU Radio does.
struct item_counts {
    std::size_t ninput_items = 0;
    std::size_t noutput_items = 0;
};

/// Where many streams lie behind a port's pointer: item i of stream s starts at sample
/// i * item + s * stream. The rows of an array have {1, the length of a row}, and the elements
/// of GNU Radio's vectors have {vlen, 1}.
struct strides {
    std::size_t item = 1, stream = 0;
};

/// For streams that lie in rows: the samples from the start of one row to that of the next.
struct row_pitches {
    std::size_t input = 0, output = 0;
};

/// The work of one process(). The pointers are in the memory of the device, are aligned only as
/// their items are, and die with the call.
struct call : item_counts {
    const void* const* inputs;
    std::size_t ninputs;
    void* const* outputs;
    std::size_t noutputs;

    /// The number of the first output item, counted from reset(). unlock() does not restart it.
    std::uint64_t first_item;

    stream_handle stream;

    /// They matter only to an operation that holds more than one stream.
    strides input_strides = {}, output_strides = {};

    row_pitches pitches() const { return {input_strides.stream, output_strides.stream}; }

    /// With a history of n, n - 1 past items come first, as in GNU Radio.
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

} // namespace gr::cudsp::dsp
