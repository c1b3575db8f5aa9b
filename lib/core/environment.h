// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arguments.h"

#include <charconv>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>

namespace gr::cudsp::dsp
{

/// Whether an environment variable is set to anything but nothing or 0.
inline bool is_switched_on(const char* variable)
{
    const char* value = std::getenv(variable);
    return value && *value && value != std::string("0");
}

/// An environment variable, if it is set. Throws std::invalid_argument if it is nonsense.
inline std::optional<int> whole_number_in(const char* variable, int least, int most)
{
    const char* text = std::getenv(variable);
    if (!text || !*text)
        return {};
    const char* end = text + std::strlen(text);
    int number = least - 1;
    if (std::from_chars(text, end, number).ptr != end || number < least || number > most)
        reject(variable, "'" + std::string(text) + "'",
               "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return number;
}

} // namespace gr::cudsp::dsp
