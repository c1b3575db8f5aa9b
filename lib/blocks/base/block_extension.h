// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/operation_block.h>

#include <gnuradio/block_detail.h>

namespace gr::cudsp
{

/// What an operation's block does with messages and tags, which no operation knows of. The
/// hooks run with the settings locked, so they may use the operation directly. A message
/// handler must go through the holder.
class block_extension
{
public:
    struct parts {
        gr::block& block;
        operation_holder& holder;
        dsp::operation& operation;
        const dsp::operation_description& description;
    };

    explicit block_extension(const parts& of)
        : d_block(of.block), d_holder(of.holder), d_operation(of.operation),
          d_description(of.description)
    {
    }
    virtual ~block_extension() = default;

    /// Asked once, for a block that shows more inputs than its operation has.
    virtual gr::io_signature::sptr input_signature() const { return d_block.input_signature(); }

    /// Before each run. False refuses the connections, as may an exception.
    virtual bool check_topology(int /*ninputs*/, int /*noutputs*/) { return true; }

    /// Lessens what plan() is offered, so that a call ends where a command is due.
    virtual item_counts limit(item_counts most) { return most; }

    /// Before the next items are processed.
    virtual void handle_tags(item_counts /*next*/) {}

    virtual void stop() {}

protected:
    /// For the hooks: a method of the operation, by its name.
    std::any invoke(const std::string& method, const dsp::any_values& given = {}) const
    {
        return d_description.invoke(d_operation, method, given);
    }

    /// On the first output, `place` items after the next.
    void add_tag(std::size_t place, const pmt::pmt_t& key,
                 const pmt::pmt_t& value = pmt::PMT_NIL,
                 const pmt::pmt_t& source = pmt::PMT_F) const
    {
        tag_t tag;
        tag.offset = d_block.nitems_written(0) + place;
        tag.key = key;
        tag.value = value;
        tag.srcid = source;
        d_block.detail()->add_item_tag(0, tag);
    }

    gr::block& d_block;
    operation_holder& d_holder;
    dsp::operation& d_operation;
    const dsp::operation_description& d_description;
};

using extension_maker = std::unique_ptr<block_extension> (*)(const block_extension::parts&);

/// Only while the library is being loaded.
void add_extension(const std::string& family, extension_maker make);

/// One of these at namespace scope gives an Extension to every block of a description.
template <class Extension>
struct extend_with {
    explicit extend_with(const std::string& family)
    {
        add_extension(family, [](const auto& of) -> std::unique_ptr<block_extension> {
            return std::make_unique<Extension>(of);
        });
    }
};

} // namespace gr::cudsp
