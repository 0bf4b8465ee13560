"""Fits the classifier to the cells of examples.ts: fit.py FOLDER WEIGHTS.ts

It learns from drawn cells alone first, and leaves those weights in FOLDER/drawn.ts. They have seen no photograph,
so the limits of doubt can be set with them on all that are not held out.
"""
import json
import sys

import jax
import jax.numpy as jnp
import numpy as np
import optax

SEED = 24
SIDE = 28
BATCH = 128
# The kernel's side, the output channels, and whether pooling follows. The outputs are 11 classes and handwriting.
LAYERS = [(5, 16, True), (3, 32, True), (3, 64, False), (3, 96, False), (1, 12, False)]
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+"

folder, out = sys.argv[1:]
random = np.random.default_rng(SEED)
drawn, photographed = (
    np.fromfile(f"{folder}/{name}.bin", np.int8).reshape(-1, SIDE * SIDE + 2) for name in ("drawn", "photographed")
)
check, drawn = drawn[:4096], drawn[4096:]


def forward(layers, rows):
    x = rows[:, :-2].reshape(-1, SIDE, SIDE, 1) / 100
    for at, ((weights, biases), (_, _, pooled)) in enumerate(zip(layers, LAYERS)):
        if weights.shape[0] == x.shape[1]:
            x = (x.reshape(len(x), -1) @ weights.reshape(-1, len(biases)))[:, None, None]
        else:
            x = jax.lax.conv_general_dilated(x, weights, (1, 1), "VALID", dimension_numbers=("NHWC", "HWIO", "NHWC"))
        if pooled:
            n, side, _, channels = x.shape
            x = x.reshape(n, side // 2, 2, side // 2, 2, channels).max((2, 4))
        x = x + biases
        if at < len(LAYERS) - 1:
            x = jax.nn.relu(x)
    return x[:, 0, 0]


def loss(layers, rows):
    scores = forward(layers, rows)
    named = optax.softmax_cross_entropy_with_integer_labels(scores[:, :11], rows[:, -2].astype(jnp.int32))
    return (named + 0.5 * optax.sigmoid_binary_cross_entropy(scores[:, 11], rows[:, -1].astype(jnp.float32))).mean()


def fit(layers, steps, rate, real):
    optimizer = optax.adamw(optax.cosine_onecycle_schedule(steps, rate, 0.1), weight_decay=0.05)

    @jax.jit
    def step(layers, state, rows):
        updates, state = optimizer.update(jax.grad(loss)(layers, rows), state, layers)
        return optax.apply_updates(layers, updates), state

    state = optimizer.init(layers)
    for _ in range(steps):
        parts = [cells[random.integers(len(cells), size=n)] for cells, n in ((drawn, BATCH - real), (photographed, real))]
        layers, state = step(layers, state, np.concatenate(parts))
    for name, rows in (("drawn, unseen", check), ("photographed", photographed[::10])):
        print(name, (forward(layers, rows)[:, :11].argmax(1) == rows[:, -2]).mean(), flush=True)
    return layers


def save(layers, file):
    packed = []
    for (weights, biases), (kernel, channels, pooled) in zip(layers, LAYERS):
        weights = np.asarray(weights).reshape(-1, channels)
        scales = np.abs(weights).max(0) / 31
        letters = "".join(ALPHABET[at] for at in (np.rint(weights / scales).astype(int) + 31).ravel())
        short = lambda values: [float(f"{value:.4g}") for value in np.asarray(values)]
        packed.append(dict(kernel=kernel, pooled=pooled, scales=short(scales), biases=short(biases), letters=letters))
    with open(file, "w") as stream:
        stream.write(f"// Written by scripts/picture/train.sh.\nexport const WEIGHTS = {json.dumps(packed)};\n")


layers, inputs = [], 1
for kernel, channels, _ in LAYERS:
    weights = random.normal(0, (2 / (kernel * kernel * inputs)) ** 0.5, (kernel, kernel, inputs, channels))
    layers.append((jnp.float32(weights), jnp.zeros(channels)))
    inputs = channels
layers = fit(layers, 4000, 4e-3, real=0)
save(layers, f"{folder}/drawn.ts")
save(fit(layers, 7000, 2e-3, real=24), out)
