// SPDX-License-Identifier: GPL-3.0-or-later
#include "blocks/files/recording_blocks.h"

#include "blocks/base/ports.h"
#include "blocks/base/report.h"

#include <map>

namespace gr::cudsp
{
namespace
{

using reader_sptr = std::shared_ptr<io::recording_reader>;
using writer_sptr = std::shared_ptr<io::recording_writer>;

gr::io_signature::sptr frame_ports(const io::recording_reader& reader)
{
    std::vector<int> sizes;
    for (const auto& part : reader.parts())
        sizes.push_back(int(part->format.frame_bytes()));
    return gr::io_signature::makev(int(sizes.size()), int(sizes.size()), sizes);
}

gr::io_signature::sptr channel_ports(const io::recording_reader& reader)
{
    std::size_t channels = 0;
    for (const auto& part : reader.parts())
        channels += part->format.channels;
    return ports(channels, sizeof(gr_complex));
}

std::size_t batch_of(const dsp::frame_format& format)
{
    return io::quick_write_bytes / format.frame_bytes();
}

class frame_source final : public sync_block, public host_only
{
public:
    frame_source(const reader_sptr& reader, recording_options options)
        : sync_block("recording_source", ports(0, 0), frame_ports(*reader), dsp::device::cpu()),
          d_reader(reader), d_options(std::move(options))
    {
        keep_own_thread();
    }

    void process(const call& piece) override
    {
        const std::size_t count = d_reader->read(piece.outputs, piece.noutput_items);
        shorten({0, count});
        if (count)
            return add_tags(count, piece.noutputs);
        if (d_options.reports_failures && !d_reader->error().empty())
            throw std::runtime_error(d_reader->error());
        if (d_reader->has_ended() || !transport::scheduler::stay_awake(*this))
            finish();
    }

private:
    void add_tags(std::size_t count, std::size_t noutputs)
    {
        if (!d_options.tags)
            return;
        for (const tag_t& tag : d_options.tags->take())
            d_tags.emplace(tag.offset, tag);
        const std::uint64_t end = d_reader->position(), first = end - count;
        for (auto at = d_tags.lower_bound(first); at != d_tags.end() && at->first < end; ++at)
            for (unsigned port = 0; port < noutputs; port++)
                add_item_tag(port, nitems_written(port) + at->first - first, at->second.key,
                             at->second.value, alias_pmt());
    }

    reader_sptr d_reader;
    recording_options d_options;
    std::multimap<std::uint64_t, tag_t> d_tags;
};

class frame_decoder final : public sync_block
{
public:
    frame_decoder(reader_sptr reader, std::size_t part, const dsp::frame_format& format,
                  const dsp::device& where)
        : sync_block("recording_decoder", ports(1, format.frame_bytes()),
                     ports(format.channels, sizeof(gr_complex)), where),
          d_reader(std::move(reader)), d_part(part)
    {
    }

    void process(const call& piece) override
    {
        d_reader->decode(d_part, piece.first_item, piece.inputs[0], piece.noutput_items,
                         reinterpret_cast<gr_complex* const*>(piece.outputs),
                         queue_of(*this, piece));
    }

private:
    std::size_t batch_items() const override
    {
        return batch_of(d_reader->parts()[d_part]->format);
    }

    reader_sptr d_reader;
    std::size_t d_part;
};

class frame_encoder final : public block
{
public:
    frame_encoder(const writer_sptr& writer, const gr::io_signature::sptr& inputs,
                  std::uint64_t skipped, const dsp::device& where)
        : block("recording_encoder", inputs, ports(1, writer->format().frame_bytes()), where),
          d_writer(writer), d_skipped(skipped)
    {
        writer->encode_on(where);
        set_tag_propagation_policy(TPP_CUSTOM);
    }

    item_counts plan(item_counts most) override
    {
        if (d_skipped)
            return {std::min<std::uint64_t>(most.ninput_items, d_skipped), 0};
        return block::plan(most);
    }

