"""Solutions of eight recipes, written as contestants write them.

Each takes a test and the name of a typical mistake to make, or None, and gives the output.
"""

from collections import deque

SOLUTIONS = {}
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def solves(recipe, *mistakes):
    def note(solution):
        SOLUTIONS[recipe] = (solution, mistakes)
        return solution

    return note


def cells_of(rows):
    return {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def marked(cells, symbol):
    return [cell for cell in cells if cells[cell] == symbol]


def around(cell):
    return [(cell[0] + down, cell[1] + across) for down, across in MOVES.values()]


def search(starts, following, key=lambda state: state, take=deque.popleft):
    """Yields the way to each state that is reached."""
    queue = deque([start] for start in starts)
    seen = set(map(key, starts))
    while queue:
        way = take(queue)
        yield way
        for state in following(way):
            if key(state) not in seen:
                seen.add(key(state))
                queue.append(way + [state])


def spread(cells, sources, wall="#"):
    ways = search(sources, lambda way: [cell for cell in around(way[-1]) if cells.get(cell, wall) != wall])
    return {way[-1]: len(way) - 1 for way in ways}


def escape(cells, start, is_safe, shortest=1, take=deque.popleft):
    def following(way):
        return [cell for cell in around(way[-1]) if cells.get(cell, "#") != "#" and is_safe(cell, len(way))]

    ways = search([start], following, take=take)
    return next((way for way in ways if len(way) >= shortest and not set(around(way[-1])) <= cells.keys()), None)


@solves("CSES 1194", "only the first monster", "never out at the start")
def monsters(text, mistake):
    cells = cells_of(text.split()[2:])
    danger = spread(cells, marked(cells, "M")[: 1 if mistake == "only the first monster" else None])

    def is_safe(cell, time):
        return time < danger.get(cell, time + 1)

    # A route that is not a shortest one is right too, so the first that is found will do.
    start, shortest = marked(cells, "A")[0], 2 if mistake == "never out at the start" else 1
    way = escape(cells, start, is_safe, shortest, deque.pop) or escape(cells, start, is_safe, shortest)
    letters = "".join("UDLR"[around(one).index(other)] for one, other in zip(way or [], (way or [])[1:]))
    return f"YES\n{len(letters)}\n{letters}" if way else "NO"


@solves("Baekjoon 4179", "arrives with the fire", "what never burns is not safe")
def fire(text, mistake):
    cells = cells_of(text.split()[2:])
    burns = spread(cells, marked(cells, "F"))
    never = -1 if mistake == "what never burns is not safe" else len(cells)
    slack = mistake == "arrives with the fire"
    way = escape(cells, marked(cells, "J")[0], lambda cell, time: time < burns.get(cell, never) + slack)
    return str(len(way)) if way else "IMPOSSIBLE"


@solves("POJ 3984", "depth first", "only down and right")
def five_by_five(text, mistake):
    numbers = text.split()
    cells = cells_of(numbers[5 * row : 5 * row + 5] for row in range(5))

    def following(way):
        nearby = around(way[-1])[1::2] if mistake == "only down and right" else around(way[-1])
        return [cell for cell in nearby if cells.get(cell) == "0"]

    ways = search([(0, 0)], following, take=deque.pop if mistake == "depth first" else deque.popleft)
    return "\n".join(map(str, next((way for way in ways if way[-1] == (4, 4)), [])))


@solves("Baekjoon 2206", "one visit for each cell", "the goal only after a step")
def one_break(text, mistake):
    cells = cells_of(text.split()[2:])

    def following(way):
        cell, broken = way[-1]
        steps = [(other, broken + int(cells[other])) for other in around(cell) if other in cells]
        return [step for step in steps if step[1] <= 1]

    ways = search([((0, 0), 0)], following, lambda state: state[0] if mistake == "one visit for each cell" else state)
    shortest = 2 if mistake == "the goal only after a step" else 1
    goal = max(cells)
    return str(next((len(way) for way in ways if way[-1][0] == goal and len(way) >= shortest), -1))


@solves("Baekjoon 1194", "one visit for each cell", "any key fits")
def keys(text, mistake):
    cells = cells_of(text.split()[2:])

    def following(way):
        cell, held = way[-1]
        for other in around(cell):
            symbol = cells.get(other, "#")
            opens = bool(held) if mistake == "any key fits" else symbol.lower() in held
            if symbol != "#" and (not symbol.isupper() or opens):
                yield other, held | {symbol} if symbol.islower() else held

    start = (marked(cells, "0")[0], frozenset())
    ways = search([start], following, lambda state: state[0] if mistake == "one visit for each cell" else state)
    return str(next((len(way) - 1 for way in ways if cells[way[-1][0]] == "1"), -1))


@solves("POJ 2251", "keeps the last case's cells", "never climbs back")
def dungeon(text, mistake):
    lines, answers, cells = iter(text.split("\n")), [], {}
    while (size := [int(number) for number in next(lines).split()])[0]:
        cells = {cell: "." if cells[cell] in "SE" else cells[cell] for cell in cells if mistake == "keeps the last case's cells"}
        for layer in range(size[0]):
            cells |= {(layer, *cell): symbol for cell, symbol in cells_of([next(lines) for _ in range(size[1])]).items()}
            assert next(lines) == ""

        def following(way):
            layer, *cell = way[-1]
            climbs = [1] if mistake == "never climbs back" else [1, -1]
            nearby = [(layer, *other) for other in around(cell)] + [(layer + climb, *cell) for climb in climbs]
            return [other for other in nearby if cells.get(other, "#") != "#"]

        time = next((len(way) - 1 for way in search(marked(cells, "S"), following) if cells[way[-1]] == "E"), None)
        answers.append(f"Escaped in {time} minute(s)." if time else "Trapped!")
    return "\n".join(answers)


@solves("Baekjoon 7576", "only the first source", "no day is no answer")
def tomatoes(text, mistake):
    cells = cells_of(line.split() for line in text.splitlines()[1:])
    days = spread(cells, marked(cells, "1")[: 1 if mistake == "only the first source" else None], wall="-1")
    last = max(days.values())
    is_short = any(cell not in days for cell in marked(cells, "0"))
    return str(-1 if is_short or (mistake == "no day is no answer" and not last) else last)


@solves("Baekjoon 1012", "keeps the last case's cells", "corners join")
def cabbages(text, mistake):
    numbers, answers, field = map(int, text.split()), [], set()
    for _ in range(next(numbers)):
        cols, rows, count = next(numbers), next(numbers), next(numbers)
        field = {(x, y) for x, y in field if x < cols and y < rows and mistake == "keeps the last case's cells"}
        field |= {(next(numbers), next(numbers)) for _ in range(count)}

        def following(way):
            x, y = way[-1]
            corners = [(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1) if mistake == "corners join"]
            return [cell for cell in around((x, y)) + corners if cell in field]

        left, regions = set(field), 0
        while left:
            left -= {way[-1] for way in search([min(left)], following)}
            regions += 1
        answers.append(str(regions))
    return "\n".join(answers)
