// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace gr::cudsp::dsp
{

/// Rows of floats, `stride` apart.
template <class Float>
struct strided_rows {
    Float* first;
    int stride;

    Float* operator[](int row) const { return first + row * stride; }
};

/// Whole segments of some columns of a stream, which is all that the CPU's loops see.
struct window_tile {
    strided_rows<const float> own;
    strided_rows<const float> lagged; ///< starts with the window of the first output
    const float* const* lagged_list;  ///< wide rows only: if not null, stands for `lagged`
    strided_rows<const float> gaps;   ///< a row for each segment, or null
    strided_rows<float> output;       ///< starts with `first_output`
    int width, segments, segment, lagged_rows;
    int first_output, end_output; ///< wide rows only: the rows of a segment that are wanted
    float scale;
    bool narrow; ///< the stream's rows have one or two floats
};

/// The longest segments. Narrow rows are summed along the vectors, in segments of 8 or 16 that
/// are shorter than the window. Wider ones are summed down their columns.
constexpr int narrow_segment = 16, column_segment = 8;

/// Writes one row for each segment. Uses only `own`, `output` and their sizes.
void sum_tile_segments(const window_tile& tile);

void sum_tile_windows(const window_tile& tile);

/// Multiplies the complex samples in `floats` floats by re + j im.
void multiply_samples(float* samples, int floats, float re, float im);

} // namespace gr::cudsp::dsp