    void process(const call& piece) override
    {
        const auto* channels = reinterpret_cast<const gr_complex* const*>(piece.inputs);
        const std::size_t width = d_writer->format().channels;
        d_writer->encode(channels, piece.ninputs > width ? channels + width : nullptr,
                         piece.noutput_items, piece.outputs[0], piece.stream);
        d_skipped -= piece.ninput_items - piece.noutput_items;
    }

private:
    std::size_t batch_items() const override { return batch_of(d_writer->format()); }

    void handle_tags(item_counts next) override
    {
        forward_tags(*this, {0, 0}, next.noutput_items, [](auto i) { return i; });
    }

    writer_sptr d_writer;
    std::uint64_t d_skipped;
};

class frame_sink final : public sync_block, public host_only
{
public:
    frame_sink(const writer_sptr& writer, recording_options options,
               const std::vector<std::string>& keys)
        : sync_block("recording_sink", ports(1, writer->format().frame_bytes()), ports(0, 0),
                     dsp::device::cpu()),
          d_writer(writer), d_options(std::move(options))
    {
        keep_own_thread();
        for (const std::string& key : keys)
            d_keys.push_back(pmt::mp(key));
    }

    ~frame_sink() override { d_writer->stop(); }

    void process(const call& piece) override
    {
        try {
            d_writer->write(piece.inputs[0], piece.ninput_items);
        } catch (const std::runtime_error&) {
            if (d_options.reports_failures)
                throw;
            finish();
        }
    }

    bool stop() override
    {
        d_writer->keeper.pause();
        guarded([this] {
            if (d_options.reports_failures && !d_writer->error().empty())
                throw std::runtime_error(d_writer->error());
        });
        return sync_block::stop();
    }

private:
    std::size_t batch_items() const override { return batch_of(d_writer->format()); }

    void handle_tags(item_counts next) override
    {
        if (!d_options.tags)
            return;
        for (tag_t& tag : tags_on(*this, 0, next.ninput_items)) {
            tag.offset += d_writer->written() - nitems_read(0);
            if (std::count(d_keys.begin(), d_keys.end(), tag.key))
                d_options.tags->add(tag);
        }
    }

    writer_sptr d_writer;
    recording_options d_options;
    std::vector<pmt::pmt_t> d_keys;
};

} // namespace

recording_source::recording_source(const reader_sptr& reader, const recording_options& options)
    : composite_block("recording_source", ports(0, 0), channel_ports(*reader))
{
    const dsp::device where = choose_device(options.device);
    const auto frames = gnuradio::make_block_sptr<frame_source>(reader, options);
    int output = 0;
    for (int part = 0; part < int(reader->parts().size()); part++) {
        const dsp::frame_format& format = reader->parts()[part]->format;
        if (format.is_plain()) {
            connect(frames, part, self(), output++);
            continue;
        }
        const auto decoder =
            gnuradio::make_block_sptr<frame_decoder>(reader, part, format, where);
        add_part(decoder);
        connect(frames, part, decoder, 0);
        for (int channel = 0; channel < int(format.channels); channel++)
            connect(decoder, channel, self(), output++);
    }
    add_part(frames);
}

recording_sink::recording_sink(const writer_sptr& writer, const recording_options& options,
                               const std::vector<std::string>& keys, std::uint64_t skipped,
                               bool is_compared)
    : composite_block("recording_sink",
                      ports(writer->format().channels * (1 + is_compared), sizeof(gr_complex)),
                      ports(0, 0))
{
    const dsp::device where = choose_device(options.device);
    const auto frames = gnuradio::make_block_sptr<frame_sink>(writer, options, keys);
    gr::basic_block_sptr last = self();
    if (!writer->format().is_plain() || skipped || is_compared) {
        last =
            gnuradio::make_block_sptr<frame_encoder>(writer, input_signature(), skipped, where);
        add_part(last);
        for (int port = 0; port < input_signature()->max_streams(); port++)
            connect(self(), port, last, port);
    }
    connect(last, 0, frames, 0);
    add_part(frames);
}

} // namespace gr::cudsp
