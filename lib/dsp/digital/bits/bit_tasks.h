// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/divisor.h"
#include "dsp/digital/common/tasks.h"

namespace gr::cudsp::dsp
{

using input_bytes = sample_rows<const std::uint8_t>;
using output_bytes = sample_rows<std::uint8_t>;

/// The CPU's loops are vectorised only where `k` is a constant.
template <class Use>
void with_usual_k(int k, const Use& use)
{
    switch (k) {
    case 1:
        return use(1);
    case 2:
        return use(2);
    case 4:
        return use(4);
    case 8:
        return use(8);
    default:
        return use(k);
    }
}

struct slice_bit {
    sample_rows<const float> x;
    output_bytes y;

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t i) const
    {
        y[stream][i] = x[stream][i] >= 0;
    }
};

struct pack_byte {
    input_bytes x;
    output_bytes y;
    int k;

    CUDSP_HOST_DEVICE static std::uint8_t packed(const std::uint8_t* bits, int k)
    {
        std::uint8_t byte = 0;
        for (int j = 0; j < k; j++)
            byte = byte + byte + (bits[j] & 1);
        return byte;
    }

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t i) const
    {
        y[stream][i] = packed(x[stream] + i * k, k);
    }

    void on_cpu(std::size_t stream, std::int64_t first, std::int64_t end) const
    {
        with_usual_k(k, [&](int known) {
            for (std::int64_t i = first; i < end; i++)
                y[stream][i] = packed(x[stream] + i * known, known);
        });
    }
};

struct unpack_byte {
    input_bytes x;
    output_bytes y;
    int k;

    CUDSP_HOST_DEVICE static void unpack(std::uint8_t byte, std::uint8_t* bits, int k)
    {
        for (int j = 0; j < k; j++)
            bits[j] = (byte & 1U << (k - 1 - j)) != 0;
    }

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t i) const
    {
        unpack(x[stream][i], y[stream] + i * k, k);
    }

    void on_cpu(std::size_t stream, std::int64_t first, std::int64_t end) const
    {
        with_usual_k(k, [&](int known) {
            for (std::int64_t i = first; i < end; i++)
                unpack(x[stream][i], y[stream] + i * known, known);
        });
    }
};

/// Differential coding. NRZI adds 1 to each step.
struct step_coding {
    divisor modulus;
    unsigned added;

    CUDSP_HOST_DEVICE bool is_power_of_two() const
    {
        return (modulus.value & (modulus.value - 1)) == 0;
    }

    CUDSP_HOST_DEVICE std::uint8_t reduced(std::uint32_t value) const
    {
        return is_power_of_two() ? value & (modulus.value - 1) : modulus.remainder(value);
    }
};

/// Its input starts with the symbol before the first.
struct decode_step {
    input_bytes x;
    output_bytes y;
    step_coding coding;

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t i) const
    {
        const unsigned above_any_byte = 256 * coding.modulus.value;
        y[stream][i] =
            coding.reduced(above_any_byte + x[stream][i + 1] - x[stream][i] + coding.added);
    }
};

/// The encoder adds up blocks of steps, scans their sums, and then fills in each block.
struct step_blocks {
    static constexpr int length = 32;

    input_bytes x;
    std::int64_t count;
    step_coding coding;

    CUDSP_HOST_DEVICE int length_of(std::int64_t block) const
    {
        return int(std::min<std::int64_t>(count - block * length, +length));
    }
};

struct sum_steps {
    step_blocks steps;
    sample_rows<std::uint64_t> sums;

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t block) const
    {
        const std::uint8_t* x = steps.x[stream] + block * step_blocks::length;
        unsigned sum = 0;
        for (int i = 0; i < steps.length_of(block); i++)
            sum += x[i] + steps.coding.added;
        sums[stream][block] = sum;
    }
};

struct encode_steps {
    step_blocks steps;
    sample_rows<const std::uint64_t> sums, totals; ///< of each block, and up to its end
    output_bytes y;

    CUDSP_HOST_DEVICE void operator()(std::size_t stream, std::int64_t block) const
    {
        const std::int64_t first = block * step_blocks::length;
        auto sum = unsigned((totals[stream][block] - sums[stream][block]) %
                            steps.coding.modulus.value);
        for (int i = 0; i < steps.length_of(block); i++) {
            sum += steps.x[stream][first + i] + steps.coding.added;
            y[stream][first + i] = steps.coding.reduced(sum);
        }
    }
};

} // namespace gr::cudsp::dsp
