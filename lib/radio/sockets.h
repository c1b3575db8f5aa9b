// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/chunk.h"
#include "radio/peer.h"

#include <deque>

/// ZeroMQ radios, as srsRAN and OpenAirInterface have them: a receiver sends a request, and the
/// transmitter replies with any number of complex floats. A socket is one antenna, one way.
namespace gr::cudsp::radio
{

/// OpenAirInterface takes no reply of over 300,000 samples.
constexpr std::size_t longest_reply = 1 << 18;

using context = std::shared_ptr<void>;

context make_context(std::size_t sockets);

/// A bad address throws std::invalid_argument.
class watched_socket : public peer
{
public:
    ~watched_socket() override;

    const std::string& address() const { return d_address; }

protected:
    watched_socket(context shared, std::string address, bool listens);

    void reopen();

    /// ZeroMQ signals a socket once, and any use of it may take that signal.
    void* handle()
    {
        d_is_signalled[messages] = true;
        return d_socket.get();
    }

private:
    enum signal { messages, events };

    virtual void receive() = 0;
    virtual void after_departure() {}

    void take_news() override;
    int connection() override;
    void open();
    void close();
    void read_events();

    context d_context;
    std::string d_address;
    bool d_listens;
    int d_newest_connection = -1, d_peer_connection = -1;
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

    void discard() override { replies.clear(); }

private:
    void receive() override;
    void after_departure() override;

    bool d_has_asked = false;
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
