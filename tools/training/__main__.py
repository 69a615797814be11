"""Train the coach's networks, each in a process of its own."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from tools.training.trainer import schedule_for, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--piles", type=int, nargs="+", choices=(3, 4), default=(3, 4))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=Path(".cache/training"))
    parser.add_argument("--output", type=Path, default=Path("resources/weights"))
    options = parser.parse_args()
    for folder in (options.checkpoints, options.output):
        folder.mkdir(parents=True, exist_ok=True)
    # The matrices are small: a second BLAS thread would only take the other network's core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(len(options.piles), get_context("spawn")) as pool:
        jobs = [
            pool.submit(
                train, piles, schedule_for(piles), options.seed, options.checkpoints, options.output
            )
            for piles in options.piles
        ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
