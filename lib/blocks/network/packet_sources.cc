// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/difi_source.h>
#include <gr-cudsp/udp_source.h>

#include "blocks/base/ports.h"
#include "blocks/base/report.h"
#include "blocks/network/loss_log.h"
#include "blocks/network/payload_writer.h"
#include "core/arithmetic.h"
#include "io/network/difi_decoder.h"
#include "io/network/udp_stream.h"

namespace gr::cudsp
{
namespace
{

/// How long a source waits for packets in one call, so that the flowgraph can stop.
constexpr std::chrono::milliseconds longest_idle_call{25};

/// Another core wrote the packets, so a header takes as long to fetch as several to decode.
constexpr std::size_t headers_ahead = 12;

io::udp_address listening_address(const std::string& address, std::int64_t port,
                                  bool ipv6 = false)
{
    const std::string everywhere = ipv6 ? "::" : "0.0.0.0";
    return {"address", address.empty() ? everywhere : address,
            int(dsp::check_count("port", port, 0, UINT16_MAX))};
}

/// For a Recording Sink. It covers the gap's zeros, at whatever rate they are recorded, and no
/// sample that was received.
pmt::pmt_t annotation_of(const io::stream_gap& gap)
{
    // Gaps come fastest when the CPU is short, so what they share is made once.
    static const pmt::pmt_t count = pmt::mp("core:sample_count"), rate = pmt::mp("rx_rate");
    static const pmt::pmt_t labelled =
        pmt::dict_add(pmt::make_dict(), pmt::mp("core:label"), pmt::mp("gap"));
    const std::uint64_t zeros = gap.is_filled ? gap.missing_items : 0;
    return pmt::acons(rate, pmt::from_double(gap.sample_rate),
                      pmt::acons(count, pmt::from_uint64(zeros), labelled));
}

template <class Public, class Decoder>
class packet_source_block : public Public
{
public:
    /// \param decoder each run gets a copy
    packet_source_block(const std::string& name, std::size_t item_bytes,
                        const io::udp_address& local, const Decoder& decoder, bool logs_gaps,
                        const dsp::device& where)
        : Public(name, ports(0, 0), ports(1, item_bytes), where), d_fresh_decoder(decoder),
          d_decoder(decoder), d_receiver(local), d_writer(where, item_bytes), d_log(logs_gaps)
    {
        this->keep_own_thread();
        // The first packets wait while CUDA loads kernels, and mapping pages meanwhile slows
        // both.
        if (where.is_gpu())
            d_receiver.map_whole_queue();
    }

    std::int64_t port() const override { return d_receiver.port(); }
    std::int64_t packets() const override { return counts().good; }
    std::int64_t bad_packets() const override { return counts().bad; }
    std::int64_t lost_packets() const override
    {
        return d_fresh_decoder.finds_losses() ? counts().lost : d_receiver.dropped().total();
    }

    bool start() override
    {
        Public::start();
        this->guarded([this] { d_receiver.start(); });
        return true;
    }

    bool stop() override
    {
        d_receiver.stop();
        d_log.write(*this->d_logger, d_receiver, d_decoder);
        return Public::stop();
    }

    // It waits here, and not in process(), whose time counts as work.
    item_counts plan(item_counts most) override
    {
        if (ready() < most.noutput_items)
            receive();
        if (!ready() && !transport::scheduler::stay_awake(*this))
            this->finish();
        return {0, std::min(most.noutput_items, ready())};
    }

    void process(const call& piece) override
    {
        d_writer.write(d_decoder.payloads, piece.noutput_items, piece.outputs[0], piece.stream);
        d_written += piece.noutput_items;
    }

protected:
    io::packet_counts counts() const
    {
        const std::lock_guard lock(d_counts_mutex);
        return d_counts;
    }

private:
    std::size_t ready() const { return d_decoder.items - d_written; }

    void receive()
    {
        d_decoder.advance_to(d_taken_until);
        d_receiver.take(d_packets, ready() ? std::chrono::milliseconds() : longest_idle_call);
        const auto now = io::packet_clock::now();
        d_taken_until = d_packets.empty() ? now : d_packets.back().arrival;
        for (std::size_t index = 0; index < d_packets.size(); index++) {
            if (index + headers_ahead < d_packets.size())
                __builtin_prefetch(d_packets[index + headers_ahead].bytes.get());
            d_decoder.take(std::move(d_packets[index]));
        }
        d_decoder.advance_to(d_taken_until);
        if (d_log.is_due(now))
            d_log.write(*this->d_logger, d_receiver, d_decoder);
        publish_counts();
    }

