// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// y[n] = x[n - group_delay()], less x through two means of D samples, or four if `long_form`.
template <class T>
class CUDSP_API dc_blocker : public sync_block
{
public:
    using sptr = std::shared_ptr<dc_blocker>;

    static sptr make(std::int64_t D, bool long_form = true, const std::string& device = "auto");

    virtual std::int64_t group_delay() const = 0;

protected:
    using sync_block::sync_block;
};

using dc_blocker_cc = dc_blocker<gr_complex>;
using dc_blocker_ff = dc_blocker<float>;

} // namespace gr::cudsp
