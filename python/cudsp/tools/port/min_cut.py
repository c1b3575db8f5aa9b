# SPDX-License-Identifier: GPL-3.0-or-later
"""The cheapest way to cut a network in two."""

import math
from collections import defaultdict, deque
from typing import Dict, Hashable, Set


class Network:
    def __init__(self) -> None:
        self._room: Dict[Hashable, Dict[Hashable, float]]
        self._room = defaultdict(lambda: defaultdict(int))

    def add(self, one: Hashable, other: Hashable, cost: float = math.inf) -> None:
        """What it costs to have `one` on the source's side, and `other` on the sink's."""
        self._room[one][other] += cost

    def source_side(self, source: Hashable, sink: Hashable) -> Set[Hashable]:
        """Of the cheapest cut; of several, the smallest. Flow goes along shortest paths."""
        room = self._room
        while True:
            before, waiting = {source: source}, deque([source])
            while waiting:
                node = waiting.popleft()
                for other, left in room[node].items():
                    if left and other not in before:
                        before[other] = node
                        waiting += [other] * (other != sink)
            if sink not in before:
                return set(before)
            # One search serves every path that ends at the sink.
            for last in [one for one in before if one != sink and room[one].get(sink)]:
                path = [(last, sink)]
                while (node := path[-1][0]) != source:
                    path.append((before[node], node))
                flow = min(room[one][other] for one, other in path)
                for one, other in path:
                    room[one][other] -= flow
                    room[other][one] += flow
