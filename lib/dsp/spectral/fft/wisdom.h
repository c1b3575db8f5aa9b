// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <functional>

struct fftwf_plan_s;

/// FFTW has one planner for the whole process. Its wisdom is what it has learnt by timing
/// plans.
namespace gr::cudsp::dsp
{

/// Returns plan(flags). A timed plan comes from our file of wisdom, or is added to it.
fftwf_plan_s* plan_with_wisdom(bool is_timed,
                               const std::function<fftwf_plan_s*(unsigned)>& plan);

/// Runs its argument under the lock that the planner's other users take.
using planner_guard = void (*)(const std::function<void()>&);

/// FFTW's own lock covers planning, but not the reading and writing of wisdom.
CUDSP_API void guard_fftw_planner(planner_guard guard) noexcept;

} // namespace gr::cudsp::dsp
