#!/usr/bin/env python3
"""Time one training step of a lab model as a researcher would write it in PyTorch or JAX.

    peers.py WORKLOAD PEER [--batch N] [--seconds S]

Prints one JSON line. A step is forward, loss, backward and an Adam update, in float32, on
every core. Compile time is reported apart (first_step_s) and is not in samples_per_s.
"""
import argparse
import json
import time

import numpy as np

SIDE, CHANNELS, REACHES, PASSES = 28, 4, (1, 2, 4, 4), 4  # photonic
LENGTH, WIDTH = 500, 64  # oscillator, gru
EVENTS, SWEEPS = 100, 8  # stieltjes: active steps, fixed-point sweeps a step
ROUTED_LENGTH, EXPERTS, ROUTED_WIDTH = 200, 4, 32  # router
rng = np.random.default_rng(0)


def normal(*shape, scale=1.0):
    return (scale * rng.standard_normal(shape)).astype(np.float32)


class Torch:
    def __init__(self, compiled):
        import torch

        torch.set_flush_denormal(True)
        self.torch = self.xp = torch
        self.array, self.sigmoid, self.frozen = torch.from_numpy, torch.sigmoid, torch.detach
        self.fuse = torch.compile if compiled else lambda f: f

    def pad(self, u, r):
        return self.torch.nn.functional.pad(u, (r, r, r, r))

    def softmax(self, x):
        return x.softmax(-1)

    def scan(self, step, state, inputs):
        step, outputs = self.fuse(step), []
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


class Jax:
    def __init__(self):
        import jax

        self.jax, self.xp, self.array, self.scan = jax, jax.numpy, jax.numpy.asarray, jax.lax.scan
        self.softmax, self.sigmoid, self.frozen = jax.nn.softmax, jax.nn.sigmoid, jax.lax.stop_gradient

    def pad(self, u, r):
        return self.xp.pad(u, ((0, 0), (0, 0), (r, r), (r, r)))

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


def photonic_params():
    depth = len(REACHES)
    stencil = normal(depth, 2, CHANNELS, 9, scale=0.12)
    stencil[:, 0, :, 4] += 0.8
    coupler = normal(depth, 2, CHANNELS, CHANNELS, scale=0.15)
    coupler[:, 0] += 0.9 * np.eye(CHANNELS, dtype=np.float32)
    phase = normal(depth, CHANNELS, SIDE, SIDE, scale=0.3)
    mask = np.stack([np.cos(phase), np.sin(phase)], 1)
    inject = normal(2, CHANNELS, 1, 1, scale=0.3)
    return dict(stencil=stencil, coupler=coupler, mask=mask, pump=0 * mask, inject=inject)


def photonic_loss(be, batch, propagate):
    xp = be.xp
    question = be.array(rng.random((batch, 1, SIDE, SIDE), np.float32))
    label = be.array(np.eye(10, dtype=np.float32)[rng.integers(10, size=batch)])
    regions = be.array((rng.random((SIDE * SIDE, 10)) < 9 / SIDE**2).astype(np.float32))

    def loss(p):
        def one_pass(state, _):
            re, im = state[0] + p["inject"][0] * question, state[1] + p["inject"][1] * question
            for d, reach in enumerate(REACHES):
                re, im = propagate(re, im, p["stencil"][d], p["coupler"][d], reach)
                (mr, mi), (br, bi) = p["mask"][d], p["pump"][d]
                re, im = mr * re - mi * im + br, mr * im + mi * re + bi
                gain = 1 / (1 + re * re + im * im)
                re, im = re * gain, im * gain
            return (re, im), (re * re + im * im).sum(1).reshape(batch, -1) @ regions

        dark = be.array(np.zeros((batch, CHANNELS, SIDE, SIDE), np.float32))
        _, logits = be.scan(one_pass, (dark, dark), be.array(np.zeros(PASSES, np.float32)))
        return -(xp.log(be.softmax(logits)) * label).sum(-1).mean()

    return loss


