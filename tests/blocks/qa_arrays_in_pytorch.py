# SPDX-License-Identifier: GPL-3.0-or-later
"""PyTorch's checks see what cudsp_arrays does, though it works through tensors' addresses."""

import unittest

import cudsp_arrays

import qa_support as qa
from qa_support import libraries

if libraries.has("torch"):
    import torch

PLACES = [one.name.split()[1] for one in libraries.available() if "torch" in one.name]


def wire():
    return cudsp_arrays.fir_filter(1, [1])


@unittest.skipUnless(PLACES, "needs PyTorch")
class PyTorch(qa.TestCase):
    def test_an_output_that_autograd_saved_cannot_be_overwritten_unnoticed(self):
        for place in PLACES:
            for mode in (torch.enable_grad, torch.no_grad):
                weight = torch.ones(2, device=place, requires_grad=True)
                x, out = torch.ones(2, device=place), torch.empty(2, device=place)
                loss = (weight * wire()(x, out=out)).sum()
                with mode():
                    wire()(10 * x, out=out[:])
                self.assertRaisesRegex(RuntimeError, "modified by an inplace", loss.backward)

    def test_a_gradient_that_cannot_flow_is_an_error_and_inference_still_works(self):
        for place in PLACES:
            weight = torch.ones(2, device=place, requires_grad=True)
            y = cudsp_arrays.iir_filter([1], [1])(3 * weight)
            self.assertEqual(y.tolist(), [3, 3])
            self.assertRaisesRegex(RuntimeError, "derivative.*iir_filter.*detach",
                                   y.sum().backward)
            for mode in (torch.no_grad, torch.inference_mode):
                with mode():
                    self.assertEqual(wire()(weight, out=torch.empty_like(y)).tolist(), [1, 1])
            (weight * wire()(3 * weight.detach())).sum().backward()
            self.assertEqual(weight.grad.tolist(), [3, 3])

    def test_out_is_refused_beside_a_gradient(self):
        plain, trained = torch.ones(2), torch.ones(2, requires_grad=True)
        for x, out in ((trained, plain), (plain, trained), (plain, 2 * trained)):
            self.assertRaisesRegex(RuntimeError, "automatic differentiation", wire(), x, out)

    def test_a_tangent_is_not_dropped(self):
        with torch.autograd.forward_ad.dual_level():
            x = torch.autograd.forward_ad.make_dual(torch.ones(2), torch.ones(2))
            self.assertRaisesRegex(RuntimeError, "jvp", wire(), x)

    def test_added_noise_lets_the_gradient_pass(self):
        for place in PLACES:
            weight = torch.ones(2, device=place, requires_grad=True)
            (3 * weight + cudsp_arrays.noise_source(201, 1)(weight)).sum().backward()
            self.assertEqual(weight.grad.tolist(), [3, 3])

    def test_a_trace_is_refused(self):
        operation = wire()
        with self.assertRaisesRegex(RuntimeError, "jit.trace cannot record"):
            torch.jit.trace(lambda x: operation(x), torch.ones(2))

    def test_a_cuda_graph_of_an_operation_with_a_state_is_refused(self):
        if "cuda" not in PLACES:
            self.skipTest("needs a GPU")
        operation, x = wire(), torch.ones(2, device="cuda")
        operation(x)
        with torch.cuda.graph(torch.cuda.CUDAGraph()):
            self.assertRaisesRegex(RuntimeError, "CUDA graph", operation, 2 * x)

    def test_a_data_loader_s_workers_and_epochs_all_have_their_own_noise(self):
        noisy = cudsp_arrays.channel_model(1)
        loader = torch.utils.data.DataLoader(torch.zeros(4, 99), batch_size=None, num_workers=2,
                                             collate_fn=noisy, multiprocessing_context="fork")
        self.assertEqual(len({complex(row[0]) for _ in range(2) for row in loader}), 8)


if __name__ == "__main__":
    qa.main()
