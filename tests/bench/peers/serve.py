"""Times benchmark cases on the native peers.

Each line of input names a folder with case.json and input. The answer and its cost go to peer.json.
"""

import json
import multiprocessing
import resource
import sys
import time
import warnings
from pathlib import Path

import numpy as np

sys.path.append(str(Path(__file__).parents[2] / "reference"))
import clusterers
import others
import predictors
from given import Given, Work

KINDS = predictors.KINDS | clusterers.KINDS | others.KINDS


def peak_kilobytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // 1024 if sys.platform == "darwin" else peak


def timed(work: Work, case: dict) -> dict:
    times, before, kilobytes = [], peak_kilobytes(), None
    while sum(times) < case["mostMilliseconds"] and (
        len(times) < case["leastRuns"] or sum(times) < case["leastMilliseconds"]
    ):
        start = time.perf_counter()
        answer = work()
        times.append(1000 * (time.perf_counter() - start))
        kilobytes = peak_kilobytes() - before if kilobytes is None else kilobytes
    # R measures itself, so that its start is not counted.
    if isinstance(answer, dict):
        return answer
    return {"times": times, "kilobytes": kilobytes, "answer": np.asarray(answer, float).tolist()}


def serve(folder: Path) -> None:
    case = json.loads((folder / "case.json").read_text())
    work = KINDS[case["kind"]](Given(case, folder / "input"))
    (folder / "peer.json").write_text(json.dumps(timed(work, case)))


if __name__ == "__main__":
    # Fixed counts of iterations end before convergence, on purpose.
    warnings.simplefilter("ignore")
    for line in sys.stdin:
        # A process for each, so that its peak memory is its own.
        child = multiprocessing.get_context("fork").Process(target=serve, args=[Path(line.strip())])
        child.start()
        child.join()
        print(flush=True)
