// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/call.h>

#include <functional>
#include <optional>

namespace gr::cudsp::transport
{

/// A block's operation, as its transport sees it. block_base describes the methods.
class endpoint
{
public:
    virtual ~endpoint() = default;

    virtual item_counts plan(item_counts most) = 0;
    virtual std::size_t lookahead() const = 0;
    virtual std::size_t batch_items() const = 0;
    virtual std::optional<route> chosen_route() const = 0;

    /// After the process() calls of one run(): what they did of all that was planned.
    virtual item_counts outcome(item_counts planned) = 0;

    /// These fill in `first_item`.
    virtual void process(call piece) = 0;
    virtual std::function<void()> postpone(call piece) = 0;
};

} // namespace gr::cudsp::transport
