// SPDX-License-Identifier: GPL-3.0-or-later
// The blocks that leave items as they are.
#pragma once

#include <gr-cudsp/copy.h>
#include <gr-cudsp/delay.h>
#include <gr-cudsp/head.h>
#include <gr-cudsp/null_sink.h>
#include <gr-cudsp/null_source.h>
#include <gr-cudsp/skiphead.h>
#include <gr-cudsp/stream_to_tagged_stream.h>
#include <gr-cudsp/stream_to_vector.h>
#include <gr-cudsp/vector_to_stream.h>

#include "blocks/base/messages.h"
#include "blocks/plumbing/pass_block.h"

namespace gr::cudsp
{

class copy_block : public editing_block<copy>
{
public:
    copy_block(std::size_t bytes, const dsp::device& where)
        : editing_block("copy", some_ports(bytes), where)
    {
        listen(*this, "en", [this](const auto& message) { set_enabled(truth(message)); });
    }

    void set_enabled(bool enable) override { d_enabled = enable; }
    bool enabled() const override { return d_enabled; }

    item_counts plan(item_counts most) override
    {
        return d_enabled ? editing_block::plan(most) : item_counts{most.ninput_items, 0};
    }

private:
    bool d_enabled = true;
};

class head_block : public pass_block<head>
{
public:
    head_block(int bytes, std::int64_t nitems, const dsp::device& where)
        : pass_block("head", ports(1, bytes), gr::io_signature::make(0, 1, bytes), where)
    {
        set_length(nitems);
    }

    void set_length(std::int64_t nitems) override { d_length = nitems; }

    void restart_count() override { d_passed = 0; }

    item_counts plan(item_counts most) override
    {
        if (d_passed >= d_length)
            finish();
        most.ninput_items =
            std::min(most.ninput_items, d_length - std::min(d_passed, d_length));
        return pass_block::plan(most);
    }

    void process(const call& piece) override
    {
        pass_block::process(piece);
        d_passed += piece.ninput_items;
    }

private:
    std::size_t ninput_items_required() override { return d_passed < d_length; }

    std::size_t d_length = 0, d_passed = 0;
};

struct null_sink_block : pass_block<null_sink> {
    null_sink_block(std::size_t bytes, const dsp::device& where)
        : pass_block("null_sink", some_ports(bytes), ports(0, 0), where)
    {
    }
};

struct null_source_block : pass_block<null_source> {
    null_source_block(std::size_t bytes, const dsp::device& where)
        : pass_block("null_source", ports(0, 0), some_ports(bytes), where)
    {
    }

    /// Nothing else writes to its buffers, so one lap of them is enough.
    void process(const call& piece) override
    {
        bool has_lapped = detail() != nullptr;
        for (int port = 0; has_lapped && port < int(piece.noutputs); port++)
            has_lapped = nitems_written(port) >= detail()->output(port)->bufsize();
        if (!has_lapped)
            pass_block::process(piece);
    }
};

/// Before it copies on, it makes up a number of zeros, or if that is negative drops items.
template <class Interface>
class shifting_block : public editing_block<Interface>
{
public:
    using editing_block<Interface>::editing_block;

    item_counts plan(item_counts most) override
    {
        if (d_shift > 0)
            return {0, std::min<std::size_t>(most.noutput_items, d_shift)};
        if (d_shift < 0)
            return {std::min<std::size_t>(most.ninput_items, -d_shift), 0};
        return Interface::plan(most);
    }

    void process(const call& piece) override
    {
        pass_block<Interface>::process(piece);
        d_shift += std::int64_t(piece.ninput_items - piece.noutput_items);
    }

protected:
    std::int64_t d_shift = 0;

private:
    std::size_t ninput_items_required() override { return d_shift <= 0; }
    std::size_t lookahead() const override { return std::abs(d_shift); }
};

class skiphead_block : public shifting_block<skiphead>
{
public:
    skiphead_block(std::size_t bytes, std::int64_t skipped, const dsp::device& where)
        : shifting_block("skiphead", ports(1, bytes), where)
    {
        d_shift = -skipped;
    }
};

class delay_block : public shifting_block<delay>
{
public:
    delay_block(std::size_t bytes, std::int64_t items, const dsp::device& where)
        : shifting_block("delay", some_ports(bytes), where)
    {
        set_dly(items);
        listen(*this, "dly", [this](const auto& message) {
            set_dly(whole_number(value_in(message, "dly"), "delay"));
        });
    }

    std::int64_t dly() const override { return d_delay; }

    void set_dly(std::int64_t d) override { d_shift += d - std::exchange(d_delay, d); }

private:
    void reset() override { d_shift = d_delay; }
    std::size_t lookahead() const override { return d_delay; }

    std::int64_t d_delay = 0;
};

class tagging_block : public pass_block<stream_to_tagged_stream>
{
public:
    tagging_block(std::size_t bytes, std::int64_t vlen, std::int64_t length,
                  const std::string& key, const dsp::device& where)
        : pass_block("stream_to_tagged_stream", ports(1, vector_bytes("vlen", vlen, bytes)),
                     ports(1, vector_bytes("vlen", vlen, bytes)), where),
          d_key(pmt::mp(key))
    {
        set_packet_len(length);
        set_packet_len_pmt(length);
    }

    void set_packet_len(std::int64_t packet_len) override { d_length = packet_len; }

    void set_packet_len_pmt(std::int64_t packet_len) override
    {
        d_value = pmt::from_long(packet_len);
    }

private:
    void reset() override { d_to_next = 0; }

    void handle_tags(item_counts next) override
    {
        for (; d_to_next < next.noutput_items; d_to_next += d_length)
            add_item_tag(0, nitems_written(0) + d_to_next, d_key, d_value);
        d_to_next -= next.noutput_items;
    }

    pmt::pmt_t d_key, d_value;
    std::size_t d_length = 0, d_to_next = 0;
};

struct joining_block : pass_block<stream_to_vector> {
    joining_block(std::size_t bytes, std::int64_t count, const dsp::device& where)
        : pass_block("stream_to_vector", ports(1, bytes),
                     ports(1, vector_bytes("nitems_per_block", count, bytes)), where, count)
    {
    }
};

struct splitting_block : pass_block<vector_to_stream> {
    splitting_block(std::size_t bytes, std::int64_t count, const dsp::device& where)
        : pass_block("vector_to_stream",
                     ports(1, vector_bytes("nitems_per_block", count, bytes)), ports(1, bytes),
                     where, count)
    {
    }
};

} // namespace gr::cudsp
