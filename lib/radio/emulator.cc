// SPDX-License-Identifier: GPL-3.0-or-later
#include "radio/emulator.h"

#include "core/arguments.h"
#include "radio/rounds.h"
#include "radio/stream_clock.h"

#include <mutex>
#include <thread>
#include <utility>

namespace gr::cudsp::radio
{

class emulator::state
{
public:
    state(emulator_plan given, const dsp::device& where)
        : plan(std::move(given)), device(where), d_rounds(plan, where, d_meter),
          d_clock(stations, plan), d_link_places(plan.links.size()),
          d_awake_for(time_awake(plan, where))
    {
        const std::vector<port> ports = open_ports(plan, where);
        for (std::size_t radio = 0; radio < ports.size(); radio++)
            stations.emplace_back(plan.radios[radio], ports[radio].in, plan.waits_for_all);
        for (std::size_t radio = 0; radio < plan.radios.size(); radio++)
            if (plan.radios[radio].num_rx)
                add_receiver(radio, ports[radio].out);
        for (station& one : stations) {
            for (peer* each : one.peers())
                d_peers.push_back(each);
            if (one.sent.is_file() && one.receivers.empty())
                one.sent.stop();
            d_has_files |= one.sent.is_file();
            d_has_pipes |= one.sent.may_wait;
        }
    }

    /// The loop gives way to it.
    std::unique_lock<std::mutex> lock()
    {
        d_waiting++;
        std::unique_lock held(d_mutex);
        d_waiting--;
        return held;
    }

    void run()
    {
        constexpr std::chrono::milliseconds time_to_hand_on(200);
        std::optional<clock::time_point> last_moment;
        for (int wait_ms = 0;;) {
            const std::vector<peer*> ready = peer::wait(d_peers, wait_ms);
            while (d_waiting)
                std::this_thread::yield();
            const std::lock_guard held(d_mutex);
            for (peer* one : ready)
                one->serve();
            const clock::time_point now = clock::now();
            follow_radios(now, !last_moment);
            const bool has_moved = advance_all(now, !last_moment);
            if (!last_moment && (is_stopped || !d_fault.empty()))
                last_moment = now + time_to_hand_on;
            if ((d_rounds.is_idle() && d_clock.has_ended()) ||
                (last_moment && (now > *last_moment || (!has_moved && !has_backlog()))))
                break;
            wait_ms = has_moved || now - d_last_moved < d_awake_for ? 0
                      : d_clock.is_ticking()                        ? 5
                                                                    : 25;
        }
        if (!d_fault.empty())
            throw std::runtime_error(d_fault);
    }

    /// With its link counted within its receiver.
    std::pair<receiver&, event> locate(event change)
    {
        std::optional<receiver>& heard =
            stations.at(change.link ? plan.links.at(*change.link).to : change.radio).heard;
        if (!heard)
            throw std::invalid_argument(stations[change.radio].name + " has no receiver");
        if (change.link)
            change.link = d_link_places[*change.link];
        return {*heard, std::move(change)};
    }

    /// The same, once the changes of the receiver's next sample are made.
    std::pair<receiver&, event> settle(const event& change)
    {
        auto found = locate(change);
        found.first.events.apply(found.first.position(), found.first.room.stream.get());
        return found;
    }

    /// When the stream stands, it waits for those who do not read, or else for the last to
    /// send.
    bool holds_up(const station& one) const
    {
        const auto is_full = [](const station& it) { return it.heard && it.heard->is_full(); };
        if (std::any_of(stations.begin(), stations.end(), is_full))
            return is_full(one);
        return one.sent.is_sending_live() &&
               std::none_of(stations.begin(), stations.end(), [&](const station& it) {
                   return it.sent.is_sending_live() &&
                          it.sent.time.time_of(it.sent.available()) <
                              one.sent.time.time_of(one.sent.available());
               });
    }

    std::vector<radio_status> status()
    {
        const bool stands = clock::now() - d_last_moved > 2 * patience;
        std::vector<radio_status> all;
        for (const station& one : stations) {
            const std::string state = one.state();
            all.push_back({stands && state == "running" && holds_up(one) ? "slow" : state,
                           one.sent.available(), one.heard ? one.heard->position() : 0,
                           one.heard ? one.heard->delivered() : 0, d_meter.read(one.sent.sums),
                           one.heard ? d_meter.read(one.heard->sums) : level()});
        }
        return all;
    }

