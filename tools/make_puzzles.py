"""Extends the shipped index of puzzles to a number, and rates those in it anew."""

import argparse
import statistics
import time

from calculation_qt.analysis.thinking import Thinking
from calculation_qt.school.puzzles.index import INDEX_PATH, shipped
from calculation_qt.school.puzzles.making import make


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("last", type=int, help="the highest number to ship")
    last = parser.parse_args().last
    kept = [each._replace(difficulty=each.posed()[1].rating()) for each in shipped()]
    thinking, times = Thinking(), []
    with INDEX_PATH.open("w", encoding="ascii", newline="\n", buffering=1) as index:
        index.writelines(f"{puzzle}\n" for puzzle in kept)
        for number in range(len(kept) + 1, last + 1):
            began = time.process_time()
            index.write(f"{make(thinking, number)}\n")
            times.append(time.process_time() - began)
    if len(times) > 1:
        tenth = statistics.quantiles(times, n=10)[-1]
        print(
            f"{len(times)} puzzles: median {statistics.median(times):.2f} s, "
            f"90% within {tenth:.2f} s, longest {max(times):.2f} s"
        )


if __name__ == "__main__":
    main()
