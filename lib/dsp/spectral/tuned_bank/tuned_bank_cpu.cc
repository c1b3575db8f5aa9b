// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/vectorised.h"
#include "dsp/spectral/tuned_bank/kernels.h"

namespace gr::cudsp::dsp::tuned_bank
{
namespace
{

void load_segment(const bank_call& work, const segments& cut, std::size_t row, unsigned segment,
                  cf32* frame)
{
    const unsigned length = cut.length_of(segment);
    cf32* const middle = std::fill_n(frame, cut.margin(), cf32{});
    work.x.in_runs(work.first + cut.start(work, row, segment), length,
                   [&](const cf32* from, std::size_t done, std::size_t run) {
                       const float* weights =
                           cut.weights + std::size_t{segment} * cut.length() + done;
                       cf32* __restrict to = middle + done;
                       for (std::size_t n = 0; n < run; n++)
                           to[n] = from[n] * weights[n];
                   });
    std::fill(middle + length, frame + cut.fft_size, cf32{});
}

cf32 interpolate(const interpolator& channel, const cf32* spectrum, unsigned size)
{
    using two_bins [[gnu::vector_size(16)]] = float;
    two_bins sum{}, bins;
    for (unsigned i = 0; i < interpolator::bins; i += 2) {
        std::memcpy(&bins, spectrum + ((channel.first_bin + i) & (size - 1)), sizeof(bins));
        const float even = channel.weights[i], odd = channel.weights[i + 1];
        sum += bins * two_bins{even, even, odd, odd};
    }
    return {sum[0] + sum[2], sum[1] + sum[3]};
}

void add_segment(const bank_call& work, const segments& cut, std::size_t row, unsigned segment,
                 const cf32* spectrum, cf32* __restrict values)
{
    const std::size_t channels = work.channels;
    for (std::size_t channel = 0; channel < channels; channel++)
        values[channel] = interpolate(cut.interpolators[channel], spectrum, cut.fft_size);

    cf32* __restrict sums = work.output + row * channels;
    const tuning* tunings = work.tunings;
    const std::uint64_t time = cut.middle(work, row, segment);
    if (!segment)
        std::fill_n(sums, channels, cf32{});
    for (std::size_t channel = 0; channel < channels; channel++)
        sums[channel] =
            multiply_add(values[channel], tunings[channel].mixer(time), sums[channel]);
}

} // namespace

// A tile of rows at a time, so that each channel's writes stay in the cache for the next.
void mix_bands_cpu(const bank_call& work, const cf32* bands, const queue&)
{
    constexpr std::size_t tile = 128;
    const std::size_t channels = work.channels;
    vectorised([&] {
        cf32 mixed[tile];
        for (std::size_t first = 0; first < work.rows; first += tile) {
            const std::size_t rows = std::min(tile, work.rows - first);
            for (std::size_t channel = 0; channel < channels; channel++) {
                const tuning local = work.tunings[channel];
                const cf32* band = bands + channel * work.rows + first;
                for (std::size_t m = 0; m < rows; m++)
                    mixed[m] = band[m] * local.mixer(work.time + (first + m) * work.decimation);
                for (std::size_t m = 0; m < rows; m++)
                    work.output[(first + m) * channels + channel] = mixed[m];
            }
        }
    });
}

void read_spectra_cpu(const bank_call& work, const segments& cut, fft_plan& plan, scratch& room,
                      const queue& on)
{
    cf32* values = room.reserve<cf32>(on.where, work.channels);
    const std::size_t each = cut.count.value, size = cut.fft_size;
    vectorised([&] {
        plan.in_batches(work.rows * each, [&](std::size_t first, std::size_t count) {
            cf32* frames = plan.workspace(count);
            for (std::size_t i = 0; i < count; i++)
                load_segment(work, cut, (first + i) / each, (first + i) % each,
                             frames + i * size);
            const cf32* spectra = plan.run(frames, count, on);
            for (std::size_t i = 0; i < count; i++)
                add_segment(work, cut, (first + i) / each, (first + i) % each,
                            spectra + i * size, values);
        });
    });
}

} // namespace gr::cudsp::dsp::tuned_bank
