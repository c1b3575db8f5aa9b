// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <gr-cudsp/block.h>
#include <gr-cudsp/dsp/description.h>

namespace gr::cudsp
{

/// The operation within a block. Both methods lock the block's settings.
class CUDSP_API operation_holder
{
public:
    /// Calls a setter, a getter or another method of the operation by its name.
    virtual std::any invoke(const std::string& method, const dsp::any_values& given) const = 0;

    virtual void with_operation(const std::function<void(dsp::operation&)>& action) const = 0;

protected:
    ~operation_holder() = default;
};

class block_extension;

/// The block that runs any operation. `Base` is one of the four in block.h. The class in each
/// block's own header adds only a make() and methods with types.
template <class Base>
class CUDSP_API operation_block : public Base, public operation_holder
{
public:
    operation_block(const dsp::operation_description& description,
                    std::unique_ptr<dsp::operation> operation);
    ~operation_block() override;

    /// \param name of the operation, with its suffix
    template <class Block = operation_block>
    static std::shared_ptr<Block> create(const std::string& name, const dsp::any_values& given,
                                         const std::string& device)
    {
        return make_on(device, [&](const dsp::device& where) {
            return gnuradio::make_block_sptr<Block>(
                dsp::describe_operation(name), dsp::make_operation(name, {where, true}, given));
        });
    }

    std::any invoke(const std::string& method, const dsp::any_values& given) const final;
    void with_operation(const std::function<void(dsp::operation&)>& action) const final;

    bool check_topology(int ninputs, int noutputs) final;
    bool stop() final;
    int fixed_rate_ninput_to_noutput(int items) final;
    int fixed_rate_noutput_to_ninput(int items) final;
    item_counts plan(item_counts most) final;
    void process(const call& piece) final;

private:
    template <class... Rate>
    operation_block(const dsp::operation_description& description,
                    std::unique_ptr<dsp::operation>& operation, std::tuple<Rate...> rate);

    void declare_rate();
    void warn_of_partial_frame();
    void reset() final;
    void handle_tags(item_counts next) final;
    std::size_t ninput_items_required() final;
    std::size_t lookahead() const final;
    std::size_t batch_items() const final;

    const dsp::operation_description& d_description;
    std::unique_ptr<dsp::operation> d_operation;
    std::unique_ptr<block_extension> d_extension;
};

extern template class operation_block<block>;
extern template class operation_block<sync_block>;
extern template class operation_block<sync_decimator>;
extern template class operation_block<sync_interpolator>;

} // namespace gr::cudsp
