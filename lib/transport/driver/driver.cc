// SPDX-License-Identifier: GPL-3.0-or-later
#include "transport/driver/driver.h"

namespace gr::cudsp::transport
{

void driver::start(const dsp::device& where, const std::shared_ptr<island>& home,
                   const std::vector<gr::block_sptr>& blocks)
{
    std::unordered_set<const gr::block*> inside;
    for (const auto& block : blocks)
        inside.insert(block.get());
    const auto made = std::make_shared<driver>(where, home);
    for (const auto& block : blocks)
        made->d_blocks.push_back(std::make_unique<driven_block>(*block, made->d_bell, inside));
    made->d_thread = std::thread(&driver::run, made.get());
    for (const auto& block : made->d_blocks)
        block->transport().join(made, *block);
}

driver::driver(const dsp::device& where, const std::shared_ptr<island>& home)
    : d_device(where), d_rounds(*dsp::card_of(where), home)
{
}

driver::~driver()
{
    if (d_thread.joinable())
        d_thread.join();
}

void driver::leave(driven_block* block)
{
    const auto lock = d_mutex.acquire();
    block->withdraw_requests();
    d_unsettled.erase(std::remove(d_unsettled.begin(), d_unsettled.end(), block),
                      d_unsettled.end());
    d_blocks.erase(std::find_if(d_blocks.begin(), d_blocks.end(),
                                [block](const auto& one) { return one.get() == block; }));
    d_bell.ring();
}

void driver::run()
{
    gr::thread::set_thread_name(gr::thread::get_current_thread_id(), "cudsp_driver");
    for (next_step next; !next.is_over;) {
        try {
            next = run_round();
            wait(next);
        } catch (const std::exception& fault) {
            // It came from work that all the blocks share, so none of them can go on.
            const auto lock = d_mutex.acquire();
            d_unsettled.clear();
            for (const auto& block : d_blocks)
                block->abort(fault);
        }
    }
}

driver::next_step driver::run_round()
{
    const auto lock = d_mutex.acquire();
    const auto began = clock::now();
    if (d_bell.take_ring())
        d_gatherer.note_input(d_last_listened);
    d_last_listened = began;
    settle();

    const bool takes_input = d_gatherer.admits(began);
    round_notes notes;
    call_blocks(takes_input, notes);
    d_has_slow_reader = notes.has_slow_reader.value_or(d_has_slow_reader);
    if (notes.entered_bytes)
        d_gatherer.note_round({began, notes.entered_bytes, notes.most_bytes,
                               notes.has_backlog && !d_has_slow_reader});

    next_step next{d_blocks.empty(), notes.has_news, {}, {}, false};
    if (!d_unsettled.empty())
        next.event = d_unsettled.front()->awaited();
    if (!takes_input) {
        next.deadline = d_gatherer.deadline();
        next.is_deaf = d_gatherer.has_input_waiting();
    } else if (notes.retry_ms) {
        next.deadline = began + std::chrono::milliseconds(*notes.retry_ms);
    }
    return next;
}

void driver::call_blocks(bool takes_input, round_notes& notes)
{
    for (auto block = d_blocks.rbegin(); block != d_blocks.rend(); ++block)
        (*block)->request_input();
    d_called.clear();
    for (const auto& block : d_blocks)
        if ((takes_input || !block->is_entry()) && block->call(notes))
            d_called.push_back(block.get());
    const shared_event end = d_rounds.end();
    for (driven_block* block : d_called)
        if (!block->end_round(end))
            d_unsettled.push_back(block);
}

// Blocks that wait for one event lie side by side, so the GPU is asked about it only once.
void driver::settle()
{
    dsp::card& card = *dsp::card_of(d_device);
    shared_event asked;
    bool is_done = false;
    const auto settles = [&](driven_block* block) {
        if (block->awaited() != asked)
            is_done = card.is_done((asked = block->awaited()).get());
        if (is_done)
            block->settle();
        return is_done;
    };
    d_unsettled.erase(std::remove_if(d_unsettled.begin(), d_unsettled.end(), settles),
                      d_unsettled.end());
}

void driver::wait(const next_step& next)
{
    if (next.goes_on || next.is_over) {
        d_rounds.keep_pace();
    } else if (next.event) {
        dsp::card_of(d_device)->wait_for(next.event.get(), dsp::spin_through_a_call);
    } else if (next.is_deaf) {
        std::this_thread::sleep_until(*next.deadline);
    } else {
        d_bell.wait(next.deadline);
        d_last_listened = clock::now();
    }
}

} // namespace gr::cudsp::transport