def photonic(be, batch):
    """Shifts and adds, which a compiler can fuse."""

    def propagate(re, im, k, m, r):
        re, im, vr, vi = be.pad(re, r), be.pad(im, r), 0, 0
        for tap in range(9):
            y, x = tap // 3 * r, tap % 3 * r
            ur, ui = re[..., y:y + SIDE, x:x + SIDE], im[..., y:y + SIDE, x:x + SIDE]
            kr, ki = k[0, :, tap, None, None], k[1, :, tap, None, None]
            vr, vi = vr + kr * ur - ki * ui, vi + kr * ui + ki * ur

        def mix(w, v):
            return be.xp.einsum("cj,bjyx->bcyx", w, v)

        return mix(m[0], vr) - mix(m[1], vi), mix(m[0], vi) + mix(m[1], vr)

    return photonic_params(), photonic_loss(be, batch, propagate)


def photonic_conv(be, batch):
    """Stencil and coupler folded into one real convolution, which the vendor library runs."""
    xp = be.xp

    def propagate(re, im, k, m, r):
        wr = m[0, :, :, None] * k[0] - m[1, :, :, None] * k[1]
        wi = m[0, :, :, None] * k[1] + m[1, :, :, None] * k[0]
        w = xp.concatenate([xp.concatenate([wr, -wi], 1), xp.concatenate([wi, wr], 1)])
        w, u = w.reshape(2 * CHANNELS, 2 * CHANNELS, 3, 3), xp.concatenate([re, im], 1)
        if isinstance(be, Jax):
            u = be.jax.lax.conv_general_dilated(u, w, (1, 1), [(r, r)] * 2, rhs_dilation=(r, r))
        else:
            u = xp.nn.functional.conv2d(u, w, padding=r, dilation=r)
        return u[:, :CHANNELS], u[:, CHANNELS:]

    return photonic_params(), photonic_loss(be, batch, propagate)


def oscillator(be, batch):
    """Van der Pol cell, RK4, two inputs, squared error on the last state."""
    pairs, h = WIDTH // 2, 0.1
    inputs, target = be.array(normal(LENGTH, batch, 2)), be.array(normal(batch))
    start = be.array(normal(batch, pairs, scale=0.1))
    params = dict(drive=normal(2, WIDTH, scale=0.3), omega=1 + normal(pairs, scale=0.2))
    params.update(out=normal(2, pairs, scale=0.1))

    def loss(p):
        def step(state, u):
            drive = u @ p["drive"]

            def field(x, y):
                dy = -p["omega"] * x + (1 - x * x - y * y) * y + drive[:, pairs:]
                return p["omega"] * y + drive[:, :pairs], dy

            x, y = state
            a = field(x, y)
            b = field(x + h / 2 * a[0], y + h / 2 * a[1])
            c = field(x + h / 2 * b[0], y + h / 2 * b[1])
            d = field(x + h * c[0], y + h * c[1])
            return tuple(s + h / 6 * (a[i] + 2 * b[i] + 2 * c[i] + d[i]) for i, s in enumerate(state)), None

        (x, y), _ = be.scan(step, (start, -start), inputs)
        return ((x @ p["out"][0] + y @ p["out"][1] - target) ** 2).mean()

    return params, loss


def gru(be, batch):
    inputs, target = be.array(normal(LENGTH, batch, 2)), be.array(normal(batch))
    start = be.array(normal(batch, WIDTH, scale=0))
    params = dict(wi=normal(3 * WIDTH, 2, scale=0.1), wh=normal(3 * WIDTH, WIDTH, scale=0.1))
    params.update(bi=normal(3 * WIDTH, scale=0.1), bh=normal(3 * WIDTH, scale=0.1))
    params.update(out=normal(WIDTH, scale=0.1))

    def loss(p):
        def step(h, u):
            a, b = u @ p["wi"].T + p["bi"], h @ p["wh"].T + p["bh"]
            gates = be.sigmoid(a[:, : 2 * WIDTH] + b[:, : 2 * WIDTH])
            fresh = be.xp.tanh(a[:, 2 * WIDTH:] + gates[:, :WIDTH] * b[:, 2 * WIDTH:])
            return fresh + gates[:, WIDTH:] * (h - fresh), None

        if isinstance(be, Torch):  # the built-in layer behind nn.GRU
            weights = [p[k] for k in ("wi", "wh", "bi", "bh")]
            h = be.xp.gru(inputs, start[None], weights, True, 1, 0.0, True, False, False)[1][0]
        else:
            h, _ = be.scan(step, start, inputs)
        return ((h @ p["out"] - target) ** 2).mean()

    return params, loss