    void publish_counts()
    {
        const std::lock_guard lock(d_counts_mutex);
        d_counts = d_decoder.counts;
    }

    void reset() override
    {
        d_decoder = d_fresh_decoder;
        d_taken_until = io::packet_clock::now();
        d_written = 0;
        d_writer.reset();
        d_receiver.clear_dropped();
        d_log.reset();
        publish_counts();
    }

    void handle_tags(item_counts next) override
    {
        auto& marks = d_decoder.marks;
        for (; !marks.empty() && marks.front().item < d_written + next.noutput_items;
             marks.pop_front()) {
            const io::stream_mark& mark = marks.front();
            const auto tag = [&](const char* key, const pmt::pmt_t& value) {
                this->add_item_tag(0, this->nitems_written(0) + (mark.item - d_written),
                                   pmt::intern(key), value, this->alias_pmt());
            };
            if (mark.gap.missing_items) {
                tag("gap", pmt::from_uint64(mark.gap.missing_items));
                tag("annotation", annotation_of(mark.gap));
            }
            if (mark.time)
                tag("rx_time", pmt::make_tuple(pmt::from_uint64(mark.time->seconds),
                                               pmt::from_double(mark.time->fraction)));
            if (mark.sample_rate)
                tag("rx_rate", pmt::from_double(*mark.sample_rate));
            if (mark.center_freq)
                tag("rx_freq", pmt::from_double(*mark.center_freq));
        }
    }

    const Decoder d_fresh_decoder;
    Decoder d_decoder;
    io::packet_receiver d_receiver;
    payload_writer d_writer;
    loss_log d_log;
    std::vector<io::packet> d_packets;
    io::packet_clock::time_point d_taken_until;
    std::uint64_t d_written = 0;

    /// Not the settings' lock, which is held while the block waits for packets.
    mutable std::mutex d_counts_mutex;
    io::packet_counts d_counts;
};

class udp_source_block final : public packet_source_block<udp_source, io::udp_decoder>,
                               public host_only
{
public:
    using packet_source_block::packet_source_block;
};

class difi_source_block final : public packet_source_block<difi_source, io::difi::decoder>
{
public:
    using packet_source_block::packet_source_block;

    std::int64_t late_packets() const override { return counts().late; }
};

} // namespace

udp_source::sptr udp_source::make(std::int64_t itemsize, std::int64_t vecLen, std::int64_t port,
                                  std::int64_t header_type, std::int64_t payloadsize,
                                  bool notify_missed, bool source_zeros, bool ipv6,
                                  const std::string& address, const std::string& device)
{
    const std::size_t item = vector_bytes("vecLen", vecLen, item_bytes(itemsize));
    const io::udp_header header = io::udp_header::of_type(header_type);
    const std::size_t data_bytes = header.payload_bytes(payloadsize);
    if (data_bytes % item)
        dsp::reject(
            "payloadsize", std::to_string(payloadsize),
            fmt::format("the header's {} bytes and whole items of {} bytes, such as {}",
                        header.bytes, item,
                        header.bytes + std::max(item, dsp::round_down(data_bytes, item))));
    const io::udp_address local = listening_address(address, port, ipv6);
    return gnuradio::make_block_sptr<udp_source_block>(
        "udp_source", item, local, io::udp_decoder(header, item, source_zeros), notify_missed,
        cpu_whatever(device));
}

difi_source::sptr difi_source::make(const std::string& address, std::int64_t port,
                                    std::optional<std::int64_t> stream_id,
                                    std::optional<std::int64_t> bits, bool fill_gaps,
                                    const std::string& device)
{
    if (stream_id)
        dsp::check_count("stream_id", *stream_id, 0, UINT32_MAX);
    if (bits)
        dsp::check_count("bits", *bits, io::difi::least_bits, io::difi::most_bits);
    const io::udp_address local = listening_address(address, port);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<difi_source_block>(
            "difi_source", sizeof(gr_complex), local,
            io::difi::decoder(stream_id, bits, fill_gaps), true, where);
    });
}

} // namespace gr::cudsp