    const emulator_plan plan;
    const dsp::device device;
    std::deque<station> stations;
    std::atomic<bool> is_stopped{false};
    std::vector<std::string> news;

private:
    void add_receiver(std::size_t radio, std::shared_ptr<outlet> out)
    {
        std::vector<link_plan> links;
        std::vector<feed> feeds;
        for (std::size_t number = 0; number < plan.links.size(); number++) {
            const link_plan& one = plan.links[number];
            if (one.to != radio)
                continue;
            d_link_places[number] = links.size();
            links.push_back(one);
            transmitter& sender = stations.at(one.from).sent;
            sender.links++;
            feeds.push_back({&sender, {one, sender.time, plan.radios[radio].time, device}});
        }
        receiver& heard =
            stations[radio].heard.emplace(plan.radios[radio], plan, links, std::move(feeds),
                                          std::move(out), d_rounds.room_of(radio));
        for (std::size_t place = 0; place < links.size(); place++)
            stations[links[place].from].receivers.emplace_back(&heard, &heard.feeds[place]);
    }

    void follow_radios(clock::time_point now, bool wants_more)
    {
        constexpr std::size_t most_news = 4096;
        for (station& one : stations) {
            if (std::string fault = one.take_fault(); !fault.empty())
                (plan.waits_for_all ? d_fault : news.emplace_back(one.name + ": ")) += fault;
            for (std::string& told : one.follow_peers(now))
                news.push_back(std::move(told));
            if (wants_more && !one.sent.is_file())
                one.sent.ask(
                    one.sent.time.samples_before(plan.time.time_of(plan.most_samples)));
            if (one.heard && one.heard->out)
                one.heard->out->deliver();
        }
        for (std::size_t link = 0;
             link < plan.links.size() && now - d_last_moved > 4 * patience; link++)
            if (station& one = stations[plan.links[link].to];
                one.give_way_to(stations[plan.links[link].from]))
                news.push_back(one.name +
                               " waits to hear more, so its first 20 ms count as silence");
        news.resize(std::min(news.size(), most_news));
        d_clock.update(now);
    }

    /// The end of its next piece, if files have enough.
    std::uint64_t next_end(const station& one) const
    {
        if (!one.heard || one.heard->is_full())
            return 0;
        return std::min(d_clock.limit_for(one),
                        one.heard->position() + one.heard->longest_piece);
    }

    /// How far a file must be read for this receiver to go on; 0 if it need not be.
    static std::uint64_t to_read(const transmitter& sender, const receiver& heard,
                                 std::uint64_t end)
    {
        const bool is_due = sender.is_file() && sender.is_sending() && end > heard.position() &&
                            heard.reach_of(sender) <= heard.position();
        return is_due ? sender.time.samples_before(heard.time.time_of(end)) : 0;
    }

    /// Those that never keep us waiting, side by side. Returns whether it read any.
    bool read_files()
    {
        std::vector<std::uint64_t> ends;
        ends.reserve(stations.size());
        for (const station& one : stations)
            ends.push_back(next_end(one));
        std::map<transmitter*, std::uint64_t> wanted;
        for (const link_plan& link : plan.links) {
            transmitter& sender = stations[link.from].sent;
            const std::uint64_t end = to_read(sender, *stations[link.to].heard, ends[link.to]);
            if (end && !sender.may_wait && sender.available() < sender.room_end())
                wanted[&sender] = std::max(wanted[&sender], end);
        }
        const std::vector<std::pair<transmitter*, std::uint64_t>> files(wanted.begin(),
                                                                        wanted.end());
        std::size_t samples = 0;
        for (const auto& [sender, end] : files)
            samples += (end - sender->available()) * sender->antennas();
        for_each_radio(files.size(), samples, [&](std::size_t one) {
            files[one].first->read(files[one].second, d_meter);
        });
        return !files.empty();
    }

    bool advance(station& one, bool wants_more)
    {
        std::uint64_t end = next_end(one);
        if (!one.heard || !end)
            return false;
        receiver& heard = *one.heard;
        bool has_ended = false;
        for (const feed& input : heard.feeds) {
            transmitter& sender = *input.sender;
            if (!sender.is_file() || !sender.is_sending())
                continue;
            if (const std::uint64_t wanted = to_read(sender, heard, end);
                wanted && wants_more && sender.may_wait) {
                d_rounds.finish(); // its writer may be waiting for what has been made
                sender.read(wanted, d_meter);
            }
            has_ended |= !sender.is_sending();
            end = std::min(end, heard.reach_of(sender));
        }
        if (end <= heard.position())
            return has_ended;
        d_rounds.start(heard, end);
        return true;
    }

    bool advance_all(clock::time_point now, bool wants_more)
    {
        bool has_moved = (wants_more && d_has_files && read_files()) || !d_rounds.is_idle();
        for (station& one : stations)
            has_moved |= advance(one, wants_more);
        if (wants_more && !d_has_pipes)
            d_rounds.overlap();
        else
            d_rounds.finish();
        for (station& one : stations) {
            std::uint64_t needed = one.sent.tail();
            for (const auto& [heard, input] : one.receivers)
                needed = std::min(needed, input->tuning.inputs_for(heard->position()));
            one.sent.forget_before(needed, d_meter);
        }
        if (has_moved)
            d_last_moved = now;
        return has_moved;
    }

