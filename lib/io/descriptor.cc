// SPDX-License-Identifier: GPL-3.0-or-later
#include "io/descriptor.h"

#include "core/interruption.h"

#include <fcntl.h>
#include <poll.h>

#include <climits>
#include <system_error>
#include <utility>

namespace gr::cudsp::io
{

descriptor::descriptor(std::string name, int number) : d_number(number), d_name(std::move(name))
{
    if (number < 0)
        fail();
}

descriptor descriptor::open(const std::string& path, int flags)
{
    // A FIFO that has no reader yet refuses a writer that would not wait for one.
    const int at_once = (flags & O_ACCMODE) == O_RDONLY ? O_NONBLOCK : 0;
    descriptor opened(path, ::open(path.c_str(), flags | at_once | O_CLOEXEC, 0664));
    if (fcntl(opened.number(), F_SETFL, flags | O_NONBLOCK))
        opened.fail();
    return opened;
}

descriptor descriptor::duplicate(const std::string& name, int number)
{
    return {name, fcntl(number, F_DUPFD_CLOEXEC, 0)};
}

void descriptor::fail() const
{
    throw std::system_error(errno, std::generic_category(), d_name);
}

bool descriptor::poll(short events, int milliseconds) const
{
    pollfd watched{number(), events, 0};
    const int ready = ::poll(&watched, 1, milliseconds);
    if (ready < 0 && errno != EINTR)
        fail();
    return ready > 0;
}

bool descriptor::is_ready(short events) const { return poll(events, 0); }

bool descriptor::becomes_ready(short events) const
{
    const bool is_ready = poll(events, 25);
    if (!is_ready)
        dsp::interruption_point(INT_MAX);
    return is_ready;
}

} // namespace gr::cudsp::io
