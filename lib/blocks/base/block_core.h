// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include "blocks/base/failure_record.h"
#include "blocks/base/report.h"
#include "core/fair_mutex.h"
#include "transport/calls/port_transport.h"

namespace gr::cudsp
{

/// The hidden part of block_base: the transport, the lock between work and setters, and the one
/// place where a failure is caught.
class block_core final : private transport::endpoint
{
public:
    block_core(gr::block& block, block_base& hooks, const dsp::device& where);

    transport::port_transport& transport() const { return *d_transport; }

    std::unique_lock<std::mutex> lock_settings() const { return d_settings.acquire(); }

    /// Runs `action` under the lock unless the block has failed.
    /// An exception that left the scheduler's calls would hang the flowgraph.
    void guarded(const std::function<void()>& action);
    std::string failure() const { return d_failure.read(); }

    void start();
    void stop();
    void finish() { d_finished = true; }
    void forecast(gr_vector_int& required);
    int run(int noutput_items, const gr_vector_int& ninput_items,
            const gr_vector_const_void_star& inputs, const gr_vector_void_star& outputs);

private:
    void find_needs(gr_vector_int& needed) override;
    transport::progress work(int room, const gr_vector_int& waiting,
                             const gr_vector_const_void_star& inputs,
                             const gr_vector_void_star& outputs) override;
    void abort(const std::exception& cause) override;

    item_counts plan(item_counts most) override { return d_hooks.plan(most); }
    std::size_t lookahead() const override { return d_lookahead; }
    std::size_t batch_items() const override { return d_batch_items; }
    std::optional<route> chosen_route() const override { return d_hooks.chosen_route(); }
    std::size_t offered_on(std::size_t input, std::size_t planned) const override;
    std::size_t made_on(std::size_t output, std::size_t planned) const override;
    item_counts outcome(item_counts planned) override;
    void process(call piece) override;

    void check_inputs_can_hold_a_step() const;
    void check_each_need_fits() const;
    item_counts plan_call(int noutput_items, const gr_vector_int& ninput_items);
    item_counts offer_all(int room, const gr_vector_int& waiting, std::size_t noutputs);
    int settle_each_port();
    void fail(const std::exception& cause);

    friend class block_base;
    gr::block& d_block;
    block_base& d_hooks;
    std::unique_ptr<transport::port_transport> d_transport;
    report_entry d_report;
    std::weak_ptr<gr::block_detail> d_last_run;
    std::uint64_t d_next_item = 0;
    std::size_t d_lookahead = 0, d_batch_items = 1;
    std::optional<item_counts> d_shortened;
    std::optional<port_counts> d_ports;
    bool d_finished = false, d_failed = false;
    failure_record d_failure;
    mutable dsp::fair_mutex d_settings;
};

} // namespace gr::cudsp
