// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/rfsim/connection.h"

#include <sys/eventfd.h>
#include <sys/socket.h>

#include <system_error>

namespace gr::cudsp::radio
{

using namespace std::chrono_literals;

rfsim_connection::rfsim_connection(const radio_plan& plan,
                                   const std::atomic<char>& usual_layout,
                                   clock::duration awake_for, const dsp::device& where)
    : d_plan(plan.rfsim.value()),
      d_address(checked_host_and_port(d_plan.address, !d_plan.is_server)),
      d_num_tx(plan.num_tx), d_num_rx(plan.num_rx), d_usual_layout(usual_layout),
      d_awake_for(awake_for),
      d_listener(d_plan.is_server ? owned_descriptor() : listen_at(d_address, d_plan.address)),
      d_bell(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)), d_pool(where)
{
    if (d_bell.get() < 0)
        throw std::system_error(errno, std::generic_category(), d_plan.address);
    d_signals[0] = d_bell.get();
    d_reader = std::thread([this] { serve_visits(); });
}

// Closing with unread bytes would reset the connection, and the radio would lose our last
// blocks. So it is told of the end, and gets a moment to close first.
rfsim_connection::~rfsim_connection()
{
    std::unique_lock held(d_mutex);
    d_is_closing = true;
    d_reader_news.notify_all();
    if (d_socket >= 0)
        shutdown(d_socket, SHUT_WR);
    if (!d_reader_news.wait_for(held, 200ms, [&] { return d_socket < 0; }))
        shutdown(d_socket, SHUT_RDWR);
    held.unlock();
    d_reader.join();
}

void rfsim_connection::ring() const { eventfd_write(d_bell.get(), 1); }

void rfsim_connection::take_news()
{
    eventfd_t rings = 0;
    eventfd_read(d_bell.get(), &rings);
    d_is_signalled = {};
    const std::lock_guard held(d_mutex);
    d_collected.insert(d_collected.end(), d_arrivals.begin(), d_arrivals.end());
    d_arrivals.clear();
    if (d_phase == phase::ended) {
        d_has_departed |= d_is_connected;
        d_has_failed = !d_failure.empty();
        if (d_has_failed)
            fault = d_plan.address + " " + std::exchange(d_failure, {});
        d_phase = phase::absent;
        d_reader_news.notify_all();
    }
    d_is_connected = d_phase != phase::absent;
    d_has_failed &= !d_is_connected;
}

/// OpenAirInterface's own server takes many terminals at one port, so users may try that here.
void rfsim_connection::look_around()
{
    constexpr int checks_until_told = 6;
    const bool has_caller = d_is_connected && becomes_readable(d_listener.get(), 0);
    d_checks_with_caller = has_caller ? d_checks_with_caller + 1 : 0;
    if (d_checks_with_caller == checks_until_told)
        fault = "a second radio waits at " + d_plan.address +
                "; give each terminal a radio of the scenario, with a port of its own";
}

void rfsim_connection::start_at(std::uint64_t stamp)
{
    const std::lock_guard held(d_mutex);
    if (d_phase == phase::connected)
        d_phase = phase::started;
    d_start = d_read_until = stamp;
    d_reader_news.notify_all();
}

void rfsim_connection::read_until(std::uint64_t stamp)
{
    if (stamp == d_read_until)
        return;
    const std::lock_guard held(d_mutex);
    d_read_until = stamp;
    d_reader_news.notify_all();
}

void rfsim_connection::write(std::uint64_t stamp, const chunk& samples)
{
    {
        const std::lock_guard held(d_mutex);
        if (!d_is_writable)
            return;
        d_unwritten.emplace_back(stamp, samples);
        d_backlog += samples.count;
    }
    d_writer_news.notify_one();
}

template <class Test>
bool rfsim_connection::await(Test is_done, clock::duration longest)
{
    std::unique_lock held(d_mutex);
    d_reader_news.wait_for(held, longest, [&] { return d_is_closing || is_done(); });
    return !d_is_closing;
}

