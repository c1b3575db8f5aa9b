// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "dsp/frame_coding/frame_coding.h"
#include "io/item_reader.h"

namespace gr::cudsp::io
{

/// The samples in one file or stream, whose headers have been parsed.
struct CUDSP_API recording {
    recording(std::shared_ptr<input_file> file, const dsp::frame_format& form,
              const std::vector<span>& spans, stream_layout layout);

    /// Up to `count` frames' samples, interleaved. It waits until there are `least` frames or
    /// no more, and they can be read again.
    std::vector<std::complex<float>> peek(std::uint64_t first, std::size_t count,
                                          std::size_t least);

    /// The sum of |x|^2 over so many frames of a regular file.
    double energy(std::uint64_t first, std::uint64_t count);

    /// As item_reader::read(), but it makes up the silence.
    std::size_t read(std::uint64_t first, void* to, std::size_t count, bool keeps);

    dsp::frame_format format;
    item_reader frames;
    std::uint64_t silence = 0; ///< so many first frames have been read already, and were zeros
};

struct reading_plan {
    std::uint64_t most = UINT64_MAX; ///< frames to take
    std::uint64_t padding = 0;       ///< zeros after the last, also after a failure
    bool repeats = false;            ///< for regular files
};

/// Reads recordings side by side, for a block or for the scenario's loop. A failure ends it,
/// and is kept for error().
class CUDSP_API recording_reader
{
public:
    recording_reader(std::vector<std::shared_ptr<recording>> parts, const reading_plan& plan);

    const std::vector<std::shared_ptr<recording>>& parts() const { return d_parts; }

    /// The same number of frames from each part, as they are stored. It waits for silent
    /// streams for 25 ms at most, so it may give none. It stops where a file starts again.
    std::size_t read(void* const* frames, std::size_t room);

    /// The number, within the recording, of the frame after those that read() last gave.
    std::uint64_t position() const { return d_position; }

    /// Whether read() will give no more.
    bool has_ended() const { return d_is_read && !d_plan.padding; }

    /// Converts frames that read() gave, on any thread. `first` counts from the first of all.
    void decode(std::size_t part, std::uint64_t first, const void* frames, std::size_t count,
                std::complex<float>* const* channels, const dsp::queue& on) const;

    /// Both on the CPU, into rows that are `stride` apart. It waits, and gives 0 at the end.
    std::size_t read_rows(std::complex<float>* rows, std::size_t stride, std::size_t room);

    /// From any thread: takes what the streams hold, and waits for no more.
    void abandon();

    /// From any thread.
    std::string error() const;

private:
    std::size_t read_parts(void* const* frames, std::size_t room);
    void end(const std::string& failure = "");

    std::vector<std::shared_ptr<recording>> d_parts;
    reading_plan d_plan;
    std::uint64_t d_position = 0, d_given = 0;
    std::atomic<std::uint64_t> d_padding_start = UINT64_MAX;
    std::string d_failure; ///< set before d_is_read
    std::atomic<bool> d_is_read = false;
    std::vector<std::vector<char>> d_buffers; ///< of read_rows()
};

} // namespace gr::cudsp::io
