// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/call.h>
#include <gr-cudsp/device_block.h>
#include <gr-cudsp/device_choice.h>
#include <gr-cudsp/report.h>

#include <gnuradio/sync_decimator.h>
#include <gnuradio/sync_interpolator.h>

#include <functional>
#include <mutex>
#include <optional>

/// The bases of every gr-cudsp block, and of yours: block, sync_block, sync_decimator and
/// sync_interpolator. Each is its GNU Radio namesake, with process() in place of work().
namespace gr::cudsp
{

/// `count` ports whose items have `item_bytes` each.
CUDSP_API gr::io_signature::sptr ports(std::size_t count, std::size_t item_bytes);

class block_core;

/// What the four bases share. A block supplies process(), and the other hooks that it needs.
/// They are called one at a time, with the settings locked.
class CUDSP_API block_base : virtual public device_block
{
public:
    ~block_base() override;

    std::string device() const final;
    std::string error() const final;
    block_stats stats() const;
    const dsp::device& where() const;

    /**
     * Makes the outputs from the inputs, which are read-only.
     *
     * On a GPU it only enqueues, on the call's stream, and the block's card is current. One
     * thread calls all the GPU blocks that are joined, and may cut a call into several of
     * these. An exception ends the block, and is logged and kept for error().
     */
    virtual void process(const call& piece) = 0;

    /// What the next process() can take and make, given the `most` that there is and that has
    /// room. By default: whole output multiples, at the relative rate. It may be asked often.
    virtual item_counts plan(item_counts most);

protected:
    block_base(gr::block& self, const dsp::device& where);

    /// A new run begins: forget past input. It is not called by unlock().
    virtual void reset() {}

    /// Where a block reads or moves tags, before the next items are processed.
    virtual void handle_tags(item_counts /*next*/) {}

    /// The fewest input items with which plan() makes progress. By default: one step's.
    virtual std::size_t ninput_items_required();

    /// Input items that the block swallows, besides a step's, before its first output. Branches
    /// that run beside it get room for so many.
    virtual std::size_t lookahead() const { return 0; }

    /// Output items below which a call costs more for each. On the CPU the buffers get room for
    /// such calls; a GPU's always have it.
    virtual std::size_t batch_items() const { return 1; }

    /// A block that switches between ports always returns one. Its counts then hold for those
    /// two, and process() gets null for the others. It may consume() idle inputs itself.
    virtual std::optional<route> chosen_route() const { return {}; }

    /// Ends the block's outputs after the present call.
    void finish();

    /// From process(), for a block that keeps its own thread: it did less than was planned.
    void shorten(item_counts done);

    /// From the constructor of a block whose process() may wait, or needs one thread's state.
    /// Its own thread then calls it, with one process() for each call of the scheduler.
    void keep_own_thread();

    /// As keep_own_thread(), for a block that counts the items of each port in the result.
    /// plan() is then not asked, and a call's noutput_items is the room that there is.
    port_counts& count_each_port();

    /// From start() on: keeps the memory of all calls of this run valid, though not its
    /// contents.
    std::shared_ptr<void> hold_buffers() const;

    /// Held by setters and getters, and by the scheduler's calls. Waiters are served in turn.
    std::unique_lock<std::mutex> lock_settings() const;

    /// Calls `action` under lock_settings(), and returns what it does.
    template <class Action>
    auto locked(const Action& action) const
    {
        const auto lock = lock_settings();
        return action();
    }

    /// As locked(), for a message handler: an exception ends the block as one from process().
    void guarded(const std::function<void()>& action);

    /// For setters, under the lock: work enqueued here runs between two process() calls.
    dsp::stream_handle stream() const;

private:
    template <class>
    friend class on_device;
    friend class block_core;

    static gr::io_signature::sptr with_buffers_on(const dsp::device& where,
                                                  const gr::io_signature::sptr& outputs);
    void request_buffers(int ninputs, int noutputs);
    void start_ports();
    void stop_ports();
    void forecast_inputs(gr_vector_int& required);
    int run(int noutput_items, const gr_vector_int& ninput_items,
            const gr_vector_const_void_star& inputs, const gr_vector_void_star& outputs);

    std::unique_ptr<block_core> d_core;
};

/// Joins a GNU Radio base class to block_base. A block that overrides check_topology(), start()
/// or stop() must call the one here.
template <class Stock>
class CUDSP_API on_device : public Stock, public block_base
{
public:
    bool check_topology(int ninputs, int noutputs) override
    {
        request_buffers(ninputs, noutputs);
        return true;
    }

    bool start() override
    {
        start_ports();
        return true;
    }

    bool stop() override
    {
        stop_ports();
        return true;
    }

    void forecast(int, gr_vector_int& required) final { forecast_inputs(required); }

    int general_work(int noutput_items, gr_vector_int& ninput_items,
                     gr_vector_const_void_star& inputs, gr_vector_void_star& outputs) final
    {
        return run(noutput_items, ninput_items, inputs, outputs);
    }

    /// The sync classes demand it; general_work() never calls it.
    int work(int, gr_vector_const_void_star&, gr_vector_void_star&) // NOLINT(*-use-override)
    {
        return gr::block::WORK_DONE;
    }

protected:
    /// \param rate the decimation or interpolation, for the classes that have one
    template <class... Rate>
    on_device(const std::string& name, const gr::io_signature::sptr& inputs,
              const gr::io_signature::sptr& outputs, const dsp::device& where, Rate... rate)
        : Stock(name, inputs, with_buffers_on(where, outputs), rate...),
          block_base(*this, where)
    {
    }
};

/// block(name, inputs, outputs, where). Set its relative rate, or override plan().
struct CUDSP_API block : on_device<gr::block> {
    using on_device::on_device;
};

/// sync_block(name, inputs, outputs, where). Either side may have no ports.
struct CUDSP_API sync_block : on_device<gr::sync_block> {
    using on_device::on_device;
};

/// sync_decimator(name, inputs, outputs, where, decimation)
struct CUDSP_API sync_decimator : on_device<gr::sync_decimator> {
    using on_device::on_device;
};

/// sync_interpolator(name, inputs, outputs, where, interpolation)
struct CUDSP_API sync_interpolator : on_device<gr::sync_interpolator> {
    using on_device::on_device;
};

} // namespace gr::cudsp
