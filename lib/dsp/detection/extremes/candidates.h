// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <cstdint>
#include <cstring>
#include <type_traits>

/// Samples as integer keys, of which the largest wins. So one search serves every type, and
/// both the largest and the smallest sample.
namespace gr::cudsp::dsp
{

template <class T>
struct ranking {
    /// -1 to rank the smallest sample first, or else 0.
    std::int32_t reversal;

    /// A NaN loses to every number, and the two zeros are equal.
    CUDSP_HOST_DEVICE std::int32_t key_of(T x) const
    {
        if constexpr (std::is_integral_v<T>) {
            return x ^ reversal;
        } else {
            std::int32_t bits = 0;
            memcpy(&bits, &x, sizeof(bits));
            const std::int32_t size = bits & INT32_MAX, sign = (bits ^ reversal) >> 31;
            const std::int32_t is_nan = (infinity - size) >> 31; // masks, which are vectorised
            return (((size ^ sign) - sign) & ~is_nan) | (INT32_MIN & is_nan);
        }
    }

    /// Of the first sample of a search. As in stock, nothing beats a NaN there.
    CUDSP_HOST_DEVICE std::int32_t first_key_of(T x) const
    {
        const std::int32_t key = key_of(x);
        return !std::is_integral_v<T> && key == INT32_MIN ? INT32_MAX : key;
    }

    CUDSP_HOST_DEVICE T sample_of(std::int32_t key) const
    {
        if constexpr (std::is_integral_v<T>) {
            return T(key ^ reversal);
        } else {
            const std::int32_t signed_key = reversal ? -key : key;
            const std::int32_t bits = signed_key < 0 ? -signed_key | INT32_MIN : signed_key;
            T x = 0;
            memcpy(&x, &bits, sizeof(x));
            return x;
        }
    }

private:
    static constexpr std::int32_t infinity = 0x7f800000;
};

/// A key and its place. Of two with one key, that with the earlier place is the larger.
using candidate = std::int64_t;

CUDSP_HOST_DEVICE inline candidate candidate_of(std::int32_t key, std::uint32_t place)
{
    return candidate(std::uint64_t(std::uint32_t(key)) << 32 | ~place);
}

CUDSP_HOST_DEVICE inline std::int32_t key_in(candidate one) { return std::int32_t(one >> 32); }
CUDSP_HOST_DEVICE inline std::uint32_t place_in(candidate one) { return ~std::uint32_t(one); }

} // namespace gr::cudsp::dsp
