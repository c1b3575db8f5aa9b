// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/elementwise/operation.h>

#include "device/queue.h"

namespace gr::cudsp::dsp
{

/// Enqueues `count` samples of a functor of the library's table.
template <class Functor>
void run_functor(const queue& on, const Functor& functor,
                 std::initializer_list<const void*> inputs,
                 std::initializer_list<void*> outputs, std::size_t count)
{
    static const light_operation& operation = find_functor(typeid(Functor));
    operation.run(on.where, &functor, inputs.begin(), inputs.size(), outputs.begin(), count, 0,
                  on.stream);
}

} // namespace gr::cudsp::dsp
