// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// ZeroMQ radios, as srsRAN and OpenAirInterface have them: a receiver sends a request, and the
/// transmitter replies with any number of complex floats. A socket is one antenna, one way.
namespace gr::cudsp::radio
{

using clock = std::chrono::steady_clock;

constexpr std::size_t sample_bytes = 8;

/// OpenAirInterface takes no reply of over 300,000 samples.
constexpr std::size_t longest_reply = 1 << 18;

/// Samples that `bytes` keeps alive. They may be at any address.
struct chunk {
    std::shared_ptr<const char> bytes;
    std::size_t count;

    static chunk copy_of(const void* samples, std::size_t count);
    void drop(std::size_t samples);
};

/// Its IPv4 address.
using machine = std::optional<std::uint32_t>;

using context = std::shared_ptr<void>;

context make_context(std::size_t sockets);

/// One thread at a time may use it. A bad address throws std::invalid_argument.
class watched_socket
{
public:
    watched_socket(const watched_socket&) = delete;
    virtual ~watched_socket();

    const std::string& address() const { return d_address; }
    bool is_connected() const { return d_is_connected; }

    /// Whether its peer has gone since this was last asked.
    bool take_departure();

    /// Waits until any may have news, or for so long, and returns those.
    static std::vector<watched_socket*> wait(const std::vector<watched_socket*>& sockets,
                                             int milliseconds);

    /// Takes in its news.
    void serve();

    /// Once: the machine of a peer that was dropped since it had answered no packet for about
    /// five seconds, as when its cable is pulled.
    machine take_vanished_machine();

    /// Ends the connection if it leads to that machine.
    void drop_peer_on(const machine& gone);

protected:
    watched_socket(context shared, std::string address, bool listens);

    /// Returns the frames of a message, or none.
    std::vector<std::shared_ptr<void>> receive_frames();
    void reopen();

    /// ZeroMQ signals a socket once, and any use of it may take that signal.
    void* handle()
    {
        d_may_have_messages = true;
        return d_socket.get();
    }

private:
    virtual void receive() = 0;
    virtual void after_departure() {}

    void open();
    void close();
    void read_events();
    void check_peer(clock::time_point now);

    context d_context;
    std::string d_address;
    bool d_listens, d_is_connected = false, d_has_departed = false;
    int d_newest_connection = -1, d_peer_connection = -1;
    bool d_may_have_messages = true, d_may_have_events = true;
    int d_socket_signal = -1, d_events_signal = -1;
    clock::time_point d_next_check;
    int d_unanswered_checks = 0;
    machine d_vanished;
    std::shared_ptr<void> d_socket, d_events;
};

/// Asks a radio's transmitter for samples, and asks again when it has restarted.
class request_socket final : public watched_socket
{
public:
    request_socket(context shared, std::string address);

    /// Does nothing while a request is pending, nobody is there, or it has failed.
    void ask();

    std::deque<chunk> replies;
    std::string fault; ///< of a bad reply, until the owner clears it

    /// After a bad reply it takes no more, until that peer has gone.
    bool has_failed() const { return d_has_failed; }

private:
    void receive() override;
    void after_departure() override;

    bool d_has_asked = false, d_has_failed = false;
};

/// Answers a radio's receiver.
class reply_socket final : public watched_socket
{
public:
    reply_socket(context shared, std::string address);

    bool has_request() const { return !d_requests.empty(); }

    /// Sends the first of the samples, with no copy. Returns how many: none if nobody asks.
    std::size_t reply(const chunk& samples);

private:
    struct request {
        std::vector<std::string> envelope;
        std::size_t most_samples;
    };

    void receive() override;

    std::deque<request> d_requests;
};

} // namespace gr::cudsp::radio
