// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Writes items to a file or a pipe, on the CPU. A failed write ends the block with an error,
/// and what was written stays.
class CUDSP_API file_sink : public sync_block
{
public:
    using sptr = std::shared_ptr<file_sink>;

    static sptr make(std::int64_t itemsize, const std::string& filename, bool append = false,
                     const std::string& device = "auto");

    /// Goes on in another file. If that cannot be opened, it logs why and returns false.
    virtual bool open(const std::string& filename) = 0;

    /// Items are dropped until the next open().
    virtual void close() = 0;

    /// These two of stock's have nothing to do: items are written at once, and open() and
    /// close() act at once.
    void set_unbuffered(bool /*unbuffered*/) {}
    void do_update() {}

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