def stieltjes(be, batch):
    """Implicit steps z' = z + d (tanh(W z' + U x) - z') by fixed-point sweeps, unrolled autodiff."""
    inputs, target = be.array(normal(EVENTS, batch, 3)), be.array(normal(batch))
    start = be.array(normal(batch, WIDTH, scale=0))
    params = dict(w=normal(WIDTH, WIDTH, scale=0.05), u=normal(2, WIDTH, scale=0.3))
    params.update(out=normal(WIDTH, scale=0.1))

    def loss(p):
        def step(z, u):
            delta, drive, new = abs(u[:, 2:]), u[:, :2] @ p["u"], z
            for _ in range(SWEEPS):
                new = (z + delta * be.xp.tanh(new @ p["w"] + drive)) / (1 + delta)
            return new, None

        z, _ = be.scan(step, start, inputs)
        return ((z @ p["out"] - target) ** 2).mean()

    return params, loss


def router(be, batch):
    """Fast tanh experts, leaky scores, a slow context, and a latched straight-through choice."""
    xp, n = be.xp, ROUTED_WIDTH
    inputs = be.array(normal(ROUTED_LENGTH + 1, batch, 2))
    one_hot = be.array(np.eye(EXPERTS, dtype=np.float32))
    zero = be.array(normal(batch, n, scale=0))
    first = be.array(np.eye(EXPERTS, dtype=np.float32)[[0] * batch])
    params = dict(w=normal(n, EXPERTS * n, scale=0.1), u=normal(2, EXPERTS * n, scale=0.3))
    params.update(slow=normal(n + 2, n, scale=0.1))
    params.update(score=normal(2 * n, EXPERTS, scale=0.3), out=normal(n, 2, scale=0.1))

    def loss(p):
        def step(state, u):
            x, r, h, active = state
            r = r + 0.05 * (xp.tanh(xp.concatenate([r, u], 1) @ p["slow"]) - r)
            h = h + 0.25 * (be.softmax(xp.concatenate([r, x], 1) @ p["score"]) - h)
            rival = one_hot[(h - active).argmax(1)]
            switch = ((h * rival).sum(1) >= 0.4) & ((h * active).sum(1) <= 0.25)
            active = xp.where(switch[:, None], rival, active)
            experts = xp.tanh(x @ p["w"] + u @ p["u"]).reshape(batch, EXPERTS, n)
            x = ((active + h - be.frozen(h))[:, :, None] * experts).sum(1)
            return (x, r, h, active), x @ p["out"]

        _, guess = be.scan(step, (zero, zero, first, first), inputs[:-1])
        return ((guess - inputs[1:]) ** 2).mean()

    return params, loss


WORKLOADS = {f.__name__: f for f in (photonic, photonic_conv, oscillator, gru, stieltjes, router)}
PEERS = {"torch": lambda: Torch(False), "torch-compile": lambda: Torch(True), "jax": Jax}


def main():
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("workload", choices=WORKLOADS)
    cli.add_argument("peer", choices=PEERS)
    cli.add_argument("--batch", type=int, default=64)
    cli.add_argument("--seconds", type=float, default=4)
    args = cli.parse_args()
    backend = PEERS[args.peer]()
    train = backend.trainer(*WORKLOADS[args.workload](backend, args.batch))

    def timed():
        start = time.perf_counter()
        value = train()
        if not np.isfinite(value):
            raise SystemExit(f"the loss is {value}")
        return time.perf_counter() - start

    first, _, times = timed(), timed(), []
    while sum(times) < args.seconds or len(times) < 3:
        times.append(timed())
    rate = args.batch / float(np.median(times))
    print(json.dumps(vars(args) | dict(samples_per_s=round(rate, 1), first_step_s=round(first, 2))))


if __name__ == "__main__":
    main()
