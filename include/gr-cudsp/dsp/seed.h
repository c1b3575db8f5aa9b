// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include <cstdint>

namespace gr::cudsp::dsp
{

/**
 * The seed of a channel or noise source that was given none: another one at every call.
 *
 * Every run of a program gets the same sequence. A forked child, each rank of torchrun, MPI or
 * Slurm, and each `worker` get a sequence of their own. The seeds lie between 2^52 and 2^53,
 * far from any that people type, and a double holds them exactly.
 */
CUDSP_API std::int64_t fresh_seed(std::uint64_t worker = 0);

/// The seed of member `index` of a batch. Member 0 has `seed` itself; the others' are unrelated
/// to those of any other batch.
CUDSP_API std::int64_t member_seed(std::int64_t seed, std::uint64_t index);

} // namespace gr::cudsp::dsp
