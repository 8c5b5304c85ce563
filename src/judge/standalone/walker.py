"""A right solution of "The shrinking walker", in O(n^2).

It is a breadth-first search. Waiting is free, so whenever the body shrinks, every cell that has
been reached so far may go on.
"""
import sys

NEEDS_ROUTE = False  # @NEEDS_ROUTE


def shrink_floor(fits):
    """From where a body fits to where one that is two cells wider does. The rim is wall."""
    n = len(fits)
    level = [[False] + [all(row[c - 1 : c + 2]) for c in range(1, n - 1)] + [False] for row in fits]
    inner = [[all(cells) for cells in zip(*level[r - 1 : r + 2])] for r in range(1, n - 1)]
    return [[False] * n] + inner + [[False] * n]


def main():
    n, k, *rows = sys.stdin.read().split()
    n, k = int(n), int(k)
    thin = [[cell == "+" for cell in row] for row in ["*" * (n + 2)] + ["*" + row + "*" for row in rows] + ["*" * (n + 2)]]
    medium = shrink_floor(thin)
    wide = shrink_floor(medium)

    goal = (n - 2, n - 2)
    steps = {(3, 3): None}  # for each cell: the cell before it, the letter, and the time of leaving
    frontier, time = [(3, 3)], 0
    while goal not in steps:
        if time in (k, 2 * k):
            frontier = list(steps)
        if not frontier and time > 2 * k:
            print(-1)
            return
        fits = wide if time < k else medium if time < 2 * k else thin
        reached = []
        for row, col in frontier:
            for letter, r, c in ("U", row - 1, col), ("D", row + 1, col), ("L", row, col - 1), ("R", row, col + 1):
                if fits[r][c] and (r, c) not in steps:
                    steps[r, c] = (row, col), letter, time
                    reached.append((r, c))
        frontier, time = reached, time + 1

    print(time)
    if NEEDS_ROUTE:
        route, cell = ["W"] * time, goal
        while steps[cell]:
            cell, letter, leaves = steps[cell]
            route[leaves] = letter
        print("".join(route))


main()
