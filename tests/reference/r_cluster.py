"""R's cluster package, through the Rscript beside this Python."""

import subprocess
import sys
from io import StringIO
from pathlib import Path

import numpy as np


def run_r(code: str, rows: np.ndarray) -> np.ndarray:
    """`code` sees the rows as x, and gives a vector of numbers."""
    table = StringIO()
    np.savetxt(table, rows)
    script = f'library(cluster); x <- read.table(file("stdin")); cat(format({{{code}}}, digits=15))'
    command = [Path(sys.executable).with_name("Rscript"), "-e", script]
    printed = subprocess.run(
        command, input=table.getvalue(), capture_output=True, text=True, check=True
    )
    return np.array(printed.stdout.split(), dtype=float)
