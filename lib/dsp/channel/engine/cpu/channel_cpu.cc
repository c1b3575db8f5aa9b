// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/parallel_for.h"
#include "dsp/channel/engine/cpu/tile.h"
#include "dsp/channel/engine/cpu/work.h"

#include <atomic>
#include <cstring>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dsp/channel/engine/cpu/channel_cpu.cc"
#include <hwy/foreach_target.h>

#include "dsp/channel/noise/gaussian-inl.h"

HWY_BEFORE_NAMESPACE();
namespace gr::cudsp::dsp::HWY_NAMESPACE
{
namespace
{

constexpr int width = lanes;

/// Fills in the Wiener phase at each sample of the tile, and returns that after its last.
std::uint64_t walk_phase(const receiver_settings& settings, const cpu_tile& tile,
                         std::uint64_t phase, std::uint32_t* phases)
{
    const random_stream stream{settings.seed, random_purpose::wiener_phase, settings.number};
    HWY_ALIGN std::int32_t units[cpu_tile::samples];
    for (int at = 0; at < tile.end; at += width) {
        const auto step = real_gaussian(random_pairs(stream, tile.first_sample + at));
        hn::Store(hn::NearestInt(step * hn::Set(floats, wiener_units)), ints, units + at);
    }
    for (int i = tile.begin; i < tile.end; i++) {
        phases[i] = phase >> 32;
        phase += std::int64_t{units[i]} * settings.wiener_per_unit;
    }
    return phase;
}

HWY_INLINE complex_vector rotate(const complex_vector& samples, float_vector turns)
{
    return multiply_add(samples, phasor(turns), {hn::Zero(floats), hn::Zero(floats)});
}

/// Offset, noise and phase noise on a vector of samples.
HWY_INLINE complex_vector impair(const receiver_settings& settings, std::uint32_t lane,
                                 std::uint64_t sample, const std::uint32_t* wiener,
                                 complex_vector value)
{
    if (settings.has_offset) {
        // Over one vector, the step's lower 32 bits add up to less than 1e-8 turns.
        const std::uint64_t phase =
            settings.offset_origin + settings.offset_per_sample * sample;
        const auto steps =
            hn::Iota(words, 0) * hn::Set(words, settings.offset_per_sample >> 32);
        value = rotate(value, to_turns(steps + hn::Set(words, phase >> 32)));
    }
    if (settings.noise_amplitude != 0) {
        const complex_vector noise = gaussian(
            random_pairs({settings.seed, random_purpose::receiver_noise, lane}, sample));
        const auto amplitude = hn::Set(floats, settings.noise_amplitude);
        value = {hn::MulAdd(amplitude, noise.re, value.re),
                 hn::MulAdd(amplitude, noise.im, value.im)};
    }
    if (settings.white_phase_turns == 0 && !settings.has_wiener)
        return value;
    auto turns = settings.has_wiener ? to_turns(hn::LoadU(words, wiener)) : hn::Zero(floats);
    if (settings.white_phase_turns != 0) {
        const auto white = real_gaussian(
            random_pairs({settings.seed, random_purpose::white_phase, lane}, sample));
        turns = hn::MulAdd(hn::Set(floats, settings.white_phase_turns), white, turns);
    }
    return rotate(value, turns);
}

/// Whole steps, one beyond the range of int16 at most, and 0 for NaN.
HWY_INLINE auto to_steps(float_vector value, bool truncate)
{
    const auto number = hn::IfThenZeroElse(hn::IsNaN(value), value);
    const auto bounded = hn::Clamp(number, hn::Set(floats, -32769), hn::Set(floats, 32768));
    return truncate ? hn::ConvertTo(ints, bounded) : hn::NearestInt(bounded);
}

/// Stores sc16 samples, and marks those that saturate.
HWY_INLINE void quantise(const complex_vector& value, bool truncate, std::int32_t* packed,
                         std::int32_t* clipped)
{
    const auto i = to_steps(value.re, truncate), q = to_steps(value.im, truncate);
    const auto least = hn::Set(ints, -32768), most = hn::Set(ints, 32767);
    const auto kept_i = hn::Clamp(i, least, most), kept_q = hn::Clamp(q, least, most);
    hn::Store(hn::ShiftLeft<16>(kept_q) | (kept_i & hn::Set(ints, 0xffff)), ints, packed);
    hn::Store(hn::IfThenZeroElse(hn::And(i == kept_i, q == kept_q), hn::Set(ints, 1)), ints,
              clipped);
}

/// Takes one antenna's tile to its output. Returns the samples clipped.
int receive(const channel_call& call, const cpu_tile& tile, const antenna_group& group, int r,
            const planar_tile& sums, const std::uint32_t* wiener)
{
    const receiver_settings settings = call.receivers[group.receiver];
    HWY_ALIGN float interleaved[2 * cpu_tile::samples];
    HWY_ALIGN std::int32_t packed[cpu_tile::samples], clipped[cpu_tile::samples];
    const auto scale = hn::Set(floats, settings.output_scale);
    for (int at = 0; at < tile.end; at += width) {
        const complex_vector value = impair(
            settings, settings.noise_lane(group.first_antenna + r), tile.first_sample + at,
            wiener + at, {hn::Load(floats, sums.re + at), hn::Load(floats, sums.im + at)});
        if (call.sc16_output)
            quantise({value.re * scale, value.im * scale}, settings.truncate, packed + at,
                     clipped + at);
        else
            hn::StoreInterleaved2(value.re * scale, value.im * scale, floats,
                                  interleaved + 2 * at);
    }

    const int port = group.first_output + r, first = tile.first + tile.begin;
    const std::size_t count = tile.end - tile.begin;
    if (!call.sc16_output) {
        std::memcpy(call.output<cf32>(port) + first, interleaved + 2 * tile.begin,
                    count * sizeof(cf32));
        return 0;
    }
    std::memcpy(call.output<sc16>(port) + first, packed + tile.begin, count * sizeof(sc16));
    return std::accumulate(clipped + tile.begin, clipped + tile.end, 0);
}

} // namespace
} // namespace gr::cudsp::dsp::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gr::cudsp::dsp
{
namespace
{

HWY_EXPORT(walk_phase);
HWY_EXPORT(receive);

std::uint64_t* wiener_tiles(const channel_call& call, int receiver)
{
    return call.tile_phases + receiver * call.wiener_tiles;
}

std::uint64_t wiener_change(const channel_call& call, int receiver, int tile)
{
    std::uint32_t unused[cpu_tile::samples];
    return HWY_DYNAMIC_DISPATCH(walk_phase)(call.receivers[receiver], {call.samples, tile}, 0,
                                            unused);
}

/// Finds the Wiener phase at the start of each tile, so that tiles can be made in any order.
void chain_wiener_tiles(const channel_call& call, int receiver, int tiles)
{
    std::uint64_t* phases = wiener_tiles(call, receiver);
    phases[0] = call.wiener_phases[receiver];
    parallel_for(tiles - 1,
                 threads_for_work(work_of_receiving * call.samples.count, call.threads),
                 [&](int tile) { phases[tile + 1] = wiener_change(call, receiver, tile); });
    std::partial_sum(phases, phases + tiles, phases);
    call.next_wiener_phases[receiver] =
        phases[tiles - 1] + wiener_change(call, receiver, tiles - 1);
}

int run_tile(const channel_call& call, const antenna_group& group, int index)
{
    const cpu_tile tile(call.samples, index);
    planar_tile sums[antenna_group::most_antennas];
    const int used = round_up(tile.end, cpu_tile::transposed);
    for (int r = 0; r < group.antenna_count; r++) {
        std::fill_n(sums[r].re, used, 0.0f);
        std::fill_n(sums[r].im, used, 0.0f);
    }
    add_multipath_cpu(call, group, tile, sums);
    add_still_paths_cpu(call, group, tile, sums);

    std::uint32_t wiener[cpu_tile::samples];
    if (const receiver_settings settings = call.receivers[group.receiver];
        settings.has_wiener) {
        std::fill_n(wiener, used, 0);
        const auto phase = wiener_tiles(call, group.receiver)[index];
        HWY_DYNAMIC_DISPATCH(walk_phase)(settings, tile, phase, wiener);
    }
    int clipped = 0;
    for (int r = 0; r < group.antenna_count; r++)
        clipped += HWY_DYNAMIC_DISPATCH(receive)(call, tile, group, r, sums[r], wiener);
    return clipped;
}

double work_of(const channel_call& call)
{
    double work = 0;
    for (int g = 0; g < call.group_count; g++) {
        const antenna_group& group = call.groups[g];
        work += group.antenna_count * work_of_receiving;
        for (int number = 0; number < group.link_count && group.first_antenna == 0; number++) {
            const link_entry& link = call.links[group.first_link + number];
            work += work_of_a_sample(link, call.settings[link.number].tap_count);
        }
    }
    return work * call.samples.count;
}

} // namespace

void run_channel_cpu(const channel_call& call, const queue&)
{
    const int tiles = cpu_tile::count(call.samples);
    for (int receiver = 0; receiver < call.receiver_count; receiver++)
        if (call.receivers[receiver].has_wiener)
            chain_wiener_tiles(call, receiver, tiles);

    std::atomic<unsigned long long> clipped{0};
    const int threads = threads_for_work(work_of(call), call.threads);
    parallel_for(tiles * call.group_count, threads, [&](int job) {
        if (const int count =
                run_tile(call, call.groups[job % call.group_count], job / call.group_count))
            clipped += count;
    });

    // Last, so that an interrupted call leaves it alone. The streams of a batch share it.
    if (clipped)
        __atomic_fetch_add(call.clipped, clipped.load(), __ATOMIC_RELAXED);
}

} // namespace gr::cudsp::dsp
#endif
