// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/api.h>

#include "io/owned_descriptor.h"

#include <string>

namespace gr::cudsp::io
{

/// An open file, pipe or device, with the name that its errors carry.
class CUDSP_API descriptor
{
public:
    /// With open(2)'s flags. Reads and writes of a pipe do not block.
    static descriptor open(const std::string& path, int flags);

    /// Shares the position and the flags of `number`, which stays the caller's.
    static descriptor duplicate(const std::string& name, int number);

    int number() const { return d_number.get(); }
    const std::string& name() const { return d_name; }

    /// Throws std::runtime_error with the name and errno's text.
    [[noreturn]] void fail() const;

    /// Whether it is ready for poll(2)'s `events` now.
    bool is_ready(short events) const;

    /// The same within 25 ms, after which it is a dsp::interruption_point().
    bool becomes_ready(short events) const;

private:
    descriptor(std::string name, int number);
    bool poll(short events, int milliseconds) const;

    owned_descriptor d_number;
    std::string d_name;
};

} // namespace gr::cudsp::io
