// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/base/block_extension.h"
#include "blocks/base/ports.h"
#include "core/arithmetic.h"

#include <climits>

namespace gr::cudsp
{
namespace
{

std::map<std::string, extension_maker>& extension_makers()
{
    static std::map<std::string, extension_maker> all;
    return all;
}

std::unique_ptr<block_extension> extension_of(const std::string& family,
                                              const block_extension::parts& parts)
{
    const auto found = extension_makers().find(family);
    return found == extension_makers().end() ? std::make_unique<block_extension>(parts)
                                             : found->second(parts);
}

gr::io_signature::sptr signature_of(const dsp::port_list& list)
{
    const int most =
        list.most == dsp::any_number ? gr::io_signature::IO_INFINITE : int(list.most);
    return gr::io_signature::make(int(list.least), most, int(list.item_bytes()));
}

/// What the constructor of `Base` takes after the device.
template <class Base>
auto rate_for(const dsp::io_layout& layout)
{
    if constexpr (std::is_same_v<Base, sync_decimator>)
        return std::tuple{unsigned(layout.step.value().ninput_items)};
    else if constexpr (std::is_same_v<Base, sync_interpolator>)
        return std::tuple{unsigned(layout.step.value().noutput_items)};
    else
        return std::tuple{};
}

} // namespace

void add_extension(const std::string& family, extension_maker make)
{
    extension_makers()[family] = make;
}

template <class Base>
operation_block<Base>::operation_block(const dsp::operation_description& description,
                                       std::unique_ptr<dsp::operation> operation)
    : operation_block(description, operation, rate_for<Base>(operation->layout()))
{
}

template <class Base>
template <class... Rate>
operation_block<Base>::operation_block(const dsp::operation_description& description,
                                       std::unique_ptr<dsp::operation>& operation,
                                       [[maybe_unused]] std::tuple<Rate...> rate)
    : Base(description.block_name, signature_of(operation->layout().inputs),
           signature_of(operation->layout().outputs), operation->where(),
           std::get<Rate>(rate)...),
      d_description(description), d_operation(std::move(operation))
{
    const dsp::io_layout& layout = d_operation->layout();
    if constexpr (std::is_same_v<Base, block>) {
        this->set_fixed_rate(layout.step.has_value());
        this->set_output_multiple(
            int(layout.step ? layout.step->noutput_items : d_operation->room_required()));
        declare_rate();
    }
    if (layout.history > 1)
        this->set_history(layout.history);
    this->declare_sample_delay(layout.sample_delay);
    if (layout.places_tags)
        this->set_tag_propagation_policy(gr::block::TPP_CUSTOM);
    if (layout.rate_depends_on_data)
        this->keep_own_thread(); // which may wait for the counts
    d_operation->use_stream(this->stream());
    d_operation->watch_input([this](auto left) { return input_ends_within(*this, left); });
    d_extension = extension_of(description.family, {*this, *this, *d_operation, description});
    this->set_input_signature(d_extension->input_signature());
}

template <class Base>
operation_block<Base>::~operation_block() = default;

template <class Base>
std::any operation_block<Base>::invoke(const std::string& method,
                                       const dsp::any_values& given) const
{
    std::any result;
    with_operation([&](auto& self) { result = d_description.invoke(self, method, given); });
    return result;
}

template <class Base>
void operation_block<Base>::with_operation(
    const std::function<void(dsp::operation&)>& action) const
{
    const auto lock = this->lock_settings();
    d_operation->use_stream(this->stream());
    action(*d_operation);
}

template <class Base>
void operation_block<Base>::declare_rate()
{
    const auto [outputs, inputs] = d_operation->sample_ratio();
    if (outputs == std::floor(outputs) && inputs == std::floor(inputs))
        this->set_relative_rate(std::uint64_t(outputs), std::uint64_t(inputs));
    else
        this->set_relative_rate(outputs / inputs);
}

template <class Base>
bool operation_block<Base>::check_topology(int ninputs, int noutputs)
{
    const bool is_accepted = this->locked([&] {
        if (!d_operation->layout().step) // a setter may have changed it
            declare_rate();
        return d_extension->check_topology(ninputs, noutputs);
    });
    return is_accepted && Base::check_topology(ninputs, noutputs);
}

template <class Base>
bool operation_block<Base>::stop()
{
    if (d_operation->layout().frames)
        warn_of_partial_frame();
    Base::stop();
    this->locked([this] { d_extension->stop(); });
    return true;
}

template <class Base>
void operation_block<Base>::warn_of_partial_frame()
{
    const gr::block_detail_sptr detail = this->detail();
    if (!detail || !detail->ninputs())
        return;
    const gr::buffer_reader_sptr input = detail->input(0);
    const gr::thread::scoped_lock guard(*input->mutex());
    const int left = input->items_available();
    const auto rows = int(d_operation->layout().step.value().ninput_items);
    if (input->done() && left > 0 && left < rows && this->history() == 1)
        gr::logger(this->alias())
            .warn("dropped a partial last frame: {:d} of {:d} rows", left, rows);
}

template <class Base>
int operation_block<Base>::fixed_rate_ninput_to_noutput(int items)
{
    if constexpr (!std::is_same_v<Base, block>)
        return Base::fixed_rate_ninput_to_noutput(items);
    const auto [takes, makes] = d_operation->layout().step.value();
    return int(std::min(items / takes, INT_MAX / makes) * makes);
}

template <class Base>
int operation_block<Base>::fixed_rate_noutput_to_ninput(int items)
{
    if constexpr (!std::is_same_v<Base, block>)
        return Base::fixed_rate_noutput_to_ninput(items);
    const auto [takes, makes] = d_operation->layout().step.value();
    return int(items / makes * takes);
}

template <class Base>
item_counts operation_block<Base>::plan(item_counts most)
{
    most = d_extension->limit(most);
    if (!d_operation->layout().step)
        return d_operation->plan(most);
    // A call never waits for a whole tile, but on the CPU a long one leaves its odd end.
    const item_counts whole = Base::plan(most);
    const std::size_t tile = this->where().is_gpu() ? 1 : d_operation->tile_items();
    if (tile == 1 || whole.noutput_items < tile)
        return whole;
    return Base::plan({most.ninput_items, dsp::round_down(whole.noutput_items, tile)});
}

template <class Base>
void operation_block<Base>::process(const call& piece)
{
    const item_counts done = d_operation->settle(d_operation->process(piece), piece.stream);
    if (d_operation->layout().rate_depends_on_data)
        this->shorten(done);
}

template <class Base>
void operation_block<Base>::reset()
{
    d_operation->use_stream(this->stream());
    d_operation->start_run();
}

template <class Base>
void operation_block<Base>::handle_tags(item_counts next)
{
    d_operation->use_stream(this->stream());
    d_extension->handle_tags(next);
    if (!d_operation->layout().places_tags)
        return;
    const std::size_t ninputs = this->detail()->ninputs(),
                      noutputs = this->detail()->noutputs();
    for (std::size_t port = 0; port < noutputs; port++)
        forward_tags(*this, {ninputs > 1 ? port : 0, port}, next.ninput_items,
                     [this](std::size_t input) { return d_operation->output_of(input); });
}

template <class Base>
std::size_t operation_block<Base>::ninput_items_required()
{
    return d_operation->layout().step ? Base::ninput_items_required()
                                      : d_operation->inputs_required();
}

template <class Base>
std::size_t operation_block<Base>::lookahead() const
{
    return d_operation->lookahead();
}

template <class Base>
std::size_t operation_block<Base>::batch_items() const
{
    return d_operation->batch_items();
}

template class operation_block<block>;
template class operation_block<sync_block>;
template class operation_block<sync_decimator>;
template class operation_block<sync_interpolator>;

} // namespace gr::cudsp
