// SPDX-License-Identifier: GPL-3.0-or-later
// Two mock radios with OpenAirInterface's rfsimulator protocol, and a plain TCP relay to put
// between them. All is on loopback. time_radios.py runs them.
//
//     cudsp-mock-rfsim relay SERVER_PORT CLIENT_PORT
//     cudsp-mock-rfsim radios SERVER_PORT CLIENT_PORT LAYOUT ANTENNAS SLOT_SAMPLES SECONDS
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <random>
#include <string>
#include <thread>
#include <vector>

namespace
{

using timer = std::chrono::steady_clock;
using namespace std::chrono_literals;

[[noreturn]] void fail(const char* what)
{
    std::perror(what);
    _exit(1);
}

int open_connection(int port, bool listens)
{
    sockaddr_in place{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    const auto* const address = reinterpret_cast<const sockaddr*>(&place);
    const int on = 1;
    for (const auto end = timer::now() + 60s; timer::now() < end;) {
        const int own = socket(AF_INET, SOCK_STREAM, 0);
        setsockopt(own, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
        setsockopt(own, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
        if (listens && (bind(own, address, sizeof(place)) || listen(own, 1)))
            break;
        if (listens)
            return accept(own, nullptr, nullptr);
        if (!connect(own, address, sizeof(place)))
            return own;
        close(own);
        std::this_thread::sleep_for(10ms);
    }
    fail("connecting");
}

void send_all(int connection, const char* bytes, std::size_t count)
{
    if (send(connection, bytes, count, MSG_NOSIGNAL) != ssize_t(count))
        fail("sending");
}

/// Hands on each piece as it comes, without waiting for the rest of its block.
void pump(int from, int to)
{
    std::vector<char> buffer(1 << 19);
    for (ssize_t count = 0; (count = recv(from, buffer.data(), buffer.size(), 0)) > 0;)
        send_all(to, buffer.data(), count);
    _exit(0);
}

struct header {
    std::uint32_t size, antennas;
    std::uint64_t stamp;
};

/// One thread may write while another reads.
class radio
{
public:
    radio(int port, bool is_server, char layout, std::uint32_t antennas, std::uint32_t slot)
        : d_connection(open_connection(port, is_server)), d_antennas(antennas), d_slot(slot),
          d_header_bytes(layout == 'B' ? 24 : 24 + 2 * antennas),
          d_out(d_header_bytes + 4UL * antennas * slot), d_in(d_out.size())
    {
        const std::uint64_t greeting_lead = layout == 'B';
        if (is_server)
            write(d_first - greeting_lead, 1);
        else
            d_first = read_block().stamp + greeting_lead;
        std::minstd_rand random(port);
        for (std::size_t i = d_header_bytes; i < d_out.size(); i += 2) {
            const auto rail = std::int16_t(int(random() % 4001) - 2000);
            std::memcpy(&d_out[i], &rail, sizeof(rail));
        }
    }

    void write_slot() { write(d_first + d_written++ * d_slot, d_slot); }

    void read_slot()
    {
        while (d_heard_until < d_first + (d_read + 1) * d_slot) {
            const header last = read_block();
            d_heard_until = last.stamp + last.size;
        }
        const std::lock_guard held(d_mutex);
        d_read++;
        d_has_read.notify_all();
    }

    /// Waits until so many slots have been read, and returns how many have.
    std::uint64_t wait_for_slots(std::uint64_t count)
    {
        std::unique_lock held(d_mutex);
        d_has_read.wait(held, [&] { return d_read >= count; });
        return d_read;
    }

    /// Up to six slots past what it has read, as OpenAirInterface's base station does.
    [[noreturn]] void write_for_ever()
    {
        for (;; write_slot())
            wait_for_slots(d_written - 5);
    }

private:
    void write(std::uint64_t stamp, std::uint32_t size)
    {
        const header first{size, d_antennas, stamp};
        std::memcpy(d_out.data(), &first, sizeof(first));
        send_all(d_connection, d_out.data(), d_header_bytes + 4UL * d_antennas * size);
    }

    void receive(std::size_t count)
    {
        for (std::size_t piece = 0; count; count -= piece) {
            piece = std::min(count, d_in.size());
            if (recv(d_connection, d_in.data(), piece, MSG_WAITALL) != ssize_t(piece))
                fail("receiving");
        }
    }

    header read_block()
    {
        header first{};
        receive(d_header_bytes);
        std::memcpy(&first, d_in.data(), sizeof(first));
        receive(4UL * first.antennas * first.size);
        return first;
    }

    int d_connection;
    std::uint32_t d_antennas, d_slot;
    std::size_t d_header_bytes;
    std::vector<char> d_out, d_in;
    std::uint64_t d_first = 1 << 30, d_heard_until = 0, d_written = 0, d_read = 0;
    std::mutex d_mutex;
    std::condition_variable d_has_read;
};

/// Prints the median and the 99th percentile of a slot's time from one radio to the other, in
/// microseconds, and then the samples a second of each antenna with both ways at once.
[[noreturn]] void time_radios(radio& base, radio& terminal, std::uint32_t slot, double seconds)
{
    const std::chrono::duration<double> duration(seconds);
    for (radio* one : {&base, &terminal})
        std::thread([one] {
            for (;;)
                one->read_slot();
        }).detach();

    constexpr std::size_t warming_slots = 50;
    std::vector<double> times;
    auto end = timer::now() + duration;
    for (std::uint64_t slots = 1; slots <= 2 * warming_slots || timer::now() < end; slots++) {
        for (const auto& [from, to] : {std::pair{&base, &terminal}, {&terminal, &base}}) {
            std::this_thread::sleep_for(200us);
            const auto start = timer::now();
            from->write_slot();
            to->wait_for_slots(slots);
            times.push_back(1e-3 * double((timer::now() - start) / 1ns));
        }
        if (slots == warming_slots) {
            times.clear();
            end = timer::now() + duration;
        }
    }
    std::sort(times.begin(), times.end());

    for (radio* one : {&base, &terminal})
        std::thread(&radio::write_for_ever, one).detach();
    const auto slots_read = [&] {
        return std::min(base.wait_for_slots(0), terminal.wait_for_slots(0));
    };
    std::this_thread::sleep_for(duration / 4);
    const auto [before, start] = std::pair{slots_read(), timer::now()};
    std::this_thread::sleep_for(duration);
    std::printf("%.0f %.0f %.0f\n", times[times.size() / 2], times[times.size() * 99 / 100],
                double(slots_read() - before) * slot /
                    std::chrono::duration<double>(timer::now() - start).count());
    std::fflush(stdout);
    _exit(0);
}

} // namespace

int main(int count, char** words)
{
    const std::vector<std::string> given(words + 1, words + count);
    if (given.size() == 3 && given[0] == "relay") {
        const int server = open_connection(std::stoi(given[1]), false),
                  client = open_connection(std::stoi(given[2]), true);
        std::thread(pump, server, client).detach();
        pump(client, server);
    }
    if (given.size() != 7 || given[0] != "radios" || (given[3] != "B" && given[3] != "D")) {
        std::fputs("cudsp-mock-rfsim is for time_radios.py to run\n", stderr);
        return 2;
    }
    const std::uint32_t antennas = std::stoi(given[4]), slot = std::stoi(given[5]);
    radio base(std::stoi(given[1]), true, given[3][0], antennas, slot),
        terminal(std::stoi(given[2]), false, given[3][0], antennas, slot);
    time_radios(base, terminal, slot, std::stod(given[6]));
}
