// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/iir/biquad.h"
#include "dsp/scan/rows.cuh"

namespace gr::cudsp::dsp
{
namespace
{

template <class Sample>
struct last_two {
    wide<Sample> newer, older;
};

/// Maps the last two outputs to those after some more inputs: the matrix times them, plus what
/// the inputs would make from rest.
template <class Sample>
struct biquad_step {
    using state = last_two<Sample>;
    using kept = state;
    double matrix[2][2] = {{1, 0}, {0, 1}};
    state offset{};

    __device__ state apply(const state& y) const
    {
        return {matrix[0][0] * y.newer + (matrix[0][1] * y.older + offset.newer),
                matrix[1][0] * y.newer + (matrix[1][1] * y.older + offset.older)};
    }

    __device__ biquad_step then(const biquad_step& next) const
    {
        biquad_step both;
#pragma unroll
        for (int i = 0; i < 4; i++)
            both.matrix[i / 2][i % 2] = next.matrix[i / 2][0] * matrix[0][i % 2] +
                                        next.matrix[i / 2][1] * matrix[1][i % 2];
        both.offset = next.apply(offset);
        return both;
    }
};

template <class Sample>
struct biquad : rule_types<Sample, biquad_step<Sample>, Sample>, biquad_taps {
    stream_view<Sample> x;

    CUDSP_HOST_DEVICE void skip_streams(std::size_t count) { x = x.of_stream(count); }
};

} // namespace

template <class Sample>
class walk<biquad<Sample>>
{
public:
    __device__ walk(const scan_job<biquad<Sample>>& job, std::size_t first) : d_taps(job.rule)
    {
        const auto place = std::int64_t(min(first, job.items));
        d_inputs = {widen(job.rule.x[place - 1]), widen(job.rule.x[place - 2])};
    }

    /// The matrix follows from the last samples of the response to an impulse.
    template <class Input>
    __device__ biquad_step<Sample> join(int count, const Input& x) const
    {
        walk from_rest = *this;
        biquad_step<Sample> all;
        double newer = 1, older = 0, oldest = 0;
#pragma unroll 4
        for (int k = 0; k < count; k++) {
            from_rest.next(all.offset, x(k));
            oldest = older, older = newer;
            newer = d_taps.a1 * older + d_taps.a2 * oldest;
        }
        all.matrix[0][0] = newer, all.matrix[0][1] = d_taps.a2 * older;
        all.matrix[1][0] = older, all.matrix[1][1] = d_taps.a2 * oldest;
        return all;
    }

    __device__ Sample next(last_two<Sample>& y, Sample input)
    {
        const wide<Sample> x = widen(input);
        const wide<Sample> sum =
            d_taps.b0 * x + (d_taps.b1 * d_inputs.newer + d_taps.b2 * d_inputs.older);
        d_inputs = {x, d_inputs.newer};
        y = {d_taps.a1 * y.newer + (d_taps.a2 * y.older + sum), y.newer};
        return narrow(y.newer);
    }

    /// All tiles have the same matrix, so it need not be told.
    using news = last_two<Sample>;
    __device__ static news news_of(const biquad_step<Sample>& whole) { return whole.offset; }

    template <int Threads>
    __device__ static biquad_step<Sample> step_of(const news& told, biquad_step<Sample> own)
    {
#pragma unroll
        for (int joined = 1; joined < Threads; joined *= 2)
            own = own.then(own);
        own.offset = told;
        return own;
    }

private:
    const biquad_taps& d_taps;
    last_two<Sample> d_inputs;
};

template <class Sample>
void run_biquad_cuda(const biquad_taps& taps, const stream_view<Sample>& x, Sample* output,
                     const iir_rows& rows, wide<Sample>* past, scan_levels& levels,
                     const queue& on)
{
    row_scan::enqueue<biquad<Sample>>({{{}, taps, x},
                                       x.input,
                                       output,
                                       reinterpret_cast<last_two<Sample>*>(past),
                                       rows.count,
                                       rows.streams,
                                       {1, x.pitch},
                                       {1, rows.output_pitch}},
                                      levels.data(), on);
}

#define INSTANTIATE(Sample)                                                                    \
    template void run_biquad_cuda(const biquad_taps&, const stream_view<Sample>&, Sample*,     \
                                  const iir_rows&, wide<Sample>*, scan_levels&, const queue&);
INSTANTIATE(float)
INSTANTIATE(cf32)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
