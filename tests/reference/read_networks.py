"""Prints pyAgrum's posteriors for each file, given the first state of its last node."""

import json
import sys

import pyagrum as gum


def posteriors(path: str) -> list[list[float]]:
    network = gum.loadBN(path)
    engine = gum.LazyPropagation(network)
    engine.setEvidence({network.size() - 1: 0})
    return [engine.posterior(node).tolist() for node in range(network.size())]


json.dump([posteriors(path) for path in sys.argv[1:]], sys.stdout)
