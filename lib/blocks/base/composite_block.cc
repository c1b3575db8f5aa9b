// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/composite_block.h>

namespace gr::cudsp
{

composite_block::composite_block(const std::string& name, std::size_t input_bytes,
                                 std::size_t output_bytes)
    : composite_block(name, ports(1, input_bytes), ports(1, output_bytes))
{
}

composite_block::composite_block(const std::string& name, const gr::io_signature::sptr& inputs,
                                 const gr::io_signature::sptr& outputs)
    : hier_block2(name, inputs, outputs)
{
}

void composite_block::add_part(const gr::basic_block_sptr& part)
{
    d_parts.push_back(std::dynamic_pointer_cast<block_base>(part));
}

void composite_block::connect_in_series(const std::vector<gr::basic_block_sptr>& parts)
{
    gr::basic_block_sptr last = self();
    for (const gr::basic_block_sptr& part : parts) {
        connect(std::exchange(last, part), 0, part, 0);
        add_part(part);
    }
    connect(last, 0, self(), 0);
}

std::string composite_block::device() const { return d_parts.front()->device(); }

std::string composite_block::error() const
{
    std::string first;
    for (const auto& part : d_parts)
        if (std::string error = part->error(); first.empty()) // so that all count as read
            first = std::move(error);
    return first;
}

block_stats composite_block::stats() const
{
    block_stats all{};
    for (const auto& part : d_parts) {
        const block_stats one = part->stats();
        all = {all.calls + one.calls, all.uploaded_bytes + one.uploaded_bytes,
               all.downloaded_bytes + one.downloaded_bytes, all.device_bytes + one.device_bytes,
               all.busy_seconds + one.busy_seconds};
    }
    return all;
}

} // namespace gr::cudsp
