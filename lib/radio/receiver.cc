// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/receiver.h"

namespace gr::cudsp::radio
{

receiver::receiver(const radio_plan& plan, const emulator_plan& all,
                   const std::vector<dsp::channel_link>& links,
                   std::vector<transmitter*> link_senders, const dsp::device& where,
                   const context& shared)
    : senders(std::move(link_senders)),
      channel(links.empty() ? dsp::channel::receiver(std::int64_t(plan.num_rx), all.sample_rate,
                                                     plan.receiver, where)
                            : dsp::channel(links, all.sample_rate, plan.receiver, where)),
      events(all.sample_rate), d_sink(plan.sink), d_backlogs(plan.rx.size()),
      d_skipped(all.removes_latency ? channel.latency() : 0), d_first_heard(d_skipped),
      d_is_listening(plan.rx.empty() || all.waits_for_all)
{
    for (const std::string& address : plan.rx)
        sockets.emplace_back(shared, address);
}

std::uint64_t receiver::delivered() const
{
    std::uint64_t least = d_position - std::min(d_position, d_skipped);
    for (const backlog& one : d_backlogs)
        least = std::min(least, one.sent);
    return least;
}

bool receiver::has_backlog() const
{
    return std::any_of(d_backlogs.begin(), d_backlogs.end(),
                       [](const backlog& one) { return one.samples; });
}

bool receiver::is_hungry() const
{
    for (std::size_t antenna = 0; antenna < sockets.size(); antenna++)
        if (sockets[antenna].has_request() && !d_backlogs[antenna].samples)
            return true;
    return false;
}

bool receiver::is_full() const
{
    // A radio may read far on one antenna before it turns to the next.
    const std::uint64_t most = is_hungry() ? 1 << 24 : longest_reply;
    return std::any_of(d_backlogs.begin(), d_backlogs.end(),
                       [&](const backlog& one) { return one.samples >= most; });
}

void receiver::start_at(std::uint64_t sample)
{
    d_first_heard = sample;
    d_is_listening = true;
}

void receiver::stop()
{
    d_is_listening = sockets.empty();
    for (backlog& one : d_backlogs)
        one = {{}, 0, one.sent};
}

/// With no output, only the channel's time and history go on.
void receiver::run_channel(const workspace& room, std::complex<float>* output,
                           std::size_t count)
{
    auto* const input = static_cast<std::complex<float>*>(room.input.get());
    std::size_t row = 0;
    for (const transmitter* sender : senders) {
        sender->copy(d_position,
                     {input + row * room.piece, sender->antennas(), room.piece, count});
        row += sender->antennas();
    }
    for (; row < channel.num_inputs(); row++)
        std::fill_n(input + row * room.piece, count, 0);

    std::vector<const void*> inputs(channel.num_inputs());
    std::vector<void*> outputs(output ? channel.num_outputs() : 0);
    for (std::size_t done = 0, steady = 0; done < count; done += steady) {
        steady =
            std::min(count - done, events.apply(d_position + done, channel, room.stream.get()));
        for (std::size_t port = 0; port < inputs.size(); port++)
            inputs[port] = input + port * room.piece + done;
        for (std::size_t port = 0; port < outputs.size(); port++)
            outputs[port] = output + port * room.piece + done;
        if (output)
            channel.process_on_device(inputs.data(), outputs.data(), steady, room.stream.get());
        else
            channel.skip_on_device(inputs.data(), steady, room.stream.get());
    }
    dsp::wait(room.where, room.stream.get());
}

void receiver::advance(std::uint64_t end, const workspace& room, level_meter& meter)
{
    const bool is_early = d_position < d_first_heard;
    const std::size_t count =
        std::min((is_early ? std::min(end, d_first_heard) : end) - d_position, room.piece);
    const bool is_heard = d_is_listening && !is_early,
               is_written = d_sink && d_position >= d_skipped;
    const std::shared_ptr<void> memory = room.take_output();
    auto* const output = static_cast<std::complex<float>*>(memory.get());
    const bool is_made = is_heard || d_sink || d_position < d_skipped;
    run_channel(room, is_made ? output : nullptr, count);

    std::vector<chunk> rows;
    for (std::size_t antenna = 0; antenna < channel.num_outputs() && is_made; antenna++) {
        const auto* const row = reinterpret_cast<const char*>(output + antenna * room.piece);
        rows.push_back(memory.get() == room.spare() ? chunk::copy_of(row, count)
                                                    : chunk{{memory, row}, count});
    }
    for (std::size_t antenna = 0; antenna < d_backlogs.size() && is_heard; antenna++) {
        d_backlogs[antenna].chunks.push_back(rows[antenna]);
        d_backlogs[antenna].samples += count;
    }
    deliver();
    for (chunk& row : rows)
        meter.add(sums, std::move(row));
    if (is_written)
        d_sink({output, channel.num_outputs(), room.piece, count});
    d_position += count;
}

void receiver::deliver()
{
    for (std::size_t antenna = 0; antenna < sockets.size(); antenna++) {
        backlog& waiting = d_backlogs[antenna];
        while (waiting.samples && sockets[antenna].has_request()) {
            const std::size_t sent = sockets[antenna].reply(waiting.chunks.front());
            waiting.samples -= sent;
            waiting.sent += sent;
            waiting.chunks.front().drop(sent);
            if (!waiting.chunks.front().count)
                waiting.chunks.pop_front();
        }
    }
}

} // namespace gr::cudsp::radio
