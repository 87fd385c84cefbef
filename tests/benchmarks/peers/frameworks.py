"""What the models need of PyTorch and of JAX, behind one interface."""
import numpy as np

rng = np.random.default_rng(0)


def normal(*shape, scale=1.0):
    return (scale * rng.standard_normal(shape)).astype(np.float32)


class Torch:
    def __init__(self, compiled, device):
        import torch

        torch.set_flush_denormal(True)
        torch.compiler.reset()
        self.torch = self.xp = torch
        self.compiled = compiled
        self.sigmoid, self.frozen, self.solve = torch.sigmoid, torch.detach, torch.linalg.solve
        self.array = lambda values: torch.from_numpy(values).to(device)

    def pad(self, u, r):
        return self.torch.nn.functional.pad(u, (r, r, r, r))

    def softmax(self, x):
        return x.softmax(-1)

    def whole(self, x):
        return x.long()

    def attend(self, query, key, value, bias):
        return self.torch.nn.functional.scaled_dot_product_attention(query, key, value, bias)

    def scan(self, step, state, inputs, nests=False):
        """A step that holds a scan of its own is not compiled, because its loops would be unrolled."""
        step, outputs = self.torch.compile(step) if self.compiled and not nests else step, []
        for u in inputs:
            state, out = step(state, u)
            outputs.append(out)
        return state, None if outputs[0] is None else self.torch.stack(outputs)

    def trainer(self, params, loss):
        params = {k: self.array(v).requires_grad_() for k, v in params.items()}
        adam = self.torch.optim.Adam(params.values(), 1e-3, fused=True)

        def train():
            adam.zero_grad()
            value = loss(params)
            value.backward()
            adam.step()
            return value.item()

        return train

    def predictor(self, params, loss):
        params = {k: self.array(v) for k, v in params.items()}
        return self.torch.no_grad()(lambda: loss(params).item())


class Jax:
    def __init__(self):
        import jax

        self.jax, self.xp, self.array, self.solve = jax, jax.numpy, jax.numpy.asarray, jax.numpy.linalg.solve
        self.softmax, self.sigmoid, self.frozen = jax.nn.softmax, jax.nn.sigmoid, jax.lax.stop_gradient

    def pad(self, u, r):
        return self.xp.pad(u, ((0, 0), (0, 0), (r, r), (r, r)))

    def whole(self, x):
        return x.astype(np.int32)

    def attend(self, query, key, value, bias):
        return self.softmax(query @ key.swapaxes(2, 3) / query.shape[3] ** 0.5 + bias) @ value

    def scan(self, step, state, inputs, nests=False):
        return self.jax.lax.scan(step, state, inputs)

    def trainer(self, params, loss):
        jax, each = self.jax, self.jax.tree.map
        zeros = each(self.xp.zeros_like, params)
        state = [(each(self.array, params), zeros, zeros)]

        @jax.jit
        def step(p, m, v):
            value, g = jax.value_and_grad(loss)(p)
            m = each(lambda m, g: 0.9 * m + 0.1 * g, m, g)
            v = each(lambda v, g: 0.999 * v + 0.001 * g * g, v, g)
            return (each(lambda p, m, v: p - 3e-4 * m / (v**0.5 + 1e-8), p, m, v), m, v), value

        def train():
            state[0], value = step(*state[0])
            return float(value)

        return train

    def predictor(self, params, loss):
        params, loss = self.jax.tree.map(self.array, params), self.jax.jit(loss)
        return lambda: float(loss(params))
