// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/vectorised.h"
#include "dsp/gather/gather.h"

#include <hwy/highway.h>

#include <algorithm>
#include <cstring>

namespace gr::cudsp::dsp
{
namespace
{

namespace hn = hwy::HWY_NAMESPACE;
using byte = std::uint8_t;

/// One output's part of a job. A group is `share` runs, and `at` counts the output's bytes.
struct pattern : gather {
    std::size_t port;

    std::size_t period() const { return run * share; }
    byte* to(std::size_t at) const { return static_cast<byte*>(outputs[port]) + at; }
    const byte* from(std::size_t group, std::size_t turn) const
    {
        return static_cast<const byte*>(inputs[ninputs > 1 ? turn : 0]) + group * stride +
               port * run;
    }
    std::size_t group_at(std::size_t at) const { return (first + at) / period(); }
};

void move_runs(const pattern& job, std::size_t at, std::size_t end)
{
    std::size_t skipped = (job.first + at) % job.run, group = job.group_at(at);
    std::size_t turn = (job.first + at) / job.run % job.share;
    for (std::size_t bytes = 0; at < end; at += bytes, skipped = 0) {
        bytes = std::min(job.run - skipped, end - at);
        std::memcpy(job.to(at), job.from(group, turn) + skipped, bytes);
        if (++turn == job.share)
            turn = 0, group++;
    }
}

/// Makes as many groups as a vector holds with one shuffle for each input, from the group that
/// starts at `at`. It returns how far it came.
std::size_t shuffle_groups(const pattern job, std::size_t at, bool in_words)
{
    constexpr std::size_t width = 16;
    if (job.period() > width || !job.stride)
        return at;
    const std::size_t groups =
        std::min(width / job.period(), 1 + (width - job.run) / job.stride);
    const std::size_t made = groups * job.period(), taken = groups * job.stride;
    const std::size_t whole = (job.count - at) / job.period();
    // Vectors reach past the groups that they hold, so the last groups are left out.
    const std::size_t spared = 1 + width / std::min(job.period(), job.stride);
    const bool words_are_quicker =
        in_words && made < job.run * std::max<std::size_t>(3, 2 * job.ninputs);
    if (words_are_quicker || whole < spared)
        return at;

    byte picks[width][width];
    const byte* sources[width];
    for (std::size_t input = 0; input < job.ninputs; input++) {
        sources[input] = job.from(job.group_at(at), input);
        for (std::size_t i = 0; i < width; i++)
            picks[input][i] = i < made && i / job.run % job.ninputs == input
                                  ? byte(i / job.period() * job.stride + i % job.run)
                                  : 0x80; // gives zero
    }
    const hn::Full128<byte> d;
    const std::size_t steps = (whole - spared) / groups;
    byte* to = job.to(at);
    for (std::size_t step = 0; step < steps; step++) {
        const auto pick = [&](std::size_t input) {
            return hn::TableLookupBytesOr0(hn::LoadU(d, sources[input] + step * taken),
                                           hn::LoadU(d, picks[input]));
        };
        auto all = pick(0);
        for (std::size_t input = 1; input < job.ninputs; input++)
            all = hn::Or(all, pick(input));
        hn::StoreU(all, d, to + step * made);
    }
    return at + steps * made;
}

/// Steps of 2 are the commonest, and as constants the compiler vectorises them.
bool is_in_twos(const pattern& job)
{
    return job.stride == job.run * (job.share == 1 ? 2 : 1) && job.share <= 2;
}

/// Each run is one word. It starts with the group at `at`, and returns how far it came.
template <class Word>
std::size_t move_words(const pattern job, std::size_t at)
{
    Word* to = reinterpret_cast<Word*>(job.to(at));
    const std::size_t groups = (job.count - at) / job.period();
    const std::size_t stride = job.stride / sizeof(Word);
    const auto input = [&](std::size_t turn) {
        return reinterpret_cast<const Word*>(job.from(job.group_at(at), turn));
    };
    const Word *even = input(0), *odd = input(job.share > 1);
    if (is_in_twos(job) && job.share == 1) {
        for (std::size_t i = 0; i < groups; i++)
            to[i] = even[2 * i];
    } else if (is_in_twos(job)) {
        for (std::size_t i = 0; i < groups; i++)
            to[2 * i] = even[i], to[2 * i + 1] = odd[i];
    } else if (job.ninputs == 1 && job.share >= 8) {
        for (std::size_t i = 0; i < groups; i++)
            std::fill_n(to + i * job.share, job.share, Word(even[i * stride]));
    } else {
        for (std::size_t turn = 0; turn < job.share; turn++) {
            const Word* from = input(turn);
            for (std::size_t i = 0; i < groups; i++)
                to[i * job.share + turn] = from[i * stride];
        }
    }
    return at + groups * job.period();
}

/// Each run is one word. A tile of rounds stays in the cache while every port has its turn.
template <class Word>
void deal_words(const gather job)
{
    const std::size_t ports = job.ninputs * job.noutputs;
    const std::size_t rounds = job.count / (job.run * job.ninputs);
    const std::size_t tile = std::max(64 / sizeof(Word), (8 << 10) / (ports * sizeof(Word)));
    for (std::size_t first = 0; first < rounds; first += tile) {
        const std::size_t end = std::min(first + tile, rounds);
        for (std::size_t port = 0; port < ports; port++) {
            const bool joins = job.ninputs > 1;
            const Word* from = static_cast<const Word*>(job.inputs[joins ? port : 0]);
            Word* to = static_cast<Word*>(job.outputs[joins ? 0 : port]);
            if (joins)
                for (std::size_t i = first; i < end; i++)
                    to[i * ports + port] = from[i];
            else
                for (std::size_t i = first; i < end; i++)
                    to[i] = from[i * ports + port];
        }
    }
}

/// Four ports, as for four antennas, are served in one pass, which the compiler vectorises.
template <class Word>
void deal_to_four(const gather job)
{
    const auto* from = static_cast<const Word*>(job.inputs[0]);
    const auto output = [&](int port) { return static_cast<Word*>(job.outputs[port]); };
    Word* const to[] = {output(0), output(1), output(2), output(3)};
    const std::size_t rounds = job.count / sizeof(Word);
#pragma omp simd
    for (std::size_t i = 0; i < rounds; i++)
        for (std::size_t port = 0; port < 4; port++)
            to[port][i] = from[4 * i + port];
}

} // namespace

void gather_cpu(const gather& whole, const queue&)
{
    const bool in_words = whole.word_bytes() == whole.run;
    if (in_words && whole.deals() && whole.noutputs == 4)
        return with_word(whole.run, [&](auto word) {
            vectorised([&] { deal_to_four<decltype(word)>(whole); });
        });
    if (in_words && whole.deals() && whole.ninputs * whole.noutputs * whole.run > 32)
        return with_word(whole.run, [&](auto word) { deal_words<decltype(word)>(whole); });
    for (pattern job{whole, 0}; job.port < job.noutputs; job.port++) {
        const std::size_t lead = (job.period() - job.first % job.period()) % job.period();
        std::size_t at = std::min(job.count, lead);
        move_runs(job, 0, at);
        if (!in_words || !is_in_twos(job))
            at = shuffle_groups(job, at, in_words);
        if (in_words)
            with_word(job.run, [&](auto word) {
                vectorised([&] { at = move_words<decltype(word)>(job, at); });
            });
        move_runs(job, at, job.count);
    }
}

} // namespace gr::cudsp::dsp