/// One attempt, of a few hundredths of a second.
owned_descriptor rfsim_connection::meet()
{
    // A client waits in the listener's queue until we know how to greet it.
    const bool may_accept = !d_plan.is_server && (d_plan.layout || d_usual_layout);
    if (may_accept && !becomes_readable(d_listener.get(), 20))
        return owned_descriptor();
    owned_descriptor met = may_accept         ? accept_from(d_listener.get())
                           : d_plan.is_server ? connect_to(d_address)
                                              : owned_descriptor();
    if (met.get() < 0)
        await([] { return false; }, 20ms);
    return met;
}

void rfsim_connection::serve_visits()
{
    for (clock::duration pause = 0s; await([] { return false; }, pause);) {
        pause = 0s;
        const owned_descriptor met = meet();
        std::unique_lock held(d_mutex);
        if (met.get() < 0 || d_is_closing)
            continue;
        d_socket = met.get();
        d_is_writable = true;
        held.unlock();

        std::string failure;
        std::thread writer;
        try {
            writer = std::thread([this] { write_blocks(); });
            visit();
        } catch (const ended_connection&) {
            // A proxy, such as Docker's, accepts and closes while its server is away.
            pause = d_plan.is_server ? 20ms : 0ms;
        } catch (const std::exception& cause) {
            failure = cause.what();
            pause = d_plan.is_server ? 2s : 0s; // it is likely to do the same again
        }
        shutdown(met.get(), SHUT_RDWR);
        held.lock();
        d_is_writable = false;
        d_unwritten.clear();
        held.unlock();
        d_writer_news.notify_one();
        if (writer.joinable())
            writer.join();
        held.lock();
        d_backlog = 0;
        d_phase = phase::ended;
        d_failure = failure;
        held.unlock();
        ring();
        await([&] { return d_phase == phase::absent; });
        held.lock();
        d_socket = -1;
        d_reader_news.notify_all();
    }
}

std::size_t rfsim_connection::receive(void* to, std::size_t most, int flags)
{
    for (std::size_t done = 0; most;) {
        const ssize_t count = recv(d_socket, static_cast<char*>(to) + done, most - done, flags);
        if (!count || (count < 0 && errno != EINTR))
            throw ended_connection();
        done += std::max<ssize_t>(count, 0);
        if (flags == MSG_WAITALL ? done == most : done != 0)
            return done;
    }
    return 0;
}

block_layout rfsim_connection::detect_layout()
{
    std::array<char, 1024> bytes{};
    std::size_t known = 0;
    for (clock::time_point since;;) {
        const std::size_t count = receive(bytes.data(), bytes.size(), MSG_PEEK);
        if (std::exchange(known, count) != count)
            since = clock::now();
        const clock::duration quiet = clock::now() - since;
        if (const auto found = block_layout::detect({bytes.data(), count}, quiet > 100ms))
            return *found;
        if (quiet > 1s)
            throw std::runtime_error(
                "sent a first message that matches none of rfsimulator's layouts");
        if (!await([] { return false; }, 2ms))
            throw ended_connection();
    }
}

block_header rfsim_connection::read_header()
{
    std::array<char, 128> bytes{};
    receive(bytes.data(), d_layout.header_bytes(), MSG_WAITALL);
    const block_header header =
        d_layout.read({bytes.data(), d_layout.header_bytes()}, d_plan.is_server, d_num_tx);
    receive(bytes.data(), d_layout.beam_bytes(header.antennas), MSG_WAITALL);
    return header;
}

void rfsim_connection::read_greeting()
{
    const block_header greeting = read_header();
    read_samples(0, greeting.antennas, greeting, UINT64_MAX);
    // A server that has written nothing yet greets with 0 in every layout.
    d_first_stamp = greeting.stamp + (greeting.size != 1 ? greeting.size
                                      : greeting.stamp   ? d_layout.greeting_lead()
                                                         : 0);
}

