"""The Stieltjes layer and its baselines, with a fixed count of steps and no test for convergence."""
import numpy as np

from .cells import dense_weights, gru_step
from .frameworks import normal

SWEEPS, SUBSTEPS, INTERVALS = 8, 8, 5
# reclab too factorises twice an event, and takes 1.5 adaptive steps on average.
NEWTON_STEPS, ADAPTIVE_STEPS = 2, 2


def layer(be, settings):
    xp, method = be.xp, settings["stieltjes.method"]
    events, batch, width = settings["task.events"], settings["train.batch"], settings["network.width"]
    inputs, target = be.array(normal(events, batch, 3)), be.array(normal(batch))
    start, identity = be.array(normal(batch, width, scale=0)), be.array(np.eye(width, dtype=np.float32))
    params = dict(w=normal(width, width, scale=0.4 / width**0.5), u=normal(2, width, scale=0.3))
    params |= dict(out=normal(width, scale=0.1))
    if settings["stieltjes.jumps"]:
        params |= dense_weights(3, width)
    waits, window = (be.array(np.zeros(n * SUBSTEPS, np.float32)) for n in (INTERVALS - 1, 1))

    def loss(p):
        def swept(z, delta, drive):
            new = z
            for _ in range(SWEEPS):
                new = (z + delta * xp.tanh(new @ p["w"] + drive)) / (1 + delta)
            return new

        def newton(z, delta, drive):
            """Only the last step is differentiated, which gives the implicit gradient."""
            new = z
            for _ in range(NEWTON_STEPS):
                new = be.frozen(new)
                goal = xp.tanh(new @ p["w"] + drive)
                jacobian = identity - (delta / (1 + delta) * (1 - goal * goal))[:, :, None] * p["w"].T
                residual = new - (z + delta * goal) / (1 + delta)
                new = new - be.solve(be.frozen(jacobian), residual[:, :, None])[:, :, 0]
            return new

        def change(z, delta, drive):
            return delta * (xp.tanh(z @ p["w"] + drive) - z)

        def ralston(z, delta, drive):
            for _ in range(ADAPTIVE_STEPS):
                a = change(z, 0.1 * delta, drive)
                b = change(z + a / 2, 0.1 * delta, drive)
                z = z + (2 * a + 3 * b + 4 * change(z + 0.75 * b, 0.1 * delta, drive)) / 9
            return z

        def step(z, u):
            delta, drive = abs(u[:, 2:]), u[:, :2] @ p["u"]

            def euler(z, _):
                return z + change(z, delta / (SUBSTEPS * INTERVALS), drive), None

            def windowed(z, _):
                z, _ = euler(z, _)
                return z + (gru_step(be, p, z, u[:, :2]) - z) / SUBSTEPS, None

            if method in ("euler", "windows"):
                z, _ = be.scan(euler, z, waits)
                z, _ = be.scan(euler if method == "euler" else windowed, z, window)
            elif method != "gru":
                implicit = newton if settings["stieltjes.solver"] == "newton" else swept
                z = (implicit if method == "implicit" else ralston)(z, delta, drive)
            jumps = settings["stieltjes.jumps"] and method != "windows"
            return gru_step(be, p, z, u[:, :2]) if jumps else z, None

        z, _ = be.scan(step, start, inputs, nests=method in ("euler", "windows"))
        return ((z @ p["out"] - target) ** 2).mean()

    return params, loss
