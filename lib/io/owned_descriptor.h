// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <sys/socket.h>
#include <unistd.h>

#include <utility>

namespace gr::cudsp::io
{

/// Closes its descriptor, which is -1 if there is none.
class owned_descriptor
{
public:
    explicit owned_descriptor(int number = -1) : d_number(number) {}
    owned_descriptor(owned_descriptor&& other) noexcept
        : d_number(std::exchange(other.d_number, -1))
    {
    }

    ~owned_descriptor()
    {
        if (d_number >= 0)
            close(d_number);
    }

    int get() const { return d_number; }

    /// Sets an option of a socket, and returns whether that worked.
    template <class Value>
    bool set(int level, int option, const Value& value) const
    {
        return setsockopt(d_number, level, option, &value, sizeof value) == 0;
    }

private:
    int d_number;
};

} // namespace gr::cudsp::io
