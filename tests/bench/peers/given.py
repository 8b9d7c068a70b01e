"""A case as the peers get it. Whatever is read here is outside their time."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

Work = Callable[[], Any]


class Given:
    def __init__(self, case: dict[str, Any], path: Path) -> None:
        self.case, self.path = case, path

    @cached_property
    def cells(self) -> np.ndarray:
        return np.fromfile(self.path).reshape(len(self.case["heads"]), -1).T

    @cached_property
    def nominal(self) -> list[int]:
        return [at for at, head in enumerate(self.case["heads"][:-1]) if head["kind"] == "nominal"]

    def rows(self) -> tuple[np.ndarray, np.ndarray]:
        """The features, with categories as indicator columns, and the target."""
        x = self.cells[:, :-1]
        indicators = [x[:, [column]] == np.unique(x[:, column]) for column in self.nominal]
        numbers = np.delete(x, self.nominal, axis=1)
        return np.ascontiguousarray(np.hstack([numbers, *indicators])), self.cells[:, -1].copy()

    def estimator(self, make: Callable[..., Any]) -> Any:
        def in_snake_case(name: str) -> str:
            return re.sub("(?<=.)[A-Z]", lambda capital: f"_{capital[0].lower()}", name)

        model = make(**{in_snake_case(k): v for k, v in self.case.get("params", {}).items()})
        return model.set_params(random_state=0) if "random_state" in model.get_params() else model
