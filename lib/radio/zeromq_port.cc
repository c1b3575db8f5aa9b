// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/zeromq_port.h"

#include "radio/transmitter.h"

namespace gr::cudsp::radio
{
namespace
{

/// A socket for each antenna.
template <class Base, class Socket>
class zeromq_end : public Base
{
public:
    zeromq_end(const std::vector<std::string>& addresses, const context& shared)
    {
        for (const std::string& address : addresses)
            d_sockets.emplace_back(shared, address);
    }

    std::vector<peer*> peers() override
    {
        std::vector<peer*> all;
        for (peer& one : d_sockets)
            all.push_back(&one);
        return all;
    }

protected:
    std::deque<Socket> d_sockets;
};

class zeromq_inlet final : public zeromq_end<inlet, request_socket>
{
public:
    using zeromq_end::zeromq_end;

    bool ask(transmitter& store, std::uint64_t end) override
    {
        // A radio may write a long gap to one antenna before it turns to the next.
        constexpr std::uint64_t longest_lead = 1 << 25;
        end = std::min(end, store.available() + longest_lead);
        for (std::size_t antenna = 0; antenna < d_sockets.size(); antenna++)
            if (store.end_of(antenna) < end)
                d_sockets[antenna].ask();
        return true;
    }

    void collect(transmitter& store) override
    {
        for (std::size_t antenna = 0; antenna < d_sockets.size(); antenna++) {
            for (const chunk& reply : d_sockets[antenna].replies)
                store.add(antenna, store.end_of(antenna), reply);
            d_sockets[antenna].replies.clear();
        }
    }
};

class zeromq_outlet final : public zeromq_end<outlet, reply_socket>
{
public:
    using zeromq_end::zeromq_end;

    void stop() override
    {
        for (waiting& one : d_waiting)
            one = {{}, 0, one.sent};
    }

    void add(const std::vector<chunk>& next) override
    {
        for (std::size_t antenna = 0; antenna < d_waiting.size(); antenna++) {
            d_waiting[antenna].chunks.push_back(next[antenna]);
            d_waiting[antenna].samples += next[antenna].count;
        }
        deliver();
    }

    void deliver() override
    {
        for (std::size_t antenna = 0; antenna < d_sockets.size(); antenna++) {
            waiting& one = d_waiting[antenna];
            while (one.samples && d_sockets[antenna].has_request()) {
                const std::size_t sent = d_sockets[antenna].reply(one.chunks.front());
                one.samples -= sent;
                one.sent += sent;
                one.chunks.front().drop(sent);
                if (!one.chunks.front().count)
                    one.chunks.pop_front();
            }
        }
    }

    std::uint64_t backlog() const override
    {
        std::uint64_t most = 0;
        for (const waiting& one : d_waiting)
            most = std::max(most, one.samples);
        return most;
    }

    std::uint64_t delivered() const override
    {
        std::uint64_t least = UINT64_MAX;
        for (const waiting& one : d_waiting)
            least = std::min(least, one.sent);
        return least;
    }

    bool is_hungry() const override
    {
        for (std::size_t antenna = 0; antenna < d_sockets.size(); antenna++)
            if (d_sockets[antenna].has_request() && !d_waiting[antenna].samples)
                return true;
        return false;
    }

    /// A radio may read far on one antenna before it turns to the next.
    bool is_full() const override
    {
        return backlog() >= (is_hungry() ? 1 << 24 : longest_reply);
    }

private:
    struct waiting {
        std::deque<chunk> chunks;
        std::uint64_t samples = 0, sent = 0;
    };

    std::vector<waiting> d_waiting = std::vector<waiting>(d_sockets.size());
};

} // namespace

port open_zeromq(const radio_plan& plan, const context& shared)
{
    return {plan.tx.empty() ? nullptr : std::make_shared<zeromq_inlet>(plan.tx, shared),
            plan.rx.empty() ? nullptr : std::make_shared<zeromq_outlet>(plan.rx, shared)};
}

} // namespace gr::cudsp::radio
