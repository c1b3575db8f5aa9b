// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/limits.h>
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/dsp/operation.h>

#include "core/arguments.h"
#include "core/arithmetic.h"
#include "device/queue.h"

/// What nearly every class in this namespace needs. Each is an operation with a description.
namespace gr::cudsp::dsp::operations
{

using cfloat = std::complex<float>;

inline queue queue_of(const operation& self, const call& piece)
{
    return {self.where(), piece.stream};
}

} // namespace gr::cudsp::dsp::operations
