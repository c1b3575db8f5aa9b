// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>

#include "dsp/frame_coding/frame_coding.h"
#include "io/header_keeper.h"
#include "io/item_writer.h"

namespace gr::cudsp::io
{

/// Appends frames to a recording whose header has been written, for a block or for the
/// scenario's loop. One thread may encode while another writes; any may call the rest.
class CUDSP_API recording_writer
{
public:
    /// \param is_stream whether a write may be stuck for good
    /// \param has_header whether the file's header gives its length
    recording_writer(descriptor opened, const dsp::frame_format& form, bool is_stream,
                     bool has_header);

    const dsp::frame_format& format() const { return d_format; }

    /// Before the first encode(), if that is not to run on the CPU.
    void encode_on(const dsp::device& where);

    /// With `noiseless` channels, it also measures the noise that reaches the file.
    void encode(const std::complex<float>* const* channels,
                const std::complex<float>* const* noiseless, std::size_t count, void* frames,
                dsp::stream_handle stream);

    /// It throws after a failure, its own or one that fail() told of, and drops what comes
    /// after stop().
    void write(const void* frames, std::size_t count);

    /// Both on the CPU, from rows that are `stride` apart.
    void write_rows(const std::complex<float>* rows, std::size_t stride, std::size_t count);

    /// Whole frames, with those of a write that failed.
    std::uint64_t written() const { return d_length; }

    /// Of all that has been written, at least, and how many samples its noise is the sum of.
    std::pair<dsp::rounding_cost, std::uint64_t> rounding() const;

    /// Takes no more frames, and lets go of the file. A regular file then no longer changes.
    void stop();

    void fail(const std::string& cause);
    std::string error() const;

    header_keeper keeper;

private:
    dsp::frame_format d_format;
    bool d_is_stream, d_has_header;
    std::atomic<std::uint64_t> d_length = 0;
    std::vector<char> d_buffer; ///< of write_rows()

    std::mutex d_writing; ///< held through a write to a regular file
    mutable std::mutex d_state;
    std::shared_ptr<item_writer> d_file;
    std::string d_failure;

    mutable std::mutex d_encoding;
    dsp::device d_device = dsp::device::cpu();
    dsp::array<dsp::rounding_cost> d_cost{d_device, 1};
    std::uint64_t d_compared = 0;
};

} // namespace gr::cudsp::io
