// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/dsp/operation.h>

namespace gr::cudsp::dsp
{

/// How many calls so many samples of one stream need. Some kernels count them in 31 bits, and
/// on_vectors in 29.
constexpr std::size_t calls_for(std::size_t samples) { return 1 + (samples >> 28); }

/// Runs an operation on arrays of any length, as the scheduler would on a block's buffers: it
/// holds the samples that do not fill a step, and the history, for the next call.
///
/// Counts are of samples on each port. A source is given the count of its output.
class CUDSP_API array_runner
{
public:
    /// The operation must outlive it.
    explicit array_runner(operation& inner);

    std::size_t held() const { return d_held; }

    /// What run() will make of `count` samples; at most that, if the rate depends on the data.
    std::size_t outputs_for(std::size_t count);

    /// Returns how many samples it made. The arrays are [stream][port][sample], and the output
    /// has all the operation's ports, of outputs_for(count) samples each.
    std::size_t run(const void* input, std::size_t ports, std::size_t count, void* output,
                    stream_handle stream);

    void reset(stream_handle stream);

private:
    /// Samples in rows of equal length: a row for each port of each stream.
    struct rows {
        const char* first;
        std::size_t length;
    };

    rows kept() const { return {d_kept.data(), d_past + d_room}; }
    void keep(array<char>& to, std::size_t place, rows from, std::size_t start,
              std::size_t count);
    void process(rows from, std::size_t start, std::size_t count);

    operation& d_operation;
    const io_layout& d_layout;
    std::size_t d_step; ///< samples of input
    std::size_t d_past; ///< samples of history
    std::size_t d_room; ///< for new samples behind those
    array<char> d_kept, d_spare;
    std::size_t d_held = 0;
    std::uint64_t d_next_item = 0;

    // Of the present run().
    std::vector<const void*> d_inputs;
    std::vector<void*> d_outputs;
    char* d_output = nullptr;
    std::size_t d_output_items = 0, d_made_items = 0;
    stream_handle d_stream = nullptr;
};

} // namespace gr::cudsp::dsp
