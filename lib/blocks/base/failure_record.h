// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/basic_block.h>

#include <mutex>

namespace gr::cudsp
{

/// The failure that stopped a block, for its error(). Any thread may use it at any time.
///
/// GNU Radio's run() cannot raise, so a program that never asks would seem to have succeeded.
/// When it exits, the failures that nobody has read go to stderr, and a status of 0 becomes 1.
class failure_record
{
public:
    /// Also logs it.
    void keep(const gr::basic_block& block, const std::string& cause);

    /// For a new run. The failure still counts as unread.
    void clear();

    /// "NAME: CAUSE", or empty. Other blocks' failures with this cause count as read too, since
    /// a fault of the GPU stops them all.
    std::string read() const;

private:
    mutable std::mutex d_mutex;
    std::string d_message, d_cause;
};

} // namespace gr::cudsp
