// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dsp/memory.h>
#include <gr-cudsp/vector_source.h>

#include "blocks/base/ports.h"
#include "dsp/gather/gather.h"

namespace gr::cudsp
{
namespace
{

template <class T>
class vector_source_block final : public vector_source<T>
{
public:
    vector_source_block(const std::vector<T>& data, bool repeat, std::int64_t vlen,
                        const std::vector<tag_t>& tags, const dsp::device& where)
        : vector_source<T>("vector_source", ports(0, 0),
                           ports(1, vector_bytes("vlen", vlen, sizeof(T))), where),
          d_vlen(vlen), d_repeats(repeat)
    {
        set_data(data, tags);
    }

    void rewind() override
    {
        this->locked([&] { d_next = 0; });
    }
    void set_repeat(bool repeat) override
    {
        this->locked([&] { d_repeats = repeat; });
    }

    void set_data(const std::vector<T>& data, const std::vector<tag_t>& tags) override
    {
        dsp::check_count("the length of data", data.size(), 0,
                         dsp::limits::frame_bytes / sizeof(T));
        if (data.size() % d_vlen)
            dsp::reject("the length of data", std::to_string(data.size()),
                        "a multiple of vlen, " + std::to_string(d_vlen));
        // Short data is laid out many times, so that it moves in long copies.
        std::vector<T> laps;
        while (!data.empty() && (laps.size() + data.size()) * sizeof(T) <= 16 << 10)
            laps.insert(laps.end(), data.begin(), data.end());
        dsp::array<T> stored(this->where(), laps.empty() ? data : laps);

        const auto lock = this->lock_settings();
        d_data = std::move(stored);
        d_items = data.size() / d_vlen;
        d_next = 0;
        d_tags.clear();
        for (const tag_t& tag : tags)
            d_tags.emplace(tag.offset, tag);
    }

    item_counts plan(item_counts most) override
    {
        const std::size_t left = d_repeats && d_items ? SIZE_MAX : d_items - d_next;
        if (!left)
            this->finish();
        return {0, std::min(most.noutput_items, left)};
    }

    void process(const call& piece) override
    {
        const void* from = d_data.data();
        const std::size_t bytes = d_vlen * sizeof(T);
        dsp::gather{&from,
                    1,
                    piece.outputs,
                    1,
                    d_data.size() * sizeof(T),
                    0,
                    1,
                    d_next * bytes,
                    piece.noutput_items * bytes}
            .enqueue(queue_of(*this, piece));
        d_next = (d_next + piece.noutput_items - 1) % d_items + 1;
    }

private:
    void handle_tags(item_counts next) override
    {
        const std::size_t end = d_next + next.noutput_items;
        for (std::size_t lap = 0; lap < end && !d_tags.empty(); lap += d_items) {
            const auto last = d_tags.lower_bound(std::min(d_items, end - lap));
            for (auto at = d_tags.lower_bound(lap ? 0 : d_next); at != last; ++at) {
                tag_t tag = at->second;
                tag.offset += this->nitems_written(0) + lap - d_next;
                this->add_item_tag(0, tag);
            }
        }
    }

    std::size_t d_vlen, d_items = 0, d_next = 0; ///< d_next is d_items at the end of a lap
    bool d_repeats;
    dsp::array<T> d_data;
    std::multimap<std::uint64_t, tag_t> d_tags;
};

} // namespace

template <class T>
auto vector_source<T>::make(const std::vector<T>& data, bool repeat, std::int64_t vlen,
                            const std::vector<tag_t>& tags, const std::string& device) -> sptr
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<vector_source_block<T>>(data, repeat, vlen, tags,
                                                                 where);
    });
}

template class vector_source<gr_complex>;
template class vector_source<float>;
template class vector_source<std::int32_t>;
template class vector_source<std::int16_t>;
template class vector_source<std::uint8_t>;

} // namespace gr::cudsp
