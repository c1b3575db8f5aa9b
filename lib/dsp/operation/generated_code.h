// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/description.h>

#include "core/arguments.h"

#include <cfloat>
#include <climits>

/// What the files that are generated from the descriptions need.
namespace gr::cudsp::dsp
{

/// Only while the library is being loaded.
void add_operation(operation_description description);

/// After callable::check().
template <class T>
const T& value_at(const any_values& given, std::size_t place)
{
    return *std::any_cast<T>(&given[place]);
}

} // namespace gr::cudsp::dsp
