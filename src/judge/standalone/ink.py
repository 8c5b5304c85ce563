"""A right solution of "Spreading ink".

On each line of the plane, a source blackens one span. With the spans in order of where they begin,
they can be counted from left to right.
"""
import sys

LOWEST, HIGHEST = -4040, 4040


def main():
    count, time, *numbers = map(int, sys.stdin.read().split())
    sources = list(zip(numbers[::2], numbers[1::2]))[:count]
    cells = 0
    for line in range(LOWEST, HIGHEST + 1):
        reaches = [(x, time - abs(line - y)) for x, y in sources]
        uncounted = LOWEST
        for first, last in sorted((x - reach, x + reach) for x, reach in reaches if reach >= 0):
            if last >= uncounted:
                cells += last - max(first, uncounted) + 1
                uncounted = last + 1
    print(cells)


main()
