// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/operation/on_vectors.h"

#include "device/runtime.h"
#include "dsp/frame/transpose/kernels.h"

namespace gr::cudsp::dsp::operations
{
namespace
{

/// Transposes one frame in each of `rows` rows.
void transpose_rows(const frame_shape& frame, std::size_t sample_bytes, const void* input,
                    void* output, row_pitches pitches, std::size_t rows, const queue& on)
{
    if (!frame.samples())
        return;
    check_count("the samples of a call on vectors", std::int64_t(frame.samples()), 1,
                frame_kernel::most_samples);
    const auto kernel = CUDSP_KERNEL(on.where, make_transpose)(frame, sample_bytes);
    const bool is_dense = pitches.input == pitches.output;
    const std::size_t at_once = is_dense ? frame_kernel::most_samples / frame.samples() : 1;
    for (std::size_t row = 0; row < rows; row += at_once)
        kernel->run(static_cast<const char*>(input) + row * pitches.input * sample_bytes,
                    static_cast<char*>(output) + row * pitches.output * sample_bytes,
                    int(std::min(at_once, rows - row)), on);
}

} // namespace

placement vector_transposer::for_elements(placement at, std::int64_t vlen)
{
    at.streams *= check_count("vlen", vlen, 1, limits::streams / std::int64_t(at.streams));
    return at;
}

vector_transposer::vector_transposer(io_layout& layout, std::size_t vlen) : d_vlen(vlen)
{
    layout.inputs = one_port(layout.inputs.sample, std::int64_t(vlen));
    layout.outputs = one_port(layout.outputs.sample, std::int64_t(vlen));
    layout.streams /= vlen;
}

outcome vector_transposer::process(const operation& self, call piece,
                                   const std::function<outcome(const call&)>& process_rows)
{
    const io_layout& layout = self.layout();
    if (d_vlen == 1)
        return process_rows(piece);
    if (layout.takes_any_strides && layout.streams == 1) {
        piece.input_strides = piece.output_strides = {d_vlen, 1};
        return process_rows(piece);
    }

    const queue on = queue_of(self, piece);
    const frame_shape taken{d_vlen, piece.ninput_items + layout.history - 1},
        made{piece.noutput_items, d_vlen};
    const std::size_t input_bytes = layout.inputs.sample.bytes,
                      output_bytes = layout.outputs.sample.bytes;
    void* input =
        d_input.reserve<char>(on.where, layout.streams * taken.samples() * input_bytes);
    void* output =
        d_output.reserve<char>(on.where, layout.streams * made.samples() * output_bytes);
    call rows = piece;
    rows.inputs = &input;
    rows.outputs = &output;
    rows.input_strides = {1, taken.height};
    rows.output_strides = {1, made.width};

    transpose_rows(taken, input_bytes, piece.inputs[0], input,
                   {piece.pitches().input, taken.samples()}, layout.streams, on);
    const outcome done = process_rows(rows);
    transpose_rows(made, output_bytes, output, piece.outputs[0],
                   {made.samples(), piece.pitches().output}, layout.streams, on);
    return done;
}

std::size_t vector_transposer::batch_items(const operation& self,
                                           std::size_t of_one_stream) const
{
    const io_layout& layout = self.layout();
    if (d_vlen == 1 || layout.takes_any_strides)
        return of_one_stream;
    constexpr std::size_t quick_row = 256, most_bytes = 16 << 20;
    const auto [outputs, inputs] = self.sample_ratio();
    const double bytes_each = std::max(double(layout.outputs.item_bytes()),
                                       double(layout.inputs.item_bytes()) * inputs / outputs);
    return std::clamp<std::size_t>(std::size_t(most_bytes / bytes_each), 1,
                                   std::max(quick_row, of_one_stream));
}

} // namespace gr::cudsp::dsp::operations