    bool has_backlog() const
    {
        return std::any_of(stations.begin(), stations.end(), [](const station& one) {
            return one.heard && one.heard->has_backlog();
        });
    }

    level_meter d_meter;
    rounds d_rounds;
    stream_clock d_clock;
    std::vector<std::size_t> d_link_places;
    clock::duration d_awake_for;
    std::vector<peer*> d_peers;
    bool d_has_files = false, d_has_pipes = false;
    std::string d_fault;
    std::mutex d_mutex;
    std::atomic<int> d_waiting{0};
    clock::time_point d_last_moved = clock::now();
};

emulator::emulator(const emulator_plan& plan, const dsp::device& where)
    : d_state(std::make_unique<state>(plan, where))
{
}

emulator::~emulator() = default;

void emulator::run() { d_state->run(); }
void emulator::stop() { d_state->is_stopped = true; }

std::vector<std::uint64_t> emulator::schedule(const std::vector<event>& events,
                                              std::optional<double> seconds)
{
    const auto held = d_state->lock();
    ticks soonest = 0;
    for (const event& one : events)
        soonest = std::max(soonest, d_state->locate(one).first.now());

    std::vector<std::uint64_t> samples;
    std::vector<std::pair<receiver*, event_schedule::waiting>> added;
    try {
        for (const event& one : events) {
            const auto [heard, change] = d_state->locate(one);
            const double rate = heard.time.sample_rate;
            const std::uint64_t first = heard.time.samples_before(soonest);
            samples.push_back(seconds ? std::uint64_t(std::nearbyint(*seconds * rate)) : first);
            added.emplace_back(&heard, heard.events.add(samples.back(), change));
            if (samples.back() < heard.position())
                dsp::reject("at", dsp::to_text(seconds.value_or(0)),
                            "at least " + dsp::to_text(first / rate) +
                                ", where the stream is now");
        }
        for (const auto& [heard, one] : added)
            heard->events.prepare_for(one->second, heard->room.stream.get());
    } catch (...) {
        for (const auto& [heard, one] : added)
            heard->events.remove(one);
        throw;
    }
    return samples;
}

std::vector<double> emulator::values_of(const std::vector<event>& settings) const
{
    const auto held = d_state->lock();
    std::vector<double> values;
    for (const event& one : settings) {
        const auto [heard, change] = d_state->settle(one);
        values.push_back(heard.events.value_of(change));
    }
    return values;
}

std::vector<radio_status> emulator::status() const
{
    const auto held = d_state->lock();
    return d_state->status();
}

std::vector<std::optional<link_reading>>
emulator::readings_of(const std::vector<std::pair<std::size_t, std::uint64_t>>& wanted) const
{
    auto held = d_state->lock();
    std::vector<link_reader> readers;
    for (const auto& [link, sample] : wanted) {
        const auto [heard, change] = d_state->locate({0, link, {}});
        const std::size_t place = change.link.value_or(0);
        readers.push_back(freeze_link(heard.events.link(place), heard.channel,
                                      std::int64_t(place), heard.time.sample_rate));
    }
    held.unlock();
    std::vector<std::optional<link_reading>> readings(wanted.size());
    for (std::size_t number = 0; number < wanted.size(); number++)
        readings[number] = readers[number](wanted[number].second);
    return readings;
}

std::pair<std::uint64_t, dsp::channel::path_list> emulator::paths_of(std::size_t link) const
{
    auto held = d_state->lock();
    const auto [heard, change] = d_state->settle({0, link, {}});
    const std::uint64_t sample = heard.position(), number = heard.channel.next_sample();
    const dsp::channel::paths_function frozen = heard.channel.freeze_paths(
        std::int64_t(change.link.value_or(0)), heard.room.stream.get());
    held.unlock();
    dsp::channel::path_list paths = frozen({std::int64_t(number)});
    for (double& delay : paths.delays)
        delay += filter_delay(link);
    return {sample, std::move(paths)};
}

double emulator::filter_delay(std::size_t link) const
{
    const auto [heard, change] = d_state->locate({0, link, {}});
    return heard.feeds[change.link.value_or(0)].tuning.delay();
}

std::vector<std::string> emulator::take_news()
{
    const auto held = d_state->lock();
    return std::exchange(d_state->news, {});
}

std::int64_t emulator::latency(std::size_t radio) const
{
    const std::optional<receiver>& heard = d_state->stations.at(radio).heard;
    return heard ? heard->channel.latency() : 0;
}

std::string emulator::device() const { return d_state->device.name(); }

std::size_t emulator::gpu_bytes() const
{
    return d_state->device.is_gpu() ? d_state->device.held_bytes() : 0;
}

} // namespace gr::cudsp::radio
