// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/moving_average.h>

#include "core/arguments.h"
#include "core/denormals.h"
#include "dsp/filter/moving_average/kernels.h"
#include "dsp/gather/row_copy.h"

namespace gr::cudsp::dsp
{

/// One level of the scheme in kernels.h, and the levels above it.
template <class Sample>
class window_level
{
    using sample = native<Sample>;

public:
    /// \param most_items no call brings more
    window_level(const device& where, int length, int vlen, int most_items, std::size_t streams)
        : d_device(where),
          d_kernels(CUDSP_KERNEL(where, window_kernels, <sample>)(length, vlen)),
          d_history(where, sizeof(Sample), {std::size_t(length - 1) * vlen}, streams),
          d_streams(streams), d_piece_items(most_items)
    {
        if (!plan().gap_segments)
            return;
        // However many streams there are, their rows must not get too short to be quick.
        const int samples = std::max(d_kernels.batch_samples / int(streams), 64);
        const int segments =
            std::clamp(samples / vlen, 1, ceil_div(most_items, plan().segment));
        d_piece_items = segments * plan().segment;
        d_level_pitch = std::size_t(segments + 1) * vlen;
        if (streams > 1)
            d_level_pitch = round_up(d_level_pitch, 4);
        d_totals = array<Sample>(where, streams * d_level_pitch);
        d_gaps = array<Sample>(where, streams * d_level_pitch);
        d_above =
            std::make_unique<window_level>(where, plan().gap_segments, vlen, segments, streams);
    }

    const window_plan& plan() const { return d_kernels.plan; }
    std::size_t streams() const { return d_streams; }

    /// With no `output`, the input only becomes the past.
    void process(const Sample* input, Sample* output, std::size_t items, Sample scale,
                 stream_handle stream, row_pitches pitches)
    {
        const flush_denormals flushed;
        for (std::size_t done = 0; done < items; done += d_piece_items) {
            const std::size_t offset = done * plan().vlen;
            process_piece(input + offset, output ? output + offset : nullptr,
                          std::min<std::size_t>(d_piece_items, items - done), scale, stream,
                          pitches);
        }
    }

    /// Takes as much of another level's past as both windows hold.
    void inherit(const window_level& old, stream_handle stream)
    {
        const std::size_t items = std::min(plan().length, old.plan().length) - 1;
        const std::size_t samples = items * plan().vlen;
        // An item may straddle the end of the old ring, so the past is laid straight first.
        const array<Sample> straight(d_device, d_streams * samples);
        const auto past = old.d_history.template view<Sample>(nullptr);
        past.in_runs(-std::int64_t(samples), samples, [&](auto from, auto done, auto run) {
            copy_rows(straight.data() + done, samples, from, past.ring_size(), run, d_streams,
                      {d_device, stream});
        });
        process(straight.data(), nullptr, items, 1, stream, {samples});
        wait(d_device, stream);
    }

    void reset(stream_handle stream)
    {
        d_history.clear(stream);
        d_phase = 0;
        if (d_above) {
            zero(d_device, d_gaps.data(),
                 ((d_streams - 1) * d_level_pitch + plan().vlen) * sizeof(Sample), stream);
            d_above->reset(stream);
        }
    }

private:
    void process_piece(const Sample* input, Sample* output, int items, Sample scale,
                       stream_handle stream, row_pitches pitches)
    {
        const queue on{d_device, stream};
        const std::size_t vlen = plan().vlen;
        const window_job<sample> job{plan(),
                                     d_history.view_rows(to_native(input), pitches.input),
                                     d_phase,
                                     items,
                                     to_native(d_totals.data()),
                                     to_native(d_gaps.data()),
                                     to_native(output),
                                     to_native(scale),
                                     d_streams,
                                     d_level_pitch,
                                     pitches.output};
        const int finished = d_above ? job.whole_segments() : 0;
        if (finished) {
            d_kernels.sum_segments(job, on);
            d_above->process(d_totals.data(), d_gaps.data() + vlen, finished, 1, stream,
                             {d_level_pitch, d_level_pitch});
        }
        if (output)
            d_kernels.sum_windows(job, on);
        if (finished)
            copy_rows(d_gaps.data(), d_level_pitch, d_gaps.data() + finished * vlen,
                      d_level_pitch, vlen, d_streams, on);
        d_history.advance(input, items * vlen, stream, pitches.input);
        d_phase = (d_phase + items) % plan().segment;
    }

    device d_device;
    window_kernels<sample> d_kernels;
    input_history d_history;
    std::size_t d_streams, d_level_pitch = 0;
    int d_piece_items;
    int d_phase = 0;
    array<Sample> d_totals;
    array<Sample> d_gaps; ///< between calls, the first item is that of the open segment
    std::unique_ptr<window_level> d_above;
};

namespace
{

template <class Sample>
auto make_levels(const device& where, std::int64_t length, std::int64_t vlen,
                 std::size_t streams)
{
    check_count("length", length, 1, limits::average_length);
    check_vlen("vlen", vlen, sizeof(Sample));
    check_count("length x vlen", length * vlen, 1, limits::average_length_times_vlen);
    constexpr int piece_samples = 1 << 28; // keeps every index of a kernel within an int
    return std::make_unique<window_level<Sample>>(where, length, vlen, piece_samples / vlen,
                                                  streams);
}

} // namespace

template <class Sample>
moving_average<Sample>::moving_average(const device& where, std::int64_t length, Sample scale,
                                       std::int64_t vlen, std::size_t streams)
    : d_device(where)
{
    set_scale(scale);
    d_sums = make_levels<Sample>(where, length, vlen, streams);
}

template <class Sample>
void moving_average<Sample>::process(const Sample* input, Sample* output, std::size_t items,
                                     stream_handle stream, row_pitches pitches)
{
    d_sums->process(input, output, items, d_scale, stream, pitches);
}

template <class Sample>
std::int64_t moving_average<Sample>::length() const
{
    return d_sums->plan().length;
}

template <class Sample>
void moving_average<Sample>::set_length(std::int64_t length, stream_handle stream)
{
    if (length == this->length())
        return;
    auto sums = make_levels<Sample>(d_device, length, d_sums->plan().vlen, d_sums->streams());
    sums->inherit(*d_sums, stream);
    d_sums = std::move(sums);
}

template <class Sample>
void moving_average<Sample>::set_scale(Sample scale)
{
    check_finite("scale", scale);
    d_scale = scale;
}

template <class Sample>
void moving_average<Sample>::reset(stream_handle stream)
{
    d_sums->reset(stream);
}

template class moving_average<float>;
template class moving_average<std::complex<float>>;

} // namespace gr::cudsp::dsp
