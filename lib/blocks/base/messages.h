// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gnuradio/basic_block.h>
#include <map>

namespace gr::cudsp
{

/// Opens a message port. A message that `handler` refuses, by throwing, is logged and dropped.
/// The handler takes the settings' lock itself, as setters do.
template <class Handler>
void listen(gr::basic_block& block, const std::string& port, Handler handler)
{
    block.message_port_register_in(pmt::mp(port));
    block.set_msg_handler(pmt::mp(port), [&block, port, handler](const pmt::pmt_t& message) {
        try {
            handler(message);
        } catch (const std::exception& cause) {
            gr::logger(block.alias())
                .warn("ignored a message on {:s}: {:s}", port, cause.what());
        }
    });
}

/// A vector or tuple of any values.
bool is_nested(const pmt::pmt_t& value);
bool is_row(const pmt::pmt_t& value);
bool is_real_number(const pmt::pmt_t& value);

pmt::pmt_t element_of(const pmt::pmt_t& nested, std::size_t index);

/// A few words on one line, however large the value is.
std::string brief(const pmt::pmt_t& value);

// These throw std::invalid_argument for any other message.

double to_real(const std::string& name, const pmt::pmt_t& value);

/// Those of a dict or a pair whose keys are `known`. There must be one; others are left out.
std::map<std::string, pmt::pmt_t> entries_of(const pmt::pmt_t& message,
                                             const std::vector<std::string>& known);

/// The value of `key` in a dict, the end of a pair, or else the message itself.
pmt::pmt_t value_in(const pmt::pmt_t& message, const std::string& key);

/// A finite number of any real type.
double real_number(const pmt::pmt_t& value, const std::string& name);
std::int64_t whole_number(const pmt::pmt_t& value, const std::string& name);
bool truth(const pmt::pmt_t& value);

} // namespace gr::cudsp
