// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>

namespace gr::cudsp
{

/// Reads `len` items, or all if that is 0, from item `offset` of a file or a pipe on. It runs
/// on the CPU, and reads with several threads into the buffer from which a GPU block uploads. A
/// pipe's items are handed on as they come.
class CUDSP_API file_source : public sync_block
{
public:
    using sptr = std::shared_ptr<file_source>;

    static sptr make(std::int64_t itemsize, const std::string& filename, bool repeat = false,
                     std::int64_t offset = 0, std::int64_t len = 0,
                     const std::string& device = "auto");

    /// In items, within the part that is read. With SEEK_END, `seek_point` counts backwards.
    /// It returns false for a pipe, and for a point outside that part.
    virtual bool seek(std::int64_t seek_point, int whence) = 0;

    virtual void open(const std::string& filename, bool repeat, std::int64_t offset = 0,
                      std::int64_t len = 0) = 0;

    /// Ends the stream.
    virtual void close() = 0;

    /// Unless it is PMT_NIL, this key tags the first item of each pass with the pass's number.
    virtual void set_begin_tag(pmt::pmt_t val) = 0;

protected:
    using sync_block::sync_block;
};

} // namespace gr::cudsp
