/*
 * "Spreading ink", a line at a time.
 *
 * On each line of the plane, a source blackens one span. With the sources in order of where their
 * spans begin, the spans can be counted from left to right.
 */
#include <stdio.h>
#include <stdlib.h>

enum { MAX_COUNT = 100 };

static const long lowest = -4040; /* @lowest */
static const long highest = 4040;

struct span {
    long first;
    long last;
};

static long read_number(void)
{
    char word[16] = "";
    return scanf("%15s", word) == 1 ? strtol(word, NULL, 10) : 0;
}

static int by_first(const void *a, const void *b)
{
    return (int)(((const struct span *)a)->first - ((const struct span *)b)->first);
}

int main(void)
{
    static long x[MAX_COUNT];
    static long y[MAX_COUNT];
    const long count = read_number();
    const long time = read_number();
    for (long i = 0; i < count; i++) {
        x[i] = read_number();
        y[i] = read_number();
    }

    const long ticks = time; /* @ticks */
    long cells = 0;
    for (long line = lowest; line <= highest; line++) {
        static struct span spans[MAX_COUNT];
        for (long i = 0; i < count; i++) {
            const long reach = ticks - labs(line - y[i]);
            spans[i].first = x[i] - reach;
            spans[i].last = x[i] + reach;
        }
        qsort(spans, (size_t)count, sizeof *spans, by_first);

        long uncounted = lowest;
        for (long i = 0; i < count; i++) {
            const long first = spans[i].first > uncounted ? spans[i].first : uncounted;
            if (first <= spans[i].last) {
                cells += spans[i].last - first + 1;
                uncounted = spans[i].last + 1;
            }
        }
    }
    printf("%ld\n", cells);
    return 0;
}
