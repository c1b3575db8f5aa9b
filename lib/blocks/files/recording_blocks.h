// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/composite_block.h>

#include "io/recording_reader.h"
#include "io/recording_writer.h"

/// The blocks beneath cudsp.recording_source, cudsp.recording_sink and the tools, which parse
/// and write the headers in Python. Frames cross PCIe as they are stored, and the device
/// converts them. A recording of one channel of complex floats needs no device.
namespace gr::cudsp
{

/// Tags on their way between a block and a recording's metadata. Offsets count its frames.
class tag_queue
{
public:
    void add(const tag_t& tag)
    {
        const std::lock_guard lock(d_mutex);
        d_tags.push_back(tag);
    }

    std::vector<tag_t> take()
    {
        const std::lock_guard lock(d_mutex);
        return std::exchange(d_tags, {});
    }

private:
    std::mutex d_mutex;
    std::vector<tag_t> d_tags;
};

struct recording_options {
    std::string device;
    std::shared_ptr<tag_queue> tags; ///< may be null

    /// Else a failure only ends the block, and its owner asks the reader or the writer.
    bool reports_failures;
};

/// A complex port for each channel of each of the reader's parts.
class CUDSP_API recording_source : public composite_block
{
public:
    recording_source(const std::shared_ptr<io::recording_reader>& reader,
                     const recording_options& options);
};

/// A complex port for each channel. It hands over the first port's tags that have one of
/// `keys`.
class CUDSP_API recording_sink : public composite_block
{
public:
    /// \param skipped first samples that are dropped
    /// \param is_compared whether as many ports again bring the same without noise
    recording_sink(const std::shared_ptr<io::recording_writer>& writer,
                   const recording_options& options, const std::vector<std::string>& keys,
                   std::uint64_t skipped, bool is_compared);
};

} // namespace gr::cudsp
