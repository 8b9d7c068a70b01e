"""What pyAgrum learns by K2's search. Its BDeu strays from the formula, so that is left out."""

import tempfile
from pathlib import Path

import numpy as np
import pyagrum
from common import Case, flat

NAMES = list("abcdef")


def learner_for(cells: np.ndarray, names: list[str], folder: Path) -> pyagrum.BNLearner:
    """Rows of whole numbers from 0, on one thread and with no prior."""
    path = folder / "cases.csv"
    np.savetxt(path, cells, "%d", ",", header=",".join(names), comments="")
    learner = pyagrum.BNLearner(str(path))
    learner.setNumberOfThreads(1)
    learner.useNoPrior()
    return learner


def score_of(dag: pyagrum.DAG, learner: pyagrum.BNLearner) -> float:
    """In natural logarithms."""
    names = learner.names()
    bits = [learner.score(names[n], [names[p] for p in dag.parents(n)]) for n in dag.nodes()]
    return sum(bits) * np.log(2)


def linked_cells() -> np.ndarray:
    random = np.random.default_rng(6)
    cells = random.integers(0, [2, 3, 2, 3, 2, 2], (300, 6))
    for node, parents in {1: [0], 3: [1, 2], 4: [3], 5: [0, 4]}.items():
        follows = random.uniform(size=len(cells)) < 0.7
        cells[follows, node] = cells[follows][:, parents].sum(1) % (cells[:, node].max() + 1)
    return cells


def search(learner: pyagrum.BNLearner, score: str) -> Case:
    learner.useNoPrior()
    {"bic": learner.useScoreBIC, "k2": learner.useScoreK2}[score]()
    learner.useK2(list(range(len(NAMES))))
    learner.setMaxIndegree(3)
    dag = learner.learnDAG()
    total = score_of(dag, learner)
    learner.useScoreLog2Likelihood()
    learner.useSmoothingPrior(0.5)
    engine = pyagrum.LazyPropagation(learner.learnParameters(dag, False))
    engine.setEvidence({"f": "1"})
    return {
        "params": {"search": "k2", "score": score, "alpha": 0.5},
        "arcs": sorted(f"{NAMES[parent]}>{NAMES[node]}" for parent, node in dag.arcs()),
        "score": total,
        "marginals": flat(np.concatenate([engine.posterior(name).toarray() for name in NAMES])),
    }


def learning_results() -> Case:
    cells = linked_cells()
    with tempfile.TemporaryDirectory() as folder:
        learner = learner_for(cells, NAMES, Path(folder))
    return {
        "columns": dict(zip(NAMES, cells.T.tolist())),
        "searches": [search(learner, score) for score in ("bic", "k2")],
    }
