import numpy as np

from .frameworks import Jax, normal, rng

SIDE, REACHES, PASSES = 28, (1, 2, 4, 4), 4
INTENSITIES = np.linspace(0, 16, 257, dtype=np.float32)
TRANSMISSIONS, PHASES = 1 / (1 + INTENSITIES), 0.5 * INTENSITIES / (1 + INTENSITIES)


def response(be, name):
    factor = TRANSMISSIONS * np.exp(1j * PHASES)
    tables = [be.array(part.astype(np.float32)) for part in (factor.real, factor.imag)]

    def respond(re, im):
        if name == "linear":
            return re, im
        intensity = re * re + im * im
        if name == "saturable":
            gain = 1 / (1 + intensity)
            return re * gain, im * gain
        if name == "kerr":
            a, b = be.xp.cos(intensity), be.xp.sin(intensity)
        else:
            place = be.xp.clip(16 * intensity, 0, 255.99)
            row = be.whole(place)
            a, b = (table[row] + (place - row) * (table[row + 1] - table[row]) for table in tables)
        return a * re - b * im, a * im + b * re

    return respond


def weights(channels):
    depth = len(REACHES)
    stencil = normal(depth, 2, channels, 9, scale=0.12)
    stencil[:, 0, :, 4] += 0.8
    coupler = normal(depth, 2, channels, channels, scale=0.15)
    coupler[:, 0] += 0.9 * np.eye(channels, dtype=np.float32)
    phase = normal(depth, channels, SIDE, SIDE, scale=0.3)
    mask = np.stack([np.cos(phase), np.sin(phase)], 1)
    inject = normal(2, channels, 1, 1, scale=0.3)
    return dict(stencil=stencil, coupler=coupler, mask=mask, pump=0 * mask, inject=inject)


def loss_of(be, settings, propagate):
    xp, respond = be.xp, response(be, settings["photonic.response"])
    batch, channels = settings["train.batch"], settings["photonic.channels"]
    question = be.array(rng.random((batch, 1, SIDE, SIDE), np.float32))
    label = be.array(np.eye(10, dtype=np.float32)[rng.integers(10, size=batch)])
    regions = be.array((rng.random((SIDE * SIDE, 10)) < 9 / SIDE**2).astype(np.float32))

    def loss(p):
        def one_pass(state, _):
            re, im = state[0] + p["inject"][0] * question, state[1] + p["inject"][1] * question
            for d, reach in enumerate(REACHES):
                re, im = propagate(re, im, p["stencil"][d], p["coupler"][d], reach)
                (mr, mi), (br, bi) = p["mask"][d], p["pump"][d]
                re, im = respond(mr * re - mi * im + br, mr * im + mi * re + bi)
            return (re, im), (re * re + im * im).sum(1).reshape(batch, -1) @ regions

        dark = be.array(np.zeros((batch, channels, SIDE, SIDE), np.float32))
        _, logits = be.scan(one_pass, (dark, dark), be.array(np.zeros(PASSES, np.float32)))
        return -(xp.log(be.softmax(logits)) * label).sum(-1).mean()

    return loss


def shifted(be, settings):
    """Shifts and adds, which a compiler can fuse."""
    channels = settings["photonic.channels"]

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

    return weights(channels), loss_of(be, settings, propagate)


def convolved(be, settings):
    """Stencil and coupler folded into one real convolution, which the vendor library runs."""
    xp, channels = be.xp, settings["photonic.channels"]

    def propagate(re, im, k, m, r):
        wr = m[0, :, :, None] * k[0] - m[1, :, :, None] * k[1]
        wi = m[0, :, :, None] * k[1] + m[1, :, :, None] * k[0]
        w = xp.concatenate([xp.concatenate([wr, -wi], 1), xp.concatenate([wi, wr], 1)])
        w, u = w.reshape(2 * channels, 2 * channels, 3, 3), xp.concatenate([re, im], 1)
        if isinstance(be, Jax):
            u = be.jax.lax.conv_general_dilated(u, w, (1, 1), [(r, r)] * 2, rhs_dilation=(r, r))
        else:
            u = xp.nn.functional.conv2d(u, w, padding=r, dilation=r)
        return u[:, :channels], u[:, channels:]

    return weights(channels), loss_of(be, settings, propagate)
