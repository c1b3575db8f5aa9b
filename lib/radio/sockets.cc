// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/sockets.h"

#include "radio/address.h"

#include <zmq.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <stdexcept>
#include <thread>
#include <utility>

namespace gr::cudsp::radio
{
namespace
{

using frame = std::shared_ptr<void>;

[[noreturn]] void fail(const std::string& what)
{
    throw std::runtime_error(what + ": " + zmq_strerror(zmq_errno()));
}

/// Repeats a call that a signal has interrupted.
template <class Call>
int persist(Call call)
{
    int result = call();
    while (result < 0 && zmq_errno() == EINTR)
        result = call();
    return result;
}

std::string_view bytes_of(const frame& one)
{
    auto* const message = static_cast<zmq_msg_t*>(one.get());
    return {static_cast<const char*>(zmq_msg_data(message)), zmq_msg_size(message)};
}

/// Returns the frames of a message, or none.
std::vector<frame> receive_from(void* socket)
{
    std::vector<frame> frames;
    for (bool more = true; more;) {
        const std::shared_ptr<zmq_msg_t> message(new zmq_msg_t, [](zmq_msg_t* used) {
            zmq_msg_close(used);
            delete used;
        });
        zmq_msg_init(message.get());
        if (persist([&] { return zmq_msg_recv(message.get(), socket, ZMQ_DONTWAIT); }) < 0)
            break;
        frames.push_back(message);
        more = zmq_msg_more(message.get());
    }
    return frames;
}

bool send_frame(void* socket, std::string_view bytes, int flags = ZMQ_SNDMORE)
{
    return persist([&] {
               return zmq_send(socket, bytes.data(), bytes.size(), flags | ZMQ_DONTWAIT);
           }) >= 0;
}

std::shared_ptr<void> make_socket(const context& shared, int type,
                                  std::initializer_list<std::pair<int, int>> options)
{
    void* const socket = zmq_socket(shared.get(), type);
    if (!socket)
        fail("opening a ZeroMQ socket");
    for (const auto& [option, value] : options)
        zmq_setsockopt(socket, option, &value, sizeof(value));
    return {socket, zmq_close};
}

int signal_of(void* socket)
{
    int descriptor = -1;
    std::size_t size = sizeof(descriptor);
    zmq_getsockopt(socket, ZMQ_FD, &descriptor, &size);
    return descriptor;
}

/// Empty if the reply is samples.
std::string fault_of(std::string_view reply)
{
    // GNU Radio's Pass Tags puts these bytes first, then an offset and a count of 8 bytes each.
    constexpr std::string_view tag_header = "\xf0\x5f\x01";
    std::uint64_t tags = 0;
    if (reply.size() >= 19)
        std::memcpy(&tags, &reply[11], sizeof(tags));
    const bool is_ragged = reply.size() % sample_bytes;
    if (reply.substr(0, 3) == tag_header && (is_ragged || (tags && tags < reply.size())))
        return " sends tags before its samples; turn Pass Tags off in its ZeroMQ sink";
    return is_ragged ? " sent a reply of " + std::to_string(reply.size()) +
                           " bytes, which is not a multiple of 8; the stream must be cf32"
                     : "";
}

} // namespace

context make_context(std::size_t sockets)
{
    void* const made = zmq_ctx_new();
    if (!made)
        fail("starting ZeroMQ");
    // One of its threads moves about a fast antenna's samples.
    const std::size_t threads =
        std::min<std::size_t>(sockets, std::thread::hardware_concurrency() / 2);
    zmq_ctx_set(made, ZMQ_IO_THREADS, int(std::clamp<std::size_t>(threads, 1, 8)));
    zmq_ctx_set(made, ZMQ_MAX_SOCKETS, int(6 * sockets + 64));
    return {made, [](void* used) { persist([&] { return zmq_ctx_term(used); }); }};
}

watched_socket::watched_socket(context shared, std::string address, bool listens)
    : d_context(std::move(shared)), d_address(std::move(address)), d_listens(listens)
{
    open();
}

watched_socket::~watched_socket() { close(); }

void watched_socket::open()
{
    const std::string ours = checked_address(d_address, d_listens);
    // A router can tell that a peer has gone, so it loses no reply. A machine that is switched
    // off says nothing, so keep-alive gives it something to answer: see peer::serve().
    d_socket = make_socket(d_context, d_listens ? ZMQ_ROUTER : ZMQ_DEALER,
                           {{ZMQ_LINGER, d_listens ? 300 : 0},
                            {ZMQ_ROUTER_MANDATORY, 1},
                            {ZMQ_RECONNECT_IVL, 20},
                            {ZMQ_CONNECT_TIMEOUT, 3000},
                            {ZMQ_TCP_KEEPALIVE, 1},
                            {ZMQ_TCP_KEEPALIVE_IDLE, 1},
                            {ZMQ_TCP_KEEPALIVE_INTVL, 1},
                            {ZMQ_TCP_KEEPALIVE_CNT, 10}});
    d_events = make_socket(d_context, ZMQ_PAIR, {{ZMQ_LINGER, 0}, {ZMQ_RCVHWM, 0}});
    d_signals = {signal_of(handle()), signal_of(d_events.get())};
    d_is_signalled[events] = true;
    static std::atomic<std::uint64_t> opened{0};
    const std::string monitor = "inproc://events-" + std::to_string(opened++);
    if (zmq_socket_monitor(handle(), monitor.c_str(),
                           ZMQ_EVENT_CONNECTED | ZMQ_EVENT_ACCEPTED | ZMQ_EVENT_DISCONNECTED |
                               ZMQ_EVENT_HANDSHAKE_SUCCEEDED) ||
        zmq_connect(d_events.get(), monitor.c_str()))
        fail("watching " + d_address);
    if ((d_listens ? zmq_bind : zmq_connect)(handle(), ours.c_str())) {
        const std::string why = zmq_strerror(zmq_errno());
        close();
        throw std::invalid_argument(d_address + ": " + why);
    }
}

void watched_socket::close()
{
    // ZeroMQ's thread would wait for ever to tell of an event that nobody takes.
    if (d_socket)
        zmq_socket_monitor(handle(), nullptr, 0);
    d_socket = d_events = nullptr;
}

void watched_socket::reopen()
{
    close();
    d_is_connected = false;
    open();
}

void watched_socket::read_events()
{
    for (std::vector<frame> frames; !(frames = receive_from(d_events.get())).empty();) {
        std::uint16_t event = 0;
        std::int32_t connection = 0;
        std::memcpy(&event, bytes_of(frames[0]).data(), sizeof(event));
        std::memcpy(&connection, bytes_of(frames[0]).data() + sizeof(event),
                    sizeof(connection));
        if (event == ZMQ_EVENT_HANDSHAKE_SUCCEEDED) {
            // A new peer takes the place of one whose end has gone unnoticed.
            d_has_departed |= std::exchange(d_is_connected, true);
            d_peer_connection = d_newest_connection;
        } else if (event != ZMQ_EVENT_DISCONNECTED) {
            d_newest_connection = connection;
        } else if (d_is_connected && connection == d_peer_connection) {
            d_is_connected = false;
            d_has_departed = true;
            after_departure();
        }
    }
}

int watched_socket::connection()
{
    read_events(); // a connection that ZeroMQ has closed may lend its number to another
    return d_is_connected ? d_peer_connection : -1;
}

void watched_socket::take_news()
{
    receive();
    d_is_signalled[messages] = false;
    // Events come second, so that no request is taken for that of an earlier peer.
    if (std::exchange(d_is_signalled[events], false) || d_listens)
        read_events();
}

request_socket::request_socket(context shared, std::string address)
    : watched_socket(std::move(shared), std::move(address), false)
{
}

void request_socket::ask()
{
    if (is_connected() && !d_has_asked && !d_has_failed)
        d_has_asked = send_frame(handle(), "") && send_frame(handle(), "\xff", 0);
}

void request_socket::receive()
{
    for (std::vector<frame> frames; !(frames = receive_from(handle())).empty();
         d_has_asked = false) {
        frame owner = frames.back();
        std::string_view reply = bytes_of(owner);
        if (frames.size() > 2) {
            const auto joined = std::make_shared<std::string>();
            for (const frame& one : frames)
                *joined += bytes_of(one);
            owner = joined;
            reply = *joined;
        }
        if (const std::string wrong = fault_of(reply);
            !wrong.empty() && !std::exchange(d_has_failed, true))
            fault = address() + wrong;
        if (!d_has_failed && !reply.empty())
            replies.push_back({{owner, reply.data()}, reply.size() / sample_bytes});
    }
}

void request_socket::after_departure()
{
    receive(); // its last reply
    reopen();  // or a request that the old peer never took would reach the new one
    d_has_asked = d_has_failed = false;
}

reply_socket::reply_socket(context shared, std::string address)
    : watched_socket(std::move(shared), std::move(address), true)
{
}

void reply_socket::receive()
{
    constexpr std::size_t most_pending = 1024;
    for (std::vector<frame> frames; !(frames = receive_from(handle())).empty();) {
        request asked{{}, longest_reply};
        for (const frame& one : frames)
            if (asked.envelope.emplace_back(bytes_of(one)).empty())
                break;
        // GNU Radio's REQ Source says how many samples it has room for.
        if (std::uint32_t room = 0; bytes_of(frames.back()).size() == sizeof(room)) {
            std::memcpy(&room, bytes_of(frames.back()).data(), sizeof(room));
            asked.most_samples = std::min<std::size_t>(room ? room : SIZE_MAX, longest_reply);
        }
        if (d_requests.size() == most_pending)
            d_requests.pop_front();
        d_requests.push_back(std::move(asked));
    }
}

std::size_t reply_socket::reply(const chunk& samples)
{
    while (has_request()) {
        const request asked = std::move(d_requests.front());
        d_requests.pop_front();
        if (!std::all_of(asked.envelope.begin(), asked.envelope.end(),
                         [&](const std::string& part) { return send_frame(handle(), part); }))
            continue; // it has gone
        const std::size_t count = std::min(samples.count, asked.most_samples);
        zmq_msg_t message;
        zmq_msg_init_data(
            &message, const_cast<char*>(samples.bytes.get()), count * sample_bytes,
            [](void*, void* held) { delete static_cast<chunk*>(held); }, new chunk(samples));
        if (persist([&] { return zmq_msg_send(&message, handle(), ZMQ_DONTWAIT); }) >= 0)
            return count;
        zmq_msg_close(&message);
    }
    return 0;
}

} // namespace gr::cudsp::radio
