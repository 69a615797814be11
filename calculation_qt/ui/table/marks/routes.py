"""The shortest way between two points that keeps clear of some boxes."""

import heapq
import math
from collections.abc import Sequence

from calculation_qt.ui.table.scene.geometry import Box

Point = tuple[float, float]

# In pixels: a way may run along a box's edge, and a turn is worth a small detour.
_SLACK = 0.01
_TURN_COST = 25


def route(start: Point, end: Point, obstacles: Sequence[Box], within: Box) -> list[Point] | None:
    """Its corners, with both ends; None if there is no way."""
    solid = [box.grown(-_SLACK) for box in obstacles]
    edges = [(box.x, box.y, box.right, box.bottom) for box in solid]
    corners = {
        (x, y)
        for box in obstacles
        for x in (box.x, box.right)
        for y in (box.y, box.bottom)
        if within.contains(x, y)
    }
    waiting = corners | {end}
    # Whether a step is free is asked only when its turn comes, which for most is never.
    steps = [(math.dist(start, each) + math.dist(each, end), [start], each) for each in waiting]
    heapq.heapify(steps)
    while steps:
        estimate, way, point = heapq.heappop(steps)
        if point not in waiting or any(_crosses(way[-1], point, each) for each in edges):
            continue
        way = [*way, point]
        if point == end:
            return way
        waiting.remove(point)
        spent = estimate - math.dist(point, end) + _TURN_COST
        for each in waiting:
            heapq.heappush(
                steps, (spent + math.dist(point, each) + math.dist(each, end), way, each)
            )
    return None


def _crosses(start: Point, end: Point, edges: tuple[float, float, float, float]) -> bool:
    (x, y), (far_x, far_y), (left, top, right, bottom) = start, end, edges
    if (x <= left and far_x <= left) or (x >= right and far_x >= right):
        return False
    if (y <= top and far_y <= top) or (y >= bottom and far_y >= bottom):
        return False
    sides = {
        (far_x - x) * (corner_y - y) > (far_y - y) * (corner_x - x)
        for corner_x in (left, right)
        for corner_y in (top, bottom)
    }
    return len(sides) == 2
