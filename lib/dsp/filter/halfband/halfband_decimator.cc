// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/halfband_decimator.h>
#include <gr-cudsp/dsp/limits.h>

#include "core/denormals.h"
#include "dsp/filter/halfband/halfband_taps.h"
#include "dsp/filter/halfband/kernels.h"
#include "dsp/scratch.h"

namespace gr::cudsp::dsp
{

template <class Sample>
struct halfband_decimator<Sample>::state {
    static constexpr int parts = parts_of<Sample>;

    device where;
    int order;
    std::size_t streams;
    std::vector<input_history> histories{}; ///< of floats, one for each stage
    scratch between[2]{};                   ///< what even and odd stages hand on
};

template <class Sample>
halfband_decimator<Sample>::halfband_decimator(const device& where, std::int64_t order,
                                               std::int64_t stages, std::size_t streams)
    : d_state(new state{where, check_halfband_order(order), streams})
{
    check_count("stages", stages, 1, limits::halfband_stages);
    const std::vector<std::size_t> kept{std::size_t(2 * (order - 1) * state::parts)};
    for (int stage = 0; stage < stages; stage++)
        d_state->histories.emplace_back(where, sizeof(float), kept, streams);
}

template <class Sample>
std::size_t halfband_decimator<Sample>::decimation() const
{
    return std::size_t{1} << d_state->histories.size();
}

template <class Sample>
std::vector<float> halfband_decimator<Sample>::taps() const
{
    return halfband_taps<float>(d_state->order);
}

template <class Sample>
void halfband_decimator<Sample>::process(const Sample* input, Sample* output,
                                         std::size_t outputs, stream_handle stream,
                                         row_pitches pitches)
{
    constexpr int parts = state::parts;
    state& now = *d_state;
    const std::size_t stages = now.histories.size();
    // The first stage's output is small enough to stay in the cache, unless rows would be
    // short.
    const std::size_t floats_in_cache = now.where.is_gpu() ? 1 << 22 : 1 << 14;
    const std::size_t row_floats = std::max<std::size_t>(floats_in_cache / now.streams, 4096);
    const std::size_t batch = stages == 1 ? outputs : row_floats / parts >> (stages - 1);
    const auto kernel = CUDSP_KERNEL(now.where, halfband);
    const flush_denormals flushed;
    for (std::size_t done = 0; done < outputs; done += batch) {
        const auto* from = reinterpret_cast<const float*>(input + done * decimation());
        std::size_t floats = std::min(batch, outputs - done) * decimation() * parts;
        std::size_t pitch = pitches.input * parts;
        for (std::size_t stage = 0; stage < stages; stage++, floats /= 2) {
            const bool is_last = stage + 1 == stages;
            const std::size_t next_pitch =
                is_last ? pitches.output * parts : round_up(floats / 2, 4);
            float* to = is_last ? reinterpret_cast<float*>(output + done)
                                : now.between[stage % 2].template reserve<float>(
                                      now.where, next_pitch * now.streams);
            kernel({now.order, parts, now.histories[stage].view_rows(from, pitch), to,
                    floats / 2, now.streams, next_pitch},
                   {now.where, stream});
            now.histories[stage].advance(from, floats, stream, pitch);
            from = to, pitch = next_pitch;
        }
    }
}

template <class Sample>
void halfband_decimator<Sample>::reset(stream_handle stream)
{
    for (input_history& history : d_state->histories)
        history.clear(stream);
}

template class halfband_decimator<float>;
template class halfband_decimator<std::complex<float>>;

} // namespace gr::cudsp::dsp
