// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/deinterleave.h>
#include <gr-cudsp/interleave.h>
#include <gr-cudsp/stream_to_streams.h>
#include <gr-cudsp/streams_to_vector.h>
#include <gr-cudsp/vector_to_streams.h>

#include "blocks/base/ports.h"
#include "dsp/gather/gather.h"

namespace gr::cudsp
{
namespace
{

/// Deals runs of bytes from several inputs to one output, or from one input to several outputs.
template <class Block>
void deal(const Block& block, const call& piece, std::size_t run)
{
    dsp::gather{piece.inputs,
                piece.ninputs,
                piece.outputs,
                piece.noutputs,
                run,
                run * piece.noutputs,
                piece.ninputs,
                0,
                piece.noutput_items * block.output_signature()->sizeof_stream_item(0)}
        .enqueue(queue_of(block, piece));
}

/// The ports take turns, so the one stream has more items than each of the others.
template <class Interface>
class dealing_block final : public Interface
{
public:
    template <class... Arguments>
    dealing_block(std::size_t bytes, std::int64_t blocksize, const Arguments&... arguments)
        : Interface(arguments...), d_bytes(bytes),
          d_blocksize(dsp::check_vlen("blocksize", blocksize, bytes))
    {
    }

    bool check_topology(int ninputs, int noutputs) override
    {
        dsp::check_count("the bytes in a round of " + this->alias(),
                         d_bytes * d_blocksize * ninputs * noutputs, 1,
                         dsp::limits::frame_bytes);
        this->set_relative_rate(std::uint64_t(ninputs), std::uint64_t(noutputs));
        this->set_output_multiple(int(d_blocksize) * ninputs);
        return Interface::check_topology(ninputs, noutputs);
    }

    void process(const call& piece) override { deal(*this, piece, d_blocksize * d_bytes); }

private:
    std::size_t d_bytes, d_blocksize;
};

/// An item of the one stream is a vector, with an element for each of the others.
template <class Interface>
class vector_dealing_block final : public Interface
{
public:
    vector_dealing_block(const char* name, std::size_t bytes, std::int64_t nstreams,
                         const std::string& device)
        : Interface(name, side(joins, bytes, nstreams), side(!joins, bytes, nstreams),
                    choose_device(device)),
          d_bytes(bytes)
    {
    }

    void process(const call& piece) override { deal(*this, piece, d_bytes); }

private:
    static constexpr bool joins = std::is_same_v<Interface, streams_to_vector>;

    static gr::io_signature::sptr side(bool has_streams, std::size_t bytes, std::int64_t count)
    {
        dsp::check_count("nstreams", count, 1, dsp::limits::ports);
        const std::size_t joined = vector_bytes("nstreams", count, bytes);
        return has_streams ? ports(count, bytes) : ports(1, joined);
    }

    std::size_t d_bytes;
};

} // namespace

interleave::sptr interleave::make(std::int64_t itemsize, std::int64_t blocksize,
                                  const std::string& device)
{
    const std::size_t bytes = item_bytes(itemsize);
    return gnuradio::make_block_sptr<dealing_block<interleave>>(
        bytes, blocksize, "interleave", some_ports(bytes, dsp::limits::interleaved_inputs),
        ports(1, bytes), choose_device(device));
}

deinterleave::sptr deinterleave::make(std::int64_t itemsize, std::int64_t blocksize,
                                      const std::string& device)
{
    const std::size_t bytes = item_bytes(itemsize);
    return gnuradio::make_block_sptr<dealing_block<deinterleave>>(
        bytes, blocksize, "deinterleave", ports(1, bytes), some_ports(bytes),
        choose_device(device));
}

stream_to_streams::sptr stream_to_streams::make(std::int64_t itemsize, std::int64_t nstreams,
                                                const std::string& device)
{
    const std::size_t bytes = item_bytes(itemsize);
    dsp::check_count("nstreams", nstreams, 1, dsp::limits::ports);
    return gnuradio::make_block_sptr<dealing_block<stream_to_streams>>(
        bytes, 1, "stream_to_streams", ports(1, bytes), ports(nstreams, bytes),
        choose_device(device), nstreams);
}

streams_to_vector::sptr streams_to_vector::make(std::int64_t itemsize, std::int64_t nstreams,
                                                const std::string& device)
{
    return gnuradio::make_block_sptr<vector_dealing_block<streams_to_vector>>(
        "streams_to_vector", item_bytes(itemsize), nstreams, device);
}

vector_to_streams::sptr vector_to_streams::make(std::int64_t itemsize, std::int64_t nstreams,
                                                const std::string& device)
{
    return gnuradio::make_block_sptr<vector_dealing_block<vector_to_streams>>(
        "vector_to_streams", item_bytes(itemsize), nstreams, device);
}

} // namespace gr::cudsp
