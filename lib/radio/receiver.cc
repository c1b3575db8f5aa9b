// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/receiver.h"

namespace gr::cudsp::radio
{
namespace
{

dsp::channel make_channel(const radio_plan& plan, const std::vector<link_plan>& links,
                          const dsp::device& where)
{
    if (links.empty())
        return dsp::channel::receiver(std::int64_t(plan.num_rx), plan.time.sample_rate,
                                      plan.receiver, where);
    std::vector<dsp::channel_link> paths;
    paths.reserve(links.size());
    for (const link_plan& one : links)
        paths.push_back(one.link);
    return {paths, plan.time.sample_rate, plan.receiver, where};
}

} // namespace

receiver::receiver(const radio_plan& plan, const emulator_plan& all,
                   const std::vector<link_plan>& links, std::vector<feed> link_feeds,
                   std::shared_ptr<outlet> live, const dsp::device& where)
    : time(plan.time), out(std::move(live)), peers(out ? out->peers() : std::vector<peer*>()),
      feeds(std::move(link_feeds)), channel(make_channel(plan, links, where)),
      events(channel, links, time.sample_rate), d_sink(plan.sink),
      d_skipped(all.removes_latency ? channel.latency() : 0), d_first_heard(d_skipped),
      d_is_listening(!out || all.waits_for_all)
{
}

std::uint64_t receiver::delivered() const
{
    return std::min(d_position - std::min(d_position, d_skipped),
                    out ? out->delivered() : UINT64_MAX);
}

void receiver::start_at(std::uint64_t sample)
{
    d_first_heard = sample;
    d_is_listening = true;
    out->start_at(sample);
}

void receiver::stop()
{
    d_is_listening = !out;
    if (out)
        out->stop();
}

/// A faster sender's samples must fit the rows too.
std::size_t receiver::most_in_one_piece(const workspace& room) const
{
    std::size_t most = room.piece;
    for (const feed& one : feeds)
        most = std::min<ticks>(most, one.sender->time.time_of(room.piece) / time.period);
    return most;
}

std::vector<void*> receiver::gather_inputs(workspace& room, std::size_t count)
{
    std::vector<void*> inputs;
    for (feed& one : feeds) {
        const std::uint64_t first = one.tuning.inputs_for(d_position);
        const antenna_rows sent = one.sender->gather(
            first, one.tuning.inputs_for(d_position + count) - first, room, inputs.size());
        for (void* row : ports_of(one.tuning.run(sent, count, room, inputs.size())))
            inputs.push_back(row);
    }
    if (feeds.empty()) {
        std::fill_n(room.input(0), count, 0);
        inputs.assign(channel.num_inputs(), room.input(0));
    }
    return inputs;
}

/// With no output rows, only the channel's time and history go on.
void receiver::run_channel(workspace& room, const antenna_rows& output)
{
    std::vector<void*> inputs = gather_inputs(room, output.count), outputs = ports_of(output);
    for (std::size_t done = 0, steady = 0; done < output.count; done += steady) {
        steady =
            std::min(output.count - done, events.apply(d_position + done, room.stream.get()));
        if (output.antennas)
            channel.process_on_device(inputs.data(), outputs.data(), steady, room.stream.get());
        else
            channel.skip_on_device(inputs.data(), steady, room.stream.get());
        for (std::vector<void*>* ports : {&inputs, &outputs})
            for (void*& port : *ports)
                port = static_cast<std::complex<float>*>(port) + steady;
    }
}

void receiver::advance(std::uint64_t end, workspace& room, level_meter& meter)
{
    const bool is_early = d_position < d_first_heard;
    const std::size_t count = std::min(
        (is_early ? std::min(end, d_first_heard) : end) - d_position, most_in_one_piece(room));
    const bool is_heard = d_is_listening && !is_early,
               is_made = is_heard || d_sink || d_position < d_skipped,
               is_packed = is_heard && out && out->is_int16();
    const std::shared_ptr<void> memory = room.take_output();
    const antenna_rows output{is_packed && !d_sink
                                  ? room.on_device(workspace::result)
                                  : static_cast<std::complex<float>*>(memory.get()),
                              is_made ? channel.num_outputs() : 0, room.piece, count};
    run_channel(room, output);
    std::vector<chunk> made = is_packed ? out->pack(output, room) : std::vector<chunk>();
    dsp::wait(room.where, room.stream.get());

    for (std::size_t antenna = 0; antenna < output.antennas && !is_packed; antenna++) {
        const auto* const row = reinterpret_cast<const char*>(output[antenna]);
        made.push_back(memory.get() == room.spare() ? chunk::copy_of(row, count)
                                                    : chunk{{memory, row}, count});
    }
    if (is_heard && out)
        out->add(made);
    for (chunk& one : made)
        meter.add(sums, std::move(one));
    if (d_sink && d_position >= d_skipped)
        d_sink(output);
    d_position += count;
}

} // namespace gr::cudsp::radio
