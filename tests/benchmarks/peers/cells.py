"""The Van der Pol cell and its baselines: two inputs, and a squared error on the last state."""
import numpy as np

from .frameworks import Torch, normal

STEP = 0.1


def sizes(settings):
    return settings["task.length"], settings["train.batch"], settings["network.width"]


def integrated(integrator, field, state):
    def ahead(share, velocity):
        return tuple(s + share * STEP * v for s, v in zip(state, velocity))

    a = field(*state)
    if integrator == "euler":
        return ahead(1, a)
    b = field(*ahead(0.5, a))
    if integrator == "rk2":
        return ahead(1, b)
    c = field(*ahead(0.5, b))
    d = field(*ahead(1, c))
    return ahead(1 / 6, [a[i] + 2 * b[i] + 2 * c[i] + d[i] for i in (0, 1)])


def paired(be, settings):
    """Van der Pol pairs, or a diagonal state-space layer."""
    length, batch, width = sizes(settings)
    pairs, integrator = width // 2, settings["oscillator.integrator"]
    circular = settings["oscillator.damping"] == "circular"
    inputs, target = be.array(normal(length, batch, 2)), be.array(normal(batch))
    start = be.array(normal(batch, pairs, scale=0.1))
    params = dict(drive=normal(2, width, scale=0.3), omega=1 + normal(pairs, scale=0.2))
    params.update(out=normal(2, pairs, scale=0.1), rate=normal(pairs, scale=0.2) - 3)

    def loss(p):
        omega, kept = p["omega"], be.xp.exp(-be.xp.exp(p["rate"]))
        re, im = kept * be.xp.cos(omega), kept * be.xp.sin(omega)

        def step(state, u):
            (x, y), drive = state, u @ p["drive"]
            ux, uy = drive[:, :pairs], drive[:, pairs:]

            def amplitude(x, y):
                return x * x + y * y if circular else x * x

            def field(x, y):
                return omega * y + ux, -omega * x + (1 - amplitude(x, y)) * y + uy

            if settings["network.cell"] == "state-space":
                return (re * x - im * y + ux, re * y + im * x + uy), None
            if integrator != "symplectic":
                return integrated(integrator, field, state), None
            y = (y + STEP * (uy - omega * x + y)) / (1 + STEP * amplitude(x, y))
            return (x + STEP * (omega * y + ux), y), None

        (x, y), _ = be.scan(step, (start, -start), inputs)
        return ((x @ p["out"][0] + y @ p["out"][1] - target) ** 2).mean()

    return params, loss


def dense_weights(gates, width, inputs=2):
    scale, rows = 0.8 / width**0.5, gates * width
    params = dict(wi=normal(rows, inputs, scale=0.1), wh=normal(rows, width, scale=scale))
    return params | dict(bi=normal(rows, scale=0.1), bh=normal(rows, scale=0.1))


def gru_step(be, p, h, u):
    width = h.shape[1]
    a, b = u @ p["wi"].T + p["bi"], h @ p["wh"].T + p["bh"]
    gates = be.sigmoid(a[:, : 2 * width] + b[:, : 2 * width])
    fresh = be.xp.tanh(a[:, 2 * width:] + gates[:, :width] * b[:, 2 * width:])
    return fresh + gates[:, width:] * (h - fresh)


def built_in(layer, p, start, inputs):
    """The call behind nn.GRU and nn.RNN: every state, and the last."""
    weights = [p[k] for k in ("wi", "wh", "bi", "bh")]
    states, last = layer(inputs, start[None], weights, True, 1, 0.0, True, False, False)
    return states, last[0]


def dense(be, settings):
    """A GRU, a tanh RNN or an orthogonal RNN."""
    length, batch, width = sizes(settings)
    xp, cell = be.xp, settings["network.cell"]
    inputs, target = be.array(normal(length, batch, 2)), be.array(normal(batch))
    start, identity = be.array(normal(batch, width, scale=0)), be.array(np.eye(width, dtype=np.float32))
    params = dense_weights(3 if cell == "gru" else 1, width) | dict(out=normal(width, scale=0.1))

    def loss(p):
        skew = p["wh"] - p["wh"].T if cell == "orthogonal" else None
        recurrent = p["wh"].T if skew is None else be.solve(identity + skew, identity - skew)

        def step(h, u):
            if cell == "gru":
                return gru_step(be, p, h, u), None
            z = h @ recurrent + u @ p["wi"].T + p["bi"]
            return xp.tanh(z) if cell == "rnn" else xp.sign(z) * xp.clip(abs(z) - p["bh"] ** 2, 0, None), None

        if isinstance(be, Torch) and not be.compiled and cell != "orthogonal":
            _, h = built_in(xp.gru if cell == "gru" else xp.rnn_tanh, p, start, inputs)
        else:
            h, _ = be.scan(step, start, inputs)
        return ((h @ p["out"] - target) ** 2).mean()

    return params, loss


def network(be, settings):
    return (paired if settings["network.cell"] in ("oscillator", "state-space") else dense)(be, settings)
