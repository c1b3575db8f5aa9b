// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

#include <gnuradio/hier_block2.h>

namespace gr::cudsp
{

/// A hierarchical block of gr-cudsp blocks.
class CUDSP_API composite_block : public gr::hier_block2, public device_block
{
public:
    /// That of the first part.
    std::string device() const final;
    std::string error() const final;

    /// The sums over the parts.
    block_stats stats() const;

    composite_block(const std::string& name, std::size_t input_bytes, std::size_t output_bytes);
    composite_block(const std::string& name, const gr::io_signature::sptr& inputs,
                    const gr::io_signature::sptr& outputs);

protected:
    /// For a part that is connected by hand.
    void add_part(const gr::basic_block_sptr& part);

    void connect_in_series(const std::vector<gr::basic_block_sptr>& parts);

private:
    std::vector<std::shared_ptr<block_base>> d_parts;
};

} // namespace gr::cudsp
