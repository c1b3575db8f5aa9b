// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/operation.h>

namespace gr::cudsp::dsp
{

/// An operation on many streams that lie in rows, and advance together.
class CUDSP_API batch : public operation
{
public:
    batch(const placement& at, std::unique_ptr<operation> member);

    item_counts plan(item_counts most) final { return d_members[0]->plan(most); }
    void reset() final;

    /// Calls action(member), on this operation's stream, for each of the operations within.
    void for_each(const std::function<void(operation&)>& action);

    /// The first of those, likewise on this operation's stream.
    operation& first()
    {
        d_members[0]->use_stream(stream());
        return *d_members[0];
    }

protected:
    std::vector<std::unique_ptr<operation>> d_members;
};

using operation_factory = std::function<std::unique_ptr<operation>(const placement&)>;

/// Gives any operation the streams of `at`, in the first of three ways that suits it: it holds
/// them itself; it has no state, so the rows are joined into one; or each row gets an operation
/// and a launch of its own.
CUDSP_API std::unique_ptr<batch> make_batch(const placement& at, const operation_factory& make);

} // namespace gr::cudsp::dsp
