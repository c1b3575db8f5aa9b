// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/dsp/operation.h>

namespace gr::cudsp::dsp
{

/// Many streams that advance together, each with an operation and a launch of its own. Their
/// items must be adjacent, as in the rows of an array.
class CUDSP_API stream_group final : public operation
{
public:
    /// \param members of one stream each, with the same arguments
    explicit stream_group(std::vector<std::unique_ptr<operation>> members);

    item_counts plan(item_counts most) override { return d_members[0]->plan(most); }
    outcome process(const call& piece) override;
    void reset() override;

    /// Calls action(member) for each, on this operation's stream.
    void for_each(const std::function<void(operation&)>& action);

private:
    std::vector<std::unique_ptr<operation>> d_members;
    std::vector<const void*> d_inputs;
    std::vector<void*> d_outputs;
};

} // namespace gr::cudsp::dsp
