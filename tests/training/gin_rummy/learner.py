"""A network that learns, by backpropagation and Adam."""

from itertools import pairwise

import numpy as np


class Learner:
    """Its layers are as `rules.ai.gin_rummy.network` reads them."""

    def __init__(self, sizes, rng):
        self.layers = [
            (rng.normal(size=(ins + 1, outs)) / np.sqrt(ins)).astype(np.float32)
            for ins, outs in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def __call__(self, inputs):
        return self.activations(inputs)[-1]

    def activations(self, inputs):
        found = [inputs]
        for layer in self.layers:
            outputs = found[-1] @ layer[:-1]
            outputs += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(outputs, np.zeros_like(outputs), out=outputs)
            found.append(outputs)
        return found

    def learn(self, inputs, error_of, rate):
        """One step. `error_of` gives the loss's gradient at the outputs."""
        *active, outputs = self.activations(inputs)
        error = error_of(outputs).astype(np.float32) / len(inputs)
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for at in reversed(range(len(self.layers))):
            slope = np.vstack([active[at].T @ error, error.sum(0)])
            slope += 1e-6 * self.layers[at]
            if at:
                error = error @ self.layers[at][:-1].T * (active[at] > 0)
            self.momenta[at] += 0.1 * (slope - self.momenta[at])
            self.squares[at] += 0.001 * (slope * slope + 1e-20 - self.squares[at])
            self.layers[at] -= rate * self.momenta[at] / (np.sqrt(self.squares[at]) + 1e-8)
