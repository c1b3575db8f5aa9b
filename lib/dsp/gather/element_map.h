// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/call.h>

#include "dsp/port_table.h"

namespace gr::cudsp::dsp
{

/// Builds output vectors from chosen elements of input vectors. Items must be aligned as their
/// elements are, up to 16 bytes.
class CUDSP_API element_map
{
public:
    struct source {
        std::uint32_t port, element;
    };

    /// For the GPU: where an element's words start, and the words of its input's items.
    struct alignas(16) column {
        std::uint32_t port, first_word, item_words;
    };

    /// For the GPU: as many neighbouring words of an output as a block of threads takes.
    struct strip {
        std::uint32_t port, first_word, words, item_words, first_column;
    };

    static constexpr std::uint32_t widest_strip = 256;

    /// \param sources of each element of each output; they are not checked
    element_map(const device& where, std::size_t element_bytes,
                const std::vector<std::size_t>& input_vlens,
                const std::vector<std::vector<source>>& sources);

    void process(const call& piece, const queue& on);

private:
    /// For the CPU: bytes that are neighbours in both an input and an output.
    struct run {
        std::size_t input, from, input_bytes, output, to, output_bytes, bytes;
    };

    void process_on_cpu(const call& piece) const;
    void process_on_gpu(const call& piece, const queue& on);

    std::size_t d_element_bytes, d_word_bytes, d_widest_output = 0;
    std::vector<run> d_runs;
    array<column> d_columns;
    array<strip> d_strips;
    port_table d_inputs, d_outputs;
};

} // namespace gr::cudsp::dsp