/// Each piece is handed on as it comes, so that the channel works while the rest is on its way.
void rfsim_connection::read_samples(std::size_t antenna, std::size_t antennas,
                                    const block_header& header, std::uint64_t first_wanted)
{
    const std::size_t frame = antennas * int16_sample_bytes;
    const std::uint64_t end = header.stamp + header.size;
    for (std::uint64_t stamp = header.stamp; stamp != end;) {
        const std::size_t bytes =
            std::min(end - stamp, pinned_pool::slab_bytes / frame) * frame;
        const std::shared_ptr<char> memory = d_pool.take(bytes);
        for (std::size_t filled = 0, given = 0; given < bytes;) {
            filled += receive(memory.get() + filled, bytes - filled, 0);
            chunk piece{
                {memory, memory.get() + given}, (filled - given) / frame, true, antennas};
            given += piece.count * frame;
            const std::uint64_t first = std::exchange(stamp, stamp + piece.count);
            piece.drop(std::min(piece.count, first_wanted - std::min(first, first_wanted)));
            std::unique_lock held(d_mutex);
            if (!piece.count || d_is_closing)
                continue;
            d_arrivals.push_back({antenna, stamp - piece.count, piece});
            const bool is_first = d_arrivals.size() == 1;
            held.unlock();
            if (is_first)
                ring();
        }
    }
}

/// Ends by throwing.
void rfsim_connection::visit()
{
    d_layout = d_plan.layout      ? block_layout{d_plan.layout}
               : d_plan.is_server ? detect_layout()
                                  : block_layout{d_usual_layout};
    d_layout.unmixing(d_num_rx); // it may refuse
    if (d_plan.is_server)
        read_greeting();
    std::unique_lock held(d_mutex);
    d_phase = phase::connected;
    held.unlock();
    ring();

    std::uint64_t next = 0;
    if (!await([&] { return next = d_start, d_phase == phase::started; }))
        return;
    for (;;) {
        await([&] { return next < d_read_until; });
        const block_header header = read_header();
        // A gap is silence that the channels must run through, and this one is half a minute's.
        constexpr std::uint64_t longest_gap = 1ULL << 32;
        if (header.stamp > next && header.stamp - next > longest_gap)
            throw std::runtime_error("sent an impossible header, whose time jumps by " +
                                     std::to_string(header.stamp - next) + " samples");
        const std::size_t together = d_layout.interleaves() ? header.antennas : 1;
        for (std::size_t antenna = 0; antenna < header.antennas; antenna += together)
            read_samples(antenna, together, header, next);
        if (header.size)
            next = std::max(next, header.stamp + header.size);
    }
}

// After an error the blocks are dropped, and the reading thread finds the connection's end.
void rfsim_connection::write_blocks()
{
    for (;;) {
        std::unique_lock held(d_mutex);
        d_writer_news.wait(held, [&] { return !d_is_writable || !d_unwritten.empty(); });
        if (d_unwritten.empty())
            return;
        const auto [stamp, samples] = d_unwritten.front();
        d_unwritten.pop_front();
        held.unlock();

        std::string header = d_layout.write(
            {std::uint32_t(samples.count), std::uint32_t(samples.antennas), stamp},
            !d_plan.is_server);
        if (send_all(d_socket, {{header.data(), header.size()},
                                {const_cast<char*>(samples.bytes.get()),
                                 samples.count * samples.frame_bytes()}}))
            d_written += samples.count;
        const std::uint64_t left = d_backlog -= samples.count;
        if (!left || (left < full_backlog && left + samples.count >= full_backlog))
            ring();
        // The reader does not wait so: that was no quicker, and lowered the rate.
        for (const auto end = clock::now() + d_awake_for; !d_backlog && clock::now() < end;)
            std::this_thread::yield();
    }
}

} // namespace gr::cudsp::radio
