// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "radio/peer.h"
#include "radio/plan.h"
#include "radio/workspace.h"

/// How a radio's samples come in and go out: ZeroMQ, rfsimulator or files. All else in the
/// emulator knows only these two classes.
namespace gr::cudsp::radio
{

class transmitter;

/// Brings what a radio sends.
class inlet
{
public:
    virtual ~inlet() = default;

    /// None for files, which are read when they are needed and never come or go.
    virtual std::vector<peer*> peers() { return {}; }

    /// Its chunks are int16, which the device unpacks.
    virtual bool is_int16() const { return false; }

    /// Samples before `end` are wanted. Returns false when there will never be more.
    virtual bool ask(transmitter& store, std::uint64_t end) = 0;

    /// Hands over what has come since.
    virtual void collect(transmitter&) {}
};

/// Takes what a live radio hears.
class outlet
{
public:
    virtual ~outlet() = default;

    virtual std::vector<peer*> peers() = 0;

    /// False if the radio always sends up to a sample before it reads that sample.
    virtual bool may_read_first() const { return false; }

    /// If so, pack() makes its chunks on the device. If not, it takes a row of floats for each
    /// antenna.
    virtual bool is_int16() const { return false; }
    virtual std::vector<chunk> pack(const antenna_rows&, workspace&) { return {}; }

    /// A visit of the radio begins with this sample, and ends.
    virtual void start_at(std::uint64_t) {}
    virtual void stop() = 0;

    virtual void add(const std::vector<chunk>& next) = 0;

    /// Sends what the radio has asked for.
    virtual void deliver() {}

    /// Samples that wait, on the antenna that has most; and that have gone, on that with
    /// fewest.
    virtual std::uint64_t backlog() const = 0;
    virtual std::uint64_t delivered() const = 0;

    /// Whether the radio would take samples now, and there are none.
    virtual bool is_hungry() const = 0;
    virtual bool is_full() const = 0;
};

/// Either may be null.
struct port {
    std::shared_ptr<inlet> in;
    std::shared_ptr<outlet> out;
};

/// One for each radio of the plan. A bad address throws std::invalid_argument.
std::vector<port> open_ports(const emulator_plan& plan, const dsp::device& where);

/// How long a thread that expects more samples at once waits awake.
clock::duration time_awake(const emulator_plan& plan, const dsp::device& where);

} // namespace gr::cudsp::radio
