// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "transport/driver/doorbell.h"

#include <gnuradio/block.h>

namespace gr::cudsp::transport
{

/// The thread that GNU Radio gives a driven block. It sleeps in general_work(), and returns to
/// the scheduler only to handle the block's messages, or to end the block.
///
/// The driver calls the block only while this thread is parked and no message waits. So as in a
/// stock block, a message acts before the samples that follow it, and never during a call.
class parked_thread
{
public:
    parked_thread(gr::block& block, doorbell driver);

    /// From the block's thread. Returns what general_work() should.
    int park();

    /// From the block's stop(), or from park().
    void restore_tag_policy();

    // The rest is for the driver.

    /// Keeps the thread parked until release(). If it cannot, the bell rings once it can.
    bool hold();

    enum class wish {
        none,
        room, ///< until the next hold(), the bell also rings when a reader consumes or ends
        end
    };
    void release(wish next);

private:
    /// Messages that never let up must not keep the block from being called.
    bool is_overdue() const { return d_absences >= 16; }

    bool has_business() const
    {
        return d_wish == wish::end || (d_flags.input_changed && !is_overdue());
    }
    void wake();

    gr::block& d_block;
    const gr::block_detail_sptr d_detail;
    gr::tpb_detail& d_flags; ///< its mutex guards all below
    const doorbell d_driver;
    bool d_is_parked = false, d_is_held = false;
    wish d_wish = wish::none;
    int d_absences = 0; ///< since the last hold()
    std::optional<gr::block::tag_propagation_policy_t> d_hidden_policy;
};

} // namespace gr::cudsp::transport
