// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/driver/parked_thread.h"

// This follows tpb_thread_body.cc. A message sets both of a block's flags, and signals both
// conditions. A reader sets only output_changed. No writer sets input_changed, since the
// block's inputs are diverted to the driver.
namespace gr::cudsp::transport
{

parked_thread::parked_thread(gr::block& block, doorbell driver)
    : d_block(block), d_detail(block.detail()), d_flags(d_detail->d_tpb),
      d_driver(std::move(driver))
{
}

int parked_thread::park()
{
    restore_tag_policy();
    gr::thread::scoped_lock lock(d_flags.mutex);
    d_is_parked = true;
    // stop() and lock() end the wait with an exception.
    const std::shared_ptr<bool> parked(&d_is_parked, [](bool* flag) { *flag = false; });
    d_driver.ring();
    while (d_is_held || !has_business()) {
        if (d_wish == wish::room && std::exchange(d_flags.output_changed, false))
            d_driver.ring();
        (d_wish == wish::room ? d_flags.output_cond : d_flags.input_cond).wait(lock);
    }
    d_absences++;

    // The scheduler would copy the tags of all that was consumed meanwhile a second time.
    const auto policy = d_block.tag_propagation_policy();
    if (policy == gr::block::TPP_ALL_TO_ALL || policy == gr::block::TPP_ONE_TO_ONE) {
        d_hidden_policy = policy;
        d_block.set_tag_propagation_policy(gr::block::TPP_DONT);
    }
    // It would also end a source that returns 0 once a sender of its messages has ended.
    d_block.clear_finished();
    return d_wish == wish::end ? gr::block::WORK_DONE : 0;
}

void parked_thread::restore_tag_policy()
{
    const auto hidden = std::exchange(d_hidden_policy, std::nullopt);
    if (hidden && d_block.tag_propagation_policy() == gr::block::TPP_DONT)
        d_block.set_tag_propagation_policy(*hidden);
}

bool parked_thread::hold()
{
    const gr::thread::scoped_lock lock(d_flags.mutex);
    if (!d_is_parked) {
        // The scheduler keeps a sink out of general_work() until it has input, and any other
        // block until it has room. Either may have come from the driver.
        (d_detail->sink_p() ? d_flags.input_changed : d_flags.output_changed) = true;
        wake();
    }
    if (!d_is_parked || has_business())
        return false;
    d_absences = 0;
    d_wish = wish::none;
    d_flags.output_changed = false;
    return d_is_held = true;
}

void parked_thread::release(wish next)
{
    const gr::thread::scoped_lock lock(d_flags.mutex);
    d_is_held = false;
    d_wish = next;
    if (has_business())
        wake();
    else if (next == wish::room)
        d_flags.input_cond.notify_one();
}

void parked_thread::wake()
{
    d_flags.input_cond.notify_one();
    d_flags.output_cond.notify_one();
}

} // namespace gr::cudsp::transport
