// SPDX-License-Identifier: GPL-3.0-or-later
// For short filters: the rows' windows times a matrix of all the channels' moved taps.
#include "dsp/filter/designs.h"
#include "dsp/spectral/tuned_bank/kernels.h"

namespace gr::cudsp::dsp::tuned_bank
{
namespace
{

constexpr std::size_t most_taps = 4096; // so that the matrix stays in the cache

class matrix_product final : public bank_method
{
public:
    static double cost(const bank_shape& shape)
    {
        if (shape.taps > most_taps)
            return INFINITY;
        const auto taps = double(shape.taps);
        const auto channels = double(round_up(shape.channels, tap_matrix::side));
        if (!shape.where.is_gpu())
            return channels * (0.075 * taps + 3.2);
        // With a high decimation, a call of a million samples has too few rows to fill a GPU.
        return std::max(channels * (0.0003 * taps + 0.005),
                        1.2e-4 * taps * double(shape.decimation));
    }

    matrix_product(const bank_shape& shape, const std::vector<float>& taps,
                   const std::vector<angle64>& steps)
        : d_device(shape.where), d_taps(taps)
    {
        tune(steps, nullptr);
    }

    void tune(const std::vector<angle64>& steps, stream_handle) override
    {
        constexpr std::size_t side = tap_matrix::side;
        const std::size_t length = d_taps.size();
        std::vector<cf32> matrix(round_up(steps.size(), side) * length);
        for (std::size_t channel = 0; channel < steps.size(); channel++) {
            const auto moved = moved_taps(d_taps, steps[channel]);
            cf32* column = &matrix[round_down(channel, side) * length + channel % side];
            for (std::size_t n = 0; n < length; n++)
                column[n * side] = to_native(moved[length - 1 - n]);
        }
        d_matrix = {d_device, matrix};
    }

    void run(const bank_call& work, const queue& on) override
    {
        const auto multiply = CUDSP_KERNEL(d_device, multiply_windows);
        multiply(work, {d_matrix.data(), unsigned(d_taps.size())}, d_seam, on);
    }

private:
    device d_device;
    std::vector<float> d_taps;
    array<cf32> d_matrix;
    scratch d_seam;
};

} // namespace

const method_maker by_matrix_product = maker_of<matrix_product>;

} // namespace gr::cudsp::dsp::tuned_bank
