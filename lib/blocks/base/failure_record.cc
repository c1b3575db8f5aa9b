// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/failure_record.h"

#include <unistd.h>

#include <cstdlib>
#include <map>

namespace gr::cudsp
{
namespace
{

struct unread_failures {
    std::mutex mutex;
    std::map<std::string, std::string> messages; ///< the first for each cause
    pid_t process = getpid();
};

void tell_of_unread(int status, void* failures)
{
    auto& unread = *static_cast<unread_failures*>(failures);
    if (getpid() != unread.process) // a forked child has not failed
        return;
    std::unique_lock lock(unread.mutex);
    const auto messages = std::exchange(unread.messages, {});
    lock.unlock();
    for (const auto& [cause, message] : messages)
        std::fprintf(stderr, "gr-cudsp: a block failed, and its output is cut short: %s\n",
                     message.c_str());
    // From a handler, glibc's exit() runs the remaining ones and ends with the new status.
    if (!messages.empty() && status == 0)
        std::exit(EXIT_FAILURE);
}

// Never freed: blocks may be destroyed after this library's statics.
unread_failures& unread()
{
    static auto* all = [] {
        auto* made = new unread_failures;
        on_exit(tell_of_unread, made);
        return made;
    }();
    return *all;
}

} // namespace

void failure_record::keep(const gr::basic_block& block, const std::string& cause)
{
    gr::logger(block.alias()).error("stopped: {:s}", cause);
    const std::scoped_lock lock(d_mutex, unread().mutex);
    d_cause = cause;
    d_message = block.alias() + ": " + cause;
    unread().messages.emplace(cause, d_message);
}

void failure_record::clear()
{
    const std::lock_guard lock(d_mutex);
    d_message.clear();
}

std::string failure_record::read() const
{
    const std::lock_guard lock(d_mutex);
    if (!d_message.empty()) {
        const std::lock_guard shared(unread().mutex);
        unread().messages.erase(d_cause);
    }
    return d_message;
}

} // namespace gr::cudsp
