// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/vectorised.h"
#include "device/runtime.h"
#include "dsp/packing/kernels.h"

#include <endian.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

namespace hn = hwy::HWY_NAMESPACE;

/// So many samples fill `bits` whole bytes.
constexpr std::size_t group_samples = 4;
constexpr int most_bits = 16;

/// How a group's eight values are taken out of 16 bytes. Each gets a lane with the three bytes
/// that it can touch, and is masked where it lies.
struct group_layout {
    alignas(16) std::uint8_t order[32];
    alignas(16) std::int32_t mask[8], sign[8];
    alignas(16) float scale[8];
};

const group_layout& layout_of(int bits)
{
    static const auto layouts = [] {
        std::array<group_layout, most_bits + 1> all{};
        for (int size = 1; size <= most_bits; size++) {
            for (int value = 0; value < 8; value++) {
                const int first = value * size / 8, below = 24 - value * size % 8 - size;
                for (int byte = 0; byte < 3; byte++)
                    all[size].order[4 * value + 2 - byte] = std::min(first + byte, 15);
                all[size].mask[value] = ((1 << size) - 1) << below;
                all[size].sign[value] = 1 << (below + size - 1);
                all[size].scale[value] = 1 / float(all[size].sign[value]);
            }
        }
        return all;
    }();
    return layouts[bits];
}

/// Reads 16 bytes from the start of each group.
void unpack_groups(const std::uint8_t* bytes, std::size_t groups, int bits, float* values)
{
    const hn::Full128<std::uint8_t> raw;
    const hn::Full128<std::int32_t> integers;
    const hn::Full128<float> floats;
    const group_layout layout = layout_of(bits);
    for (std::size_t group = 0; group < groups; group++) {
        const auto packed = hn::LoadU(raw, bytes + group * bits);
        for (int lane = 0; lane < 8; lane += 4) {
            const auto placed = hn::BitCast(
                integers, hn::TableLookupBytes(packed, hn::Load(raw, layout.order + 4 * lane)));
            // With its sign bit flipped, a value is unsigned, and too large by 1.
            const auto biased = hn::Xor(hn::And(placed, hn::Load(integers, layout.mask + lane)),
                                        hn::Load(integers, layout.sign + lane));
            hn::StoreU(hn::MulSub(hn::ConvertTo(floats, biased),
                                  hn::Load(floats, layout.scale + lane), hn::Set(floats, 1)),
                       floats, values + 8 * group + lane);
        }
    }
}

void unpack_iq_cpu(const unpack_iq& call, const queue&)
{
    const std::size_t head = std::min(call.count, -call.first % group_samples);
    const std::size_t bytes = (call.count - head) / group_samples * call.bits;
    const std::size_t groups = bytes < 16 ? 0 : (bytes - 16) / call.bits + 1;
    for (std::size_t i = 0; i < head; i++)
        call.samples[i] = unpacked_sample(call, i);
    unpack_groups(call.bytes + packed_bytes(call.first + head, call.bits), groups, call.bits,
                  reinterpret_cast<float*>(call.samples + head));
    for (std::size_t i = head + groups * group_samples; i < call.count; i++)
        call.samples[i] = unpacked_sample(call, i);
}

/// Writes up to 8 bytes beyond the last group.
template <int Bits>
void pack_groups(const float* values, std::size_t groups, std::uint8_t* bytes)
{
    constexpr std::size_t block = 256;
    for (std::size_t first = 0; first < groups; first += block) {
        const std::size_t count = std::min(block, groups - first);
        std::uint16_t codes[8 * block];
        vectorised([&, from = values + 8 * first, total = 8 * count] {
            for (std::size_t i = 0; i < total; i++) {
                const auto code = std::uint16_t(quantised(from[i], Bits));
                codes[i] = Bits == 16 ? htobe16(code) : code;
            }
        });
        if constexpr (Bits % 8 == 0) {
            using whole = std::conditional_t<Bits == 8, std::uint8_t, std::uint16_t>;
            whole stored[8 * block];
            std::copy_n(codes, 8 * count, stored);
            std::memcpy(bytes + first * Bits, stored, count * Bits);
            continue;
        }
        for (std::size_t group = 0; group < count; group++) {
            __extension__ unsigned __int128 word = 0;
            for (int value = 0; value < 8; value++)
                word |= decltype(word){codes[8 * group + value]} << (128 - Bits * (value + 1));
            const std::uint64_t halves[] = {htobe64(word >> 64), htobe64(std::uint64_t(word))};
            std::memcpy(bytes + (first + group) * Bits, halves, Bits > 8 ? 16 : 8);
        }
    }
}

template <int... Less>
constexpr auto group_packers(std::integer_sequence<int, Less...>)
{
    return std::array{&pack_groups<most_bits - Less>...};
}

void pack_iq_cpu(const pack_iq& call, const queue&)
{
    static constexpr auto packers = group_packers(std::make_integer_sequence<int, 13>());
    const std::size_t groups = std::max<std::size_t>(call.count / group_samples, 2) - 2;
    packers.at(most_bits - call.bits)(reinterpret_cast<const float*>(call.samples), groups,
                                      call.bytes);
    for (std::size_t i = groups * call.bits; i < packed_bytes(call.count, call.bits); i++)
        call.bytes[i] = packed_byte(call, i);
}

} // namespace

void unpack_iq::enqueue(const queue& on) const
{
    if (count)
        CUDSP_KERNEL(on.where, unpack_iq)(*this, on);
}

void pack_iq::enqueue(const queue& on) const
{
    if (count)
        CUDSP_KERNEL(on.where, pack_iq)(*this, on);
}

} // namespace gr::cudsp::dsp
