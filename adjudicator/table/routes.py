"""Cheapest routes over hexes, at whatever price the caller puts on each step."""

import heapq
from collections.abc import Callable, Iterator
from itertools import count

from adjudicator.table.hexes import Hex, apart, around

Route = tuple[Hex, ...]


def cheapest_routes(
    start: Hex, budget: int, price: Callable[[Hex, Hex], int | None], goal: Hex | None = None
) -> Iterator[Route]:
    """A cheapest route to each hex within `budget`, `start` included. A step costs 1 or more, or None if barred.

    With `goal`, it searches towards that hex and stops there. Of equally cheap routes, the shortest comes first,
    and then the first clockwise from the way to the goal, so that it does not matter which way is north.
    """
    order, done = count(), set()
    nearer = [bool(goal and apart(each, goal) < apart(start, goal)) for each in around(start)]
    first = next((place for place, is_nearer in enumerate(nearer) if is_nearer and not nearer[place - 1]), 0)
    waiting: list[tuple[int, int, int, int, int, Route]] = [(0, 0, 0, next(order), 0, (start,))]
    while waiting:
        *_, spent, route = heapq.heappop(waiting)
        if (here := route[-1]) in done:
            continue
        done.add(here)
        yield route
        if here == goal:
            return
        for there in around(here)[first:] + around(here)[:first]:
            left = apart(there, goal) if goal else 0
            if there in done or spent + 1 + left > budget or (cost := price(here, there)) is None:
                continue
            if (total := spent + max(cost, 1)) + left <= budget:
                heapq.heappush(waiting, (total + left, len(route) + left, left, next(order), total, (*route, there)))
