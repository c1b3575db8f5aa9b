// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/filter/iir/iir_filter.h"

#include "core/vectorised.h"
#include "dsp/filter/iir/feedback.h"
#include "dsp/filter/iir/overflow.h"

namespace gr::cudsp::dsp
{
namespace
{

std::complex<double> to_complex(double tap) { return tap; }
std::complex<double> to_complex(cf32 tap) { return {tap.re, tap.im}; }
std::complex<double> to_complex(cf64 tap) { return {tap.re, tap.im}; }

/// The samples after which the feedback's response to an impulse is far below rounding. If it
/// does not die away, more than any call has.
template <class Tap>
std::size_t memory_of(const std::vector<Tap>& backward)
{
    const std::size_t order = backward.size();
    const std::size_t longest = std::min<std::size_t>(1 << 20, (1 << 26) / (order + 1));
    std::vector<std::complex<double>> response{1};
    for (std::size_t quiet = 0; quiet < order;) {
        const std::size_t n = response.size();
        std::complex<double> y;
        for (std::size_t k = 0; k < std::min(order, n); k++)
            y += to_complex(backward[k]) * response[n - 1 - k];
        if (n == longest || !(std::norm(y) < 1e200))
            return std::size_t{1} << 40;
        quiet = std::norm(y) < 1e-26 ? quiet + 1 : 0;
        response.push_back(y);
    }
    return response.size();
}

/// None unless the taps are those of one.
template <class Tap>
std::optional<biquad_taps> as_biquad(std::vector<Tap> forward, std::vector<Tap> backward)
{
    if constexpr (std::is_floating_point_v<Tap>) {
        if (forward.size() > 3 || backward.empty() || backward.size() > 2)
            return {};
        forward.resize(3);
        backward.resize(2);
        if (const biquad_taps taps{forward[0], forward[1], forward[2], backward[0],
                                   backward[1]};
            taps.is_stable())
            return taps;
    }
    return {};
}

} // namespace

template <class Sample, class Tap>
iir_filter<Sample, Tap>::iir_filter(const device& where, std::size_t streams)
    : d_device(where), d_streams(streams), d_inputs(where, sizeof(Sample), {0}, streams)
{
}

template <class Sample, class Tap>
void iir_filter<Sample, Tap>::set_taps(const std::vector<Tap>& forward,
                                       std::vector<Tap> backward, stream_handle stream)
{
    const auto biquad = d_device.is_gpu() ? as_biquad(forward, backward) : std::nullopt;
    const std::size_t order = backward.size(),
                      memory = d_device.is_gpu() && !biquad ? memory_of(backward) : 0;
    const std::complex<double> pole = order == 1 ? to_complex(backward[0]) : 0;
    const bool is_scan =
        order == 1 && !biquad && d_device.is_gpu() && pole.imag() == 0 && std::abs(pole) <= 1;
    if (!is_scan) // which has one state a stream
        backward.resize(order <= 2 ? 2 : order <= 8 ? 8 : std::max<std::size_t>(order, 16));
    array<Tap> new_forward(d_device, forward), new_backward(d_device, backward);
    array<wide<Sample>> outputs(d_device, d_streams * backward.size());
    clear_overflowed_streams(stream);
    copy_rows(outputs.data(), backward.size(), d_outputs.data(), d_backward.size(),
              std::min(order, d_order), d_streams, {d_device, stream});
    wait(d_device, stream);
    d_inputs.resize({forward.size() - 1}, stream);

    d_forward = std::move(new_forward);
    d_backward = std::move(new_backward);
    d_outputs = std::move(outputs);
    d_order = order;
    d_memory = memory;
    d_biquad = biquad;
    d_only_pole = is_scan ? std::optional(pole.real()) : std::nullopt;
}

template <class Sample, class Tap>
void iir_filter<Sample, Tap>::clear_overflowed_streams(stream_handle stream)
{
    const auto outputs = d_outputs.to_host(stream);
    const std::size_t each = d_backward.size();
    for (std::size_t row = 0; row < d_streams; row++) {
        const auto* past = outputs.data() + row * each;
        if (std::none_of(past, past + each, has_overflowed))
            continue;
        zero(d_device, d_outputs.data() + row * each, each * sizeof(*past), stream);
        const auto x = d_inputs.view<Sample>(nullptr).of_stream(row);
        zero(d_device, const_cast<Sample*>(x.past), x.ring_size() * sizeof(Sample), stream);
    }
}

template <class Sample, class Tap>
void iir_filter<Sample, Tap>::process(const Sample* input, Sample* output, std::size_t count,
                                      stream_handle stream, row_pitches pitches)
{
    const auto x = d_inputs.view_rows(input, pitches.input);
    if (d_device.is_gpu())
        run_on_gpu(x, output, count, pitches.output, {d_device, stream});
    else
        for (std::size_t row = 0; row < d_streams; row++)
            run_on_cpu(x.of_stream(row), output + row * pitches.output, count,
                       d_outputs.data() + row * d_backward.size());
    d_inputs.advance(input, count, stream, pitches.input);
}

template <class Sample, class Tap>
void iir_filter<Sample, Tap>::run_on_cpu(const stream_view<Sample>& input, Sample* output,
                                         std::size_t count, wide<Sample>* past)
{
    constexpr std::size_t piece = 512;
    const std::size_t length = d_forward.size();
    Sample* joined = d_sums.reserve<Sample>(d_device, piece + length);
    for (std::size_t first = 0; first < count; first += piece) {
        const std::size_t made = std::min(piece, count - first);
        const Sample* x =
            input.contiguous(std::int64_t(first - (length - 1)), made + length - 1, joined);
        wide<Sample> sums[piece];
        const feedback<Sample, Tap> job{sums, output + first, d_backward.data(),
                                        int(d_backward.size())};
        vectorised([&] {
            std::fill_n(sums, made, wide<Sample>{});
            for (std::size_t k = 0; k < length; k++) {
                const Tap tap = d_forward.data()[k];
                for (std::size_t i = 0; i < made; i++)
                    sums[i] = plus_product(sums[i], tap, widen(x[i + length - 1 - k]));
            }
            if (d_order)
                job.with_order([&](auto order) {
                    job.template run<decltype(order)::value>(int(made), past);
                });
            else
                for (std::size_t i = 0; i < made; i++)
                    job.output[i] = narrow(sums[i]);
        });
    }
}

template <class Sample, class Tap>
void iir_filter<Sample, Tap>::run_on_gpu(const stream_view<Sample>& input, Sample* output,
                                         std::size_t count, std::size_t output_pitch,
                                         const queue& on)
{
    if constexpr (CUDSP_HAVE_CUDA) {
        const iir_rows rows{count, d_streams, output_pitch};
        if (d_biquad)
            return run_biquad_cuda(*d_biquad, input, output, rows, d_outputs.data(),
                                   d_biquad_levels, on);
        auto* sums = d_order ? d_sums.reserve<iir_sum<Sample, Tap>>(d_device, count * d_streams)
                             : nullptr;
        feed_forward_cuda<Sample, Tap>(
            {rows, input, d_forward.data(), int(d_forward.size()), sums, output}, on);
        if (d_only_pole)
            run_scan<one_pole<Sample, part_of<Tap>>>({{{}, *d_only_pole},
                                                      sums,
                                                      output,
                                                      d_outputs.data(),
                                                      count,
                                                      d_streams,
                                                      {1, count},
                                                      {1, output_pitch}},
                                                     d_levels, on);
        else if (d_order)
            feed_back_cuda<Sample, Tap>(
                {sums, output, d_backward.data(), int(d_backward.size())}, rows, d_memory,
                d_outputs.data(), d_segments, on);
    }
}

#define INSTANTIATE(Sample, Tap) template class iir_filter<Sample, Tap>;
CUDSP_FOR_IIR_TYPES(INSTANTIATE)
#undef INSTANTIATE

} // namespace gr::cudsp::dsp
