// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/difi_sink.h>
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/udp_sink.h>

#include "blocks/base/ports.h"
#include "blocks/base/report.h"
#include "core/arithmetic.h"
#include "dsp/packing/packed_iq.h"
#include "io/network/difi_encoder.h"
#include "io/network/udp_stream.h"

#include <numeric>

namespace gr::cudsp
{
namespace
{

/// What is sent in one go. It stays in the cache, and makes a GPU's download worth its wait.
constexpr std::size_t sent_at_once = 1 << 20;

io::packet_sender sender_to(const std::string& argument, const std::string& host,
                            std::int64_t port)
{
    return io::packet_sender({argument, host.empty() ? "localhost" : host,
                              int(dsp::check_count("port", port, 1, UINT16_MAX))});
}

template <class Public, class Encoder>
class packet_sink_block : public Public
{
public:
    packet_sink_block(const std::string& name, std::size_t item_bytes, Encoder encoder,
                      const dsp::device& where)
        : Public(name, ports(1, item_bytes), ports(0, 0), where), d_encoder(std::move(encoder))
    {
        this->keep_own_thread();
    }

    bool stop() override
    {
        this->guarded([this] { end_run(); });
        return Public::stop();
    }

protected:
    /// lock() stops the block too, and a short packet would then lie within the stream.
    virtual void end_run()
    {
        if (input_ends_within(*this, 0))
            d_encoder.finish();
    }

    Encoder d_encoder;

private:
    void reset() override { d_encoder.reset(); }
};

class udp_sink_block final : public packet_sink_block<udp_sink, io::udp_encoder>,
                             public host_only
{
public:
    udp_sink_block(std::size_t item_bytes, io::udp_encoder encoder, bool sends_eof,
                   const dsp::device& where)
        : packet_sink_block("udp_sink", item_bytes, std::move(encoder), where),
          d_item_bytes(item_bytes), d_sends_eof(sends_eof)
    {
    }

    void process(const call& piece) override
    {
        d_encoder.write(piece.in<std::uint8_t>(), piece.ninput_items * d_item_bytes);
    }

private:
    void end_run() override
    {
        packet_sink_block::end_run();
        if (d_sends_eof)
            d_encoder.send_end_marks();
    }

    std::size_t d_item_bytes;
    bool d_sends_eof;
};

class difi_sink_block final : public packet_sink_block<difi_sink, io::difi::encoder>
{
public:
    difi_sink_block(io::difi::encoder encoder, const dsp::device& where)
        : packet_sink_block("difi_sink", sizeof(gr_complex), std::move(encoder), where),
          d_packed(where, sent_at_once),
          d_pinned(where.is_gpu() ? dsp::allocate_pinned(where, sent_at_once) : nullptr)
    {
    }

    double center_freq() const override
    {
        return locked([&] { return d_encoder.format().center_freq; });
    }

    void set_center_freq(double center_freq) override
    {
        locked([&] { d_encoder.set_center_freq(center_freq); });
    }

    item_counts plan(item_counts most) override
    {
        const std::size_t waiting = std::min(most.ninput_items, most.noutput_items);
        const std::size_t count =
            input_ends_within(*this, waiting) ? waiting : dsp::round_down(waiting, step());
        return {count, count};
    }

    void process(const call& piece) override
    {
        const int bits = d_encoder.format().bits;
        const std::size_t most = 4 * (sent_at_once / bits);
        const dsp::queue on = queue_of(*this, piece);
        for (std::size_t first = 0; first < piece.ninput_items; first += most) {
            const std::size_t count = std::min(most, piece.ninput_items - first);
            dsp::pack_iq{piece.in<dsp::cf32>() + first, count, bits, d_packed.data()}.enqueue(
                on);
            d_encoder.write_samples(packed_on_host(dsp::packed_bytes(count, bits), on), count);
        }
    }

private:
    /// The fewest samples that fill whole bytes.
    std::size_t step() const { return 4 / std::gcd(4, d_encoder.format().bits); }

    std::size_t ninput_items_required() override
    {
        return input_ends_within(*this, step()) ? 1 : step();
    }

    const std::uint8_t* packed_on_host(std::size_t bytes, const dsp::queue& on)
    {
        if (!d_pinned)
            return d_packed.data();
        dsp::copy(on.where, d_pinned.get(), d_packed.data(), bytes, on.stream);
        dsp::wait(on.where, on.stream);
        return static_cast<const std::uint8_t*>(d_pinned.get());
    }

    dsp::array<std::uint8_t> d_packed;
    std::shared_ptr<void> d_pinned; ///< on a GPU
};

} // namespace

udp_sink::sptr udp_sink::make(std::int64_t itemsize, std::int64_t veclen,
                              const std::string& host, std::int64_t port,
                              std::int64_t header_type, std::int64_t payloadsize, bool send_eof,
                              const std::string& device)
{
    const std::size_t item = vector_bytes("veclen", veclen, item_bytes(itemsize));
    const io::udp_header header =
        io::udp_header::of_type(dsp::check_count("header_type", header_type, 0, 2));
    return gnuradio::make_block_sptr<udp_sink_block>(
        item, io::udp_encoder(sender_to("host", host, port), header, payloadsize), send_eof,
        cpu_whatever(device));
}

difi_sink::sptr difi_sink::make(const std::string& address, std::int64_t port,
                                double sample_rate, double center_freq, std::int64_t bits,
                                std::optional<std::int64_t> samples_per_packet,
                                std::int64_t stream_id, const std::string& device)
{
    const io::difi::stream_format format(sample_rate, center_freq, bits, samples_per_packet,
                                         stream_id);
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<difi_sink_block>(
            io::difi::encoder(sender_to("address", address, port), format), where);
    });
}

} // namespace gr::cudsp
