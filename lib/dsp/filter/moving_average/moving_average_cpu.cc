// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/moving_average/cpu_loops.h"
#include "dsp/filter/moving_average/kernels.h"

namespace gr::cudsp::dsp
{
namespace
{

// A tile and the copies of it that the ends of a call need stay in the first-level cache.
constexpr int tile_floats = 2048;
constexpr int tile_width = tile_floats / column_segment;

// From this width on, pointing at the rows of the past costs less than lining them up.
constexpr int least_listed_width = 32;
constexpr int most_listed_rows = tile_floats / least_listed_width + 2 * column_segment;

/// A job's input as rows of floats, cut into tiles.
class tile_cutter
{
public:
    template <class Sample>
    explicit tile_cutter(const window_job<Sample>& job)
        : d_segment(job.plan.segment), d_phase(job.phase), d_rows(job.items)
    {
        constexpr std::uint32_t parts = parts_of<Sample>;
        d_x = {reinterpret_cast<const float*>(job.x.input),
               reinterpret_cast<const float*>(job.x.past), (job.x.mask + 1) * parts - 1,
               job.x.position * parts};
        d_stride = job.plan.vlen * parts;
    }

    /// Where a tile lies in the stream.
    struct place {
        int first_segment, first_row, column;
    };

    /// Calls visit(tile, place) with `own` and the sizes filled in. A segment that sticks out
    /// of the call is a tile of its own.
    template <class Visit>
    void for_each(int segments, Visit visit) const
    {
        float scratch[tile_floats];
        const int most = tile_floats / (std::min(d_stride, tile_width) * d_segment);
        window_tile tile{};
        tile.segment = d_segment;
        tile.narrow = d_stride <= 2;
        for (int j = 0; j < segments; j += tile.segments) {
            const int row = j * d_segment - d_phase;
            tile.segments = row < 0 ? 1 : std::clamp((d_rows - row) / d_segment, 1, most);
            for (int column = 0; column < d_stride; column += tile_width) {
                tile.width = std::min(tile_width, d_stride - column);
                const int rows = tile.segments * d_segment;
                tile.own = read(row, tile.narrow ? rows : std::min(rows, d_rows - row), column,
                                tile.width, scratch);
                visit(tile, place{j, row, column});
            }
        }
    }

    /// Copies to `scratch` only if it must. Rows that have not arrived are zeros.
    strided_rows<const float> read(int row, int rows, int column, int width,
                                   float* scratch) const
    {
        const int start = row * d_stride + column;
        const int known = std::min(rows, d_rows - row);
        if (row >= 0 && known == rows)
            return {d_x.input + start, d_stride};
        const int last = start + (rows - 1) * d_stride + width - 1;
        if (rows > 0 && last < 0 && d_x.address(last) - d_x.address(start) == last - start)
            return {d_x.address(start), d_stride};
        const int runs = width == d_stride ? 1 : known;
        const int run = width == d_stride ? known * width : width;
        for (int i = 0; i < runs; i++) {
            float* to = scratch + i * run;
            const float* from = d_x.contiguous(start + i * d_stride, run, to);
            if (from != to)
                std::copy_n(from, run, to);
        }
        std::fill(scratch + known * width, scratch + rows * width, 0.0F);
        return {scratch, width};
    }

    /// Points at rows that have all arrived. Only one can straddle the end of the past's ring,
    /// and that is copied to `scratch`.
    void list(int row, int rows, int column, int width, const float** starts,
              float* scratch) const
    {
        for (int i = 0, start = row * d_stride + column; i < rows; i++, start += d_stride) {
            const float* first = d_x.address(start);
            const bool whole = d_x.address(start + width - 1) == first + width - 1;
            starts[i] = whole ? first : d_x.contiguous(start, width, scratch);
        }
    }

    int stride() const { return d_stride; }

private:
    stream_view<float> d_x{};
    int d_stride, d_segment, d_phase, d_rows;
};

template <class Sample>
void sum_segments(const window_job<Sample>& job)
{
    const tile_cutter cutter(job);
    const strided_rows<float> rows{reinterpret_cast<float*>(job.totals), cutter.stride()};
    cutter.for_each(job.whole_segments(), [&](window_tile tile, tile_cutter::place at) {
        tile.output = {rows[at.first_segment] + at.column, rows.stride};
        sum_tile_segments(tile);
    });
}

/// Segments of one row need no running sums, so rows that touch are one long row.
void flatten(window_tile& tile)
{
    if (tile.segment == 1 && !tile.gaps.first && tile.own.stride == tile.width &&
        tile.lagged.stride == tile.width && tile.output.stride == tile.width)
        tile.width *= std::exchange(tile.segments, 1);
}

template <class Sample>
void sum_windows(const window_job<Sample>& given)
{
    window_job<Sample> job = given;
    if (!job.gaps)
        job.phase = 0; // no other level cares where segments start, so none need start early
    const tile_cutter cutter(job);
    const int stride = cutter.stride();
    const cf32 scale = to_cf32(job.scale);
    const bool rotates = scale.im != 0;
    const strided_rows<float> output_rows{reinterpret_cast<float*>(job.output), stride};
    float lagged[2 * tile_floats], overhang[2 * narrow_segment];
    const float* listed[most_listed_rows];

    cutter.for_each(job.segments(), [&](window_tile tile, tile_cutter::place at) {
        const int rows = tile.segments * tile.segment, width = tile.width;
        tile.lagged_rows = job.plan.lagged_items();
        const int oldest = at.first_row - job.plan.length + 1;
        const int old_rows = rows - tile.segment + tile.lagged_rows;
        if (oldest < 0 && stride >= least_listed_width) {
            cutter.list(oldest, old_rows, at.column, width, listed, lagged);
            tile.lagged_list = listed;
        } else {
            tile.lagged = cutter.read(oldest, old_rows, at.column, width, lagged);
        }
        if (job.gaps)
            tile.gaps = {reinterpret_cast<const float*>(job.gaps) + at.first_segment * stride +
                             at.column,
                         stride};
        tile.scale = rotates ? 1 : scale.re;
        const int first = std::max(0, at.first_row);
        const int end = std::min(job.items, at.first_row + rows);
        tile.first_output = first - at.first_row;
        tile.end_output = std::min(tile.segment, end - at.first_row);
        const bool overhangs = tile.narrow && end - first != rows;
        tile.output = {overhangs ? overhang : output_rows[first] + at.column, stride};
        flatten(tile);
        sum_tile_windows(tile);
        if (overhangs)
            std::copy_n(tile.output[tile.first_output], (end - first) * width,
                        output_rows[first]);
    });

    if (rotates)
        multiply_samples(output_rows.first, job.items * stride, scale.re, scale.im);
}

} // namespace

template <class Sample>
window_kernels<Sample> window_kernels_cpu(int length, int vlen)
{
    const int width = vlen * parts_of<Sample>;
    const bool narrow = width <= 2;
    auto plan = window_plan::by_columns(
        length, vlen, narrow && length > narrow_segment ? narrow_segment : column_segment);
    if (length <= (narrow ? 8 : 16) && width < 16)
        plan = {length, vlen, 1, 0}; // adding the few terms directly fills the vectors
    return {plan, tile_floats,
            [](const auto& job, const queue&) { for_each_stream(job, sum_segments<Sample>); },
            [](const auto& job, const queue&) { for_each_stream(job, sum_windows<Sample>); }};
}

template window_kernels<float> window_kernels_cpu(int, int);
template window_kernels<cf32> window_kernels_cpu(int, int);

} // namespace gr::cudsp::dsp
