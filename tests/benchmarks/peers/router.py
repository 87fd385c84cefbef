"""Fast tanh experts, leaky scores, a slow context, and a latched straight-through choice."""
import numpy as np

from .cells import built_in, dense_weights, gru_step, sizes
from .frameworks import Torch, normal

EXPERTS, HEADS = 4, 2


def gru(be, settings):
    length, batch, width = sizes(settings)
    inputs, start = be.array(normal(length + 1, batch, 2)), be.array(normal(batch, width, scale=0))

    def loss(p):
        def step(h, u):
            h = gru_step(be, p, h, u)
            return h, h

        if isinstance(be, Torch) and not be.compiled:
            states, _ = built_in(be.xp.gru, p, start, inputs[:-1])
        else:
            _, states = be.scan(step, start, inputs[:-1])
        return ((states @ p["out"] - inputs[1:]) ** 2).mean()

    return dense_weights(3, width) | dict(out=normal(width, 2, scale=0.1)), loss


def transformer(be, length, n):
    """One causal block, from and to [step, sample, feature]."""
    distance = np.arange(length)[:, None] - np.arange(length)
    bias = np.where(distance < 0, -1e9, -np.array([0.5, 0.0625])[:, None, None] * distance)
    bias = be.array(bias[None].astype(np.float32))
    shapes = dict(embed=(2, n), qkv=(n, 3 * n), attended=(n, n), expand=(n, 2 * n), contract=(2 * n, n))

    def normed(x):
        x = x - x.mean(-1)[..., None]
        return x / ((x * x).mean(-1)[..., None] + 1e-5) ** 0.5

    def encode(p, inputs):
        x = inputs.swapaxes(0, 1) @ p["embed"]
        parts = (normed(x) @ p["qkv"]).reshape(-1, length, 3, HEADS, n // HEADS)
        heads = be.attend(*(parts[:, :, i].swapaxes(1, 2) for i in range(3)), bias)
        x = x + heads.swapaxes(1, 2).reshape(-1, length, n) @ p["attended"]
        return (x + be.xp.clip(normed(x) @ p["expand"], 0, None) @ p["contract"]).swapaxes(0, 1)

    return {name: normal(*shape, scale=0.1) for name, shape in shapes.items()}, encode


def router(be, settings):
    xp, routing, (length, batch, n) = be.xp, settings["router.routing"], sizes(settings)
    if routing == "gru":
        return gru(be, settings)
    params, encode = transformer(be, length, n) if settings["router.encoder"] != "none" else ({}, None)
    features, scale = n if encode else 2, 0.55 / n**0.5
    inputs = be.array(normal(length + 1, batch, 2))
    one_hot = be.array(np.eye(EXPERTS, dtype=np.float32))
    zero = be.array(normal(batch, n, scale=0))
    first = be.array(np.eye(EXPERTS, dtype=np.float32)[[0] * batch])
    params |= dict(w=normal(n, EXPERTS * n, scale=scale), u=normal(features, EXPERTS * n, scale=0.3))
    params |= dict(slow=normal(n + features, n, scale=scale))
    params |= dict(score=normal(2 * n, EXPERTS, scale=0.3), out=normal(n, 2, scale=0.1))

    def loss(p):
        def step(state, u):
            x, r, h, active = state
            r = r + 0.05 * (xp.tanh(xp.concatenate([r, u], 1) @ p["slow"]) - r)
            h = h + 0.25 * (be.softmax(xp.concatenate([r, x], 1) @ p["score"]) - h)
            if routing == "hysteresis":
                rival = one_hot[(h - active).argmax(1)]
                switch = ((h * rival).sum(1) >= 0.4) & ((h * active).sum(1) <= 0.25)
                active = xp.where(switch[:, None], rival, active)
            elif routing == "hard":
                active = one_hot[h.argmax(1)]
            gate = h if routing == "soft" else active + h - be.frozen(h)
            experts = xp.tanh(u @ p["u"] if encode else x @ p["w"] + u @ p["u"]).reshape(batch, EXPERTS, n)
            x = (gate[:, :, None] * experts).sum(1)
            return (x, r, h, active), x @ p["out"]

        given = encode(p, inputs[:-1]) if encode else inputs[:-1]
        _, guess = be.scan(step, (zero, zero, first, first), given)
        return ((guess - inputs[1:]) ** 2).mean()

    return params, loss
