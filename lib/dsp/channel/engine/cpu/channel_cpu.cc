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
using tile_pairs = drawn_pairs<cpu_tile::samples>;

/// Fills in the Wiener phase at each sample of the tile, and returns that after its last.
std::uint64_t walk_phase(const receiver_settings& settings, const cpu_tile& tile,
                         std::uint64_t phase, std::uint32_t* phases)
{
    const tile_pairs pairs({settings.seed, random_purpose::wiener_phase, settings.number},
                           tile.first_sample, tile.end);
    HWY_ALIGN std::int32_t units[cpu_tile::samples];
    for (int at = 0; at < tile.end; at += width) {
        const auto step = real_gaussian(pairs[at]);
        hn::Store(hn::NearestInt(step * hn::Set(floats, wiener_units)), ints, units + at);
    }
    for (int i = tile.begin; i < tile.end; i++) {
        phases[i] = phase >> 32;
        phase += std::int64_t{units[i]} * settings.wiener_per_unit;
    }
    return phase;
}

HWY_INLINE void rotate(planar_tile& samples, int at, float_vector turns)
{
    store(load(samples, at) * phasor(turns), samples, at);
}

void add_offset(const receiver_settings& settings, const cpu_tile& tile, planar_tile& samples)
{
    // Over one vector, the step's lower 32 bits add up to less than 1e-8 turns.
    const auto steps = hn::Iota(words, 0) * hn::Set(words, settings.offset_per_sample >> 32);
    for (int at = 0; at < tile.end; at += width) {
        const std::uint64_t phase =
            settings.offset_origin + settings.offset_per_sample * (tile.first_sample + at);
        rotate(samples, at, to_turns(steps + hn::Set(words, phase >> 32)));
    }
}

void add_noise(const receiver_settings& settings, std::uint32_t lane, const cpu_tile& tile,
               planar_tile& samples)
{
    const tile_pairs pairs({settings.seed, random_purpose::receiver_noise, lane},
                           tile.first_sample, tile.end);
    const auto amplitude = hn::Set(floats, settings.noise_amplitude);
    for (int at = 0, end = tile.end; at < end; at += width) {
        const complex_vector noise = gaussian(pairs[at]), value = load(samples, at);
        store({hn::MulAdd(amplitude, noise.re, value.re),
               hn::MulAdd(amplitude, noise.im, value.im)},
              samples, at);
    }
}

void add_phase_noise(const receiver_settings& settings, std::uint32_t lane,
                     const cpu_tile& tile, const std::uint32_t* wiener, planar_tile& samples)
{
    const bool is_white = settings.white_phase_turns != 0;
    const tile_pairs pairs({settings.seed, random_purpose::white_phase, lane},
                           tile.first_sample, is_white ? tile.end : 0);
    for (int at = 0; at < tile.end; at += width) {
        auto turns =
            settings.has_wiener ? to_turns(hn::LoadU(words, wiener + at)) : hn::Zero(floats);
        if (is_white)
            turns = hn::MulAdd(hn::Set(floats, settings.white_phase_turns),
                               real_gaussian(pairs[at]), turns);
        rotate(samples, at, turns);
    }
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
            planar_tile& sums, const std::uint32_t* wiener)
{
    const receiver_settings settings = call.receivers[group.receiver];
    const std::uint32_t lane = settings.noise_lane(group.first_antenna + r);
    if (settings.has_offset)
        add_offset(settings, tile, sums);
    if (settings.noise_amplitude != 0)
        add_noise(settings, lane, tile, sums);
    if (settings.white_phase_turns != 0 || settings.has_wiener)
        add_phase_noise(settings, lane, tile, wiener, sums);

    const int port = group.first_output + r, first = tile.first + tile.begin, end = tile.end;
    const std::size_t count = end - tile.begin;
    const auto scale = hn::Set(floats, settings.output_scale);
    if (call.sc16_output) {
        HWY_ALIGN std::int32_t packed[cpu_tile::samples], clipped[cpu_tile::samples];
        for (int at = 0; at < end; at += width)
            quantise(scale * load(sums, at), settings.truncate, packed + at, clipped + at);
        std::memcpy(call.output<sc16>(port) + first, packed + tile.begin, count * sizeof(sc16));
        return std::accumulate(clipped + tile.begin, clipped + end, 0);
    }
    HWY_ALIGN cf32 partial[cpu_tile::samples];
    cf32* const output = call.output<cf32>(port) + first;
    cf32* const whole = count == cpu_tile::samples ? output : partial;
    for (int at = 0; at < end; at += width) {
        const complex_vector value = scale * load(sums, at);
        hn::StoreInterleaved2(value.re, value.im, floats, &whole[at].re);
    }
    if (whole == partial)
        std::copy_n(partial + tile.begin, count, output);
    return 0;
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
