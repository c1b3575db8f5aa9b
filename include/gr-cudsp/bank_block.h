// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// What the polyphase banks share: one prototype filter, dealt into branches.
template <class Tap>
class CUDSP_API bank_block : virtual public device_block
{
public:
    /// As filter_block's.
    virtual void set_taps(const std::vector<Tap>& taps) = 0;

    /// A row for each branch, with zeros at the end.
    virtual std::vector<std::vector<Tap>> taps() const = 0;

    /// To standard output.
    void print_taps() const;
};

/// A bank whose port i carries channel map[i]. Channel c of M is centred on c / M of the higher
/// sample rate.
class CUDSP_API mapped_bank_block : public bank_block<float>
{
public:
    /// An empty map changes nothing. Ports past its end are silent.
    virtual void set_channel_map(const std::vector<int>& map) = 0;
    virtual std::vector<int> channel_map() const = 0;
};

} // namespace gr::cudsp
