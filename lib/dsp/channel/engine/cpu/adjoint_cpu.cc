// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/interruption.h"
#include "core/parallel_for.h"
#include "core/vectorised.h"
#include "dsp/channel/engine/batch/adjoint_kernels.h"
#include "dsp/channel/engine/cpu/work.h"

namespace gr::cudsp::dsp
{
namespace
{

/// A tile of the outputs' gradient, on its way back to one input. The rails lie apart, so that
/// the compiler vectorises the loops.
class adjoint_tile
{
public:
    static constexpr int samples = 512;

    adjoint_tile(const adjoint_call& call, int place, int t, int first)
        : d_call(call), d_link(call.links[place]), d_place(place), d_t(t), d_first(first),
          d_count(std::min(samples, call.samples.count - first))
    {
    }

    void add_taps()
    {
        const int tap_count = d_call.links.settings_of(d_place).tap_count;
        for (int r = 0; r < d_link.num_rx; r++) {
            interruption_point(std::size_t(tap_count) * d_count);
            const cf32* const taps =
                d_link.taps + std::size_t(d_t * d_link.num_rx + r) * tap_count;
            const cf32* const output = d_call.output(d_link, r) + d_first;
            for (int k = 0; k < tap_count; k++) {
                const cf32 tap = d_call.gain(d_place) * adjoint_call::conjugated(taps[k]);
                add_to_input(d_first - d_link.first_lag - k, d_count,
                             [&](int i) { return tap * output[i]; });
            }
        }
    }

    void add_paths()
    {
        interruption_point(std::size_t(d_link.path_count) * delay_filter_taps * d_count);
        const float gain = d_call.gain(d_place);
        for (int p = 0; p < d_link.path_count; p++) {
            const path_entry path = d_link.paths[p];
            std::fill_n(d_re, d_count + 2 * margin, 0.0f);
            std::fill_n(d_im, d_count + 2 * margin, 0.0f);
            for (int r = 0; r < d_link.num_rx; r++)
                add_antenna(p, r);
            if (path.is_whole) {
                add_to_input(d_first - path.lag - delay_filter_latency, d_count, [&](int i) {
                    return gain * cf32{d_re[margin + i], d_im[margin + i]};
                });
                continue;
            }
            add_to_input(d_first - path.lag - margin, d_count + margin, [&](int i) {
                float re = 0, im = 0;
#pragma GCC unroll 18
                for (int k = 0; k < delay_filter_taps; k++) {
                    re += path.filter[k] * d_re[i + k];
                    im += path.filter[k] * d_im[i + k];
                }
                return cf32{gain * re, gain * im};
            });
        }
    }

private:
    static constexpr int margin = delay_filter_taps - 1;

    /// As adjoint_call::of_delayed(), one line of the grid at a time.
    void add_antenna(int path, int r)
    {
        const int shift = d_link.grid_shift, stride = d_link.gains_per_point();
        const std::uint64_t sample = d_call.samples.first + d_first;
        const cf32* point = d_link.gains +
                            ((sample >> shift) - (d_call.gains_first >> shift)) * stride +
                            std::size_t(d_t * d_link.path_count + path) * d_link.num_rx + r;
        const cf32* const output = d_call.output(d_link, r) + d_first;
        const float step = d_link.grid_step;
        for (int line = -int(sample & ((1 << shift) - 1)); line < d_count;
             line += 1 << shift, point += stride) {
            const cf32 from = adjoint_call::conjugated(point[0]),
                       rise = adjoint_call::conjugated(point[stride]) - from;
            const int end = std::min(d_count, line + (1 << shift));
#pragma omp simd
            for (int i = std::max(line, 0); i < end; i++) {
                const float share = float(i - line) * step;
                const float re = from.re + share * rise.re, im = from.im + share * rise.im;
                d_re[margin + i] += re * output[i].re - im * output[i].im;
                d_im[margin + i] += re * output[i].im + im * output[i].re;
            }
        }
    }

    /// Adds value(i) to input `first + i`, where that is in the call.
    template <class Value>
    void add_to_input(int first, int count, const Value& value)
    {
        auto* const input = reinterpret_cast<float*>(d_call.input(d_link, d_t));
        const int begin = std::max(0, -d_call.earlier - first);
#pragma GCC ivdep
        for (int i = begin; i < count; i++) {
            const cf32 added = value(i);
            input[2 * std::ptrdiff_t(first + i)] += added.re;
            input[2 * std::ptrdiff_t(first + i) + 1] += added.im;
        }
    }

    const adjoint_call& d_call;
    const link_entry& d_link;
    int d_place, d_t, d_first, d_count;
    float d_re[samples + 2 * margin], d_im[samples + 2 * margin];
};

} // namespace

void add_adjoint_cpu(const adjoint_call& call, const queue&)
{
    // Tiles add to one another's inputs, so each input is one thread's.
    const double work = work_of_a_sample(call.links[0], call.links.settings_of(0).tap_count) *
                        call.samples.count * call.streams;
    parallel_for(
        call.streams * call.num_tx, threads_for_work(work, call.threads), [&](int row) {
            for (int first = 0; first < call.samples.count; first += adjoint_tile::samples) {
                vectorised([&] {
                    adjoint_tile tile(call, row / call.num_tx, row % call.num_tx, first);
                    call.is_fixed ? tile.add_taps() : tile.add_paths();
                });
            }
        });
}

} // namespace gr::cudsp::dsp
