// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/device_block.h>

#include <gnuradio/sync_block.h>

/// One antenna of a ZeroMQ radio, such as srsRAN's or OpenAirInterface's, as complex floats.
/// They run on the CPU, and hand on every sample at once.
namespace gr::cudsp
{

/// Requests samples from a radio's tx_port, and asks again when the radio has restarted. A
/// reply that is not samples ends the block, after those that came before it.
class CUDSP_API radio_source : public gr::sync_block, virtual public device_block
{
public:
    using sptr = std::shared_ptr<radio_source>;

    static sptr make(const std::string& address);

protected:
    using gr::sync_block::sync_block;
};

/// Listens at a radio's rx_port, and answers its requests. Samples wait while it is away.
class CUDSP_API radio_sink : public gr::sync_block, virtual public device_block
{
public:
    using sptr = std::shared_ptr<radio_sink>;

    static sptr make(const std::string& address);

protected:
    using gr::sync_block::sync_block;
};

} // namespace gr::cudsp
