// SPDX-License-Identifier: GPL-3.0-or-later
#include <gr-cudsp/dc_blocker.h>

#include "dsp/filter/compound_filters.h"

namespace gr::cudsp
{
namespace
{

template <class T>
class dc_blocker_block final : public dc_blocker<T>
{
public:
    dc_blocker_block(std::int64_t length, bool long_form, const dsp::device& where)
        : dc_blocker<T>("dc_blocker", ports(1, sizeof(T)), ports(1, sizeof(T)), where),
          d_filter(where, length, long_form)
    {
    }

    std::int64_t group_delay() const override { return d_filter.group_delay(); }

    void process(const call& piece) override
    {
        d_filter.process(piece.in<T>(), piece.out<T>(), piece.noutput_items, piece.stream);
    }

private:
    void reset() override { d_filter.reset(this->stream()); }

    dsp::dc_blocker<T> d_filter;
};

} // namespace

template <class T>
auto dc_blocker<T>::make(std::int64_t D, bool long_form, const std::string& device) -> sptr
{
    return make_on(device, [&](const dsp::device& where) {
        return gnuradio::make_block_sptr<dc_blocker_block<T>>(D, long_form, where);
    });
}

template class dc_blocker<gr_complex>;
template class dc_blocker<float>;

} // namespace gr::cudsp
