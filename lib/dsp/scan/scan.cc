// SPDX-License-Identifier: GPL-3.0-or-later
#include "dsp/scan/scan.h"

#include "core/vectorised.h"
#include "device/runtime.h"
#include "device/streams.h"

namespace gr::cudsp::dsp
{
namespace
{

// Part by part, which the compiler can vectorise.
void store(float& to, float y) { to = y; }
void store(std::int16_t& to, std::int16_t y) { to = y; }
void store(std::uint64_t& to, std::uint64_t y) { to = y; }
void store(cf32& to, cf32 y) { to.re = y.re, to.im = y.im; }

/// Asked only of a latch, which seldom changes.
template <class Step>
bool is_unchanged(typename Step::state state, const Step* steps, std::size_t count)
{
    int changes = !std::is_same_v<Step, latching_step>;
    if constexpr (std::is_same_v<Step, latching_step>)
        for (std::size_t i = 0; i < count; i++)
            changes |= steps[i].apply(state) ^ state;
    return !changes;
}

/// Only the middle loop is serial, and it has the least arithmetic that it can.
template <class Rule>
void scan_samples(const scan_job<Rule> job)
{
    constexpr std::size_t piece = 64; // short, so that a piece's loops overlap with the next's
    typename Rule::step steps[piece];
    typename Rule::state states[piece + 1], state = *job.states;
    for (std::size_t first = 0; first < job.items; first += piece) {
        const std::size_t count = std::min(piece, job.items - first);
        const auto* x = job.input + first;
        for (std::size_t i = 0; i < count; i++)
            steps[i] = job.rule.step_of(x[i]);
        states[0] = state;
        if (is_unchanged(state, steps, count)) {
            std::fill_n(states + 1, count, state);
        } else {
#pragma GCC unroll 4
            for (std::size_t i = 0; i < count; i++)
                states[i + 1] = state = steps[i].apply(state);
        }
        for (std::size_t i = 0; i < count; i++)
            store(job.output[first + i], job.rule.result(x[i], states[i], states[i + 1]));
    }
    *job.states = state;
}

/// For rules whose other work fits in the time that the recursion takes.
template <class Rule>
constexpr bool is_cheap = std::is_same_v<Rule, averaging<cf32>>;

template <class Rule>
void scan_in_one_loop(const scan_job<Rule> job)
{
    auto state = *job.states;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < job.items; i++) {
        const auto before = std::exchange(state, job.rule.step_of(job.input[i]).apply(state));
        store(job.output[i], job.rule.result(job.input[i], before, state));
    }
    *job.states = state;
}

template <class Rule>
void scan_vectors(const scan_job<Rule> job)
{
    for (std::size_t first = 0; first < job.items * job.streams; first += job.streams) {
        for (std::size_t k = 0; k < job.streams; k++) {
            const auto x = job.input[first + k];
            const auto before = job.states[k];
            job.states[k] = job.rule.step_of(x).apply(before);
            store(job.output[first + k], job.rule.result(x, before, job.states[k]));
        }
    }
}

template <class Rule>
void scan_cpu(const scan_job<Rule>& job, scratch*, const queue&)
{
    if (job.is_in_vectors())
        return vectorised([&] { scan_vectors(job); });
    for_each_stream(job, [](const scan_job<Rule>& row) {
        vectorised([&] {
            if constexpr (is_cheap<Rule>)
                scan_in_one_loop(row);
            else
                scan_samples(row);
        });
    });
}

} // namespace

template <class Rule>
void run_scan(const scan_job<Rule>& job, scan_levels& levels, const queue& on)
{
    if (job.items)
        CUDSP_KERNEL(on.where, scan, <Rule>)(job, levels.data(), on);
}

#define INSTANTIATE(...)                                                                       \
    template CUDSP_API void run_scan(const scan_job<__VA_ARGS__>&, scan_levels&, const queue&);
CUDSP_FOR_SCAN_RULES(INSTANTIATE)

} // namespace gr::cudsp::dsp
