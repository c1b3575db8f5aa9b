// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "device/queue.h"
#include "dsp/filter/iir/sums.h"
#include "dsp/input_history.h"

namespace gr::cudsp::dsp
{

#define CUDSP_FOR_IIR_TYPES(apply)                                                             \
    apply(float, double) apply(cf32, float) apply(cf32, double) apply(cf32, cf32)              \
        apply(cf32, cf64)

/// y[n] = x[n] + taps[0] y[n - 1] + taps[1] y[n - 2] + ...
template <class Sample, class Tap>
struct feedback {
    using sum = iir_sum<Sample, Tap>;
    const sum* input;
    Sample* output;
    const Tap* taps;
    int order; ///< 2, 8 or 16, which are unrolled, or more

    /// \param past the latest outputs, newest first and `stride` apart, which it updates
    /// \tparam Order `order`, or 0 for any
    template <int Order>
    CUDSP_HOST_DEVICE void run(int count, sum* past, std::size_t stride = 1) const
    {
        sum past_in_registers[Order + 1];
        Tap taps_in_registers[Order + 1];
        for (int k = 0; k < Order; k++)
            past_in_registers[k] = past[k * stride], taps_in_registers[k] = taps[k];
        const auto y = [&](int k) -> sum& {
            return Order ? past_in_registers[k] : past[k * stride];
        };
        const Tap* a = Order ? taps_in_registers : taps;
        for (int n = 0; n < count; n++) {
            sum next = input[n];
            for (int k = (Order ? Order : order) - 1; k > 0; k--) {
                next = plus_product(next, a[k], y(k));
                y(k) = y(k - 1);
            }
            y(0) = settled(plus_product(next, a[0], y(0)));
            output[n] = narrow(y(0));
        }
        for (int k = 0; k < Order; k++)
            past[k * stride] = y(k);
    }

    /// Calls visit() with the Order for run(), as an integral_constant.
    template <class Visit>
    void with_order(const Visit& visit) const
    {
        if (order == 2)
            visit(std::integral_constant<int, 2>());
        else if (order == 8)
            visit(std::integral_constant<int, 8>());
        else if (order == 16)
            visit(std::integral_constant<int, 16>());
        else
            visit(std::integral_constant<int, 0>());
    }
};

class scratch;

/// The streams of a call on a GPU. The rows of their sums follow each other at once.
struct iir_rows {
    std::size_t count, streams, output_pitch;
};

/// The sums of the forward taps. With no feedback `sums` is null, and they are the output.
template <class Sample, class Tap>
struct feedforward : iir_rows {
    stream_view<Sample> x;
    const Tap* taps;
    int length;
    iir_sum<Sample, Tap>* sums;
    Sample* output;

    CUDSP_HOST_DEVICE feedforward of_stream(std::size_t stream) const
    {
        return {*this,
                x.of_stream(stream),
                taps,
                length,
                sums ? sums + stream * count : nullptr,
                output + stream * output_pitch};
    }
};

template <class Sample, class Tap>
void feed_forward_cuda(const feedforward<Sample, Tap>& job, const queue& on);

/// \param memory samples after which the filter has forgotten an input
template <class Sample, class Tap>
void feed_back_cuda(const feedback<Sample, Tap>& job, const iir_rows& rows, std::size_t memory,
                    wide<Sample>* past, scratch& space, const queue& on);

} // namespace gr::cudsp::dsp
