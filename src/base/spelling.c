#include "base/spelling.h"

#include "base/number.h"

enum { MAX_NAME_LENGTH = 24 };

/* The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(struct slice a, struct slice b)
{
    size_t cost[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1];
    for (size_t i = 0; i <= a.size; i++) {
        for (size_t j = 0; j <= b.size; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const char x = to_lower(a.data[i - 1]);
            const char y = b.data[j - 1];
            size_t best = cost[i - 1][j - 1] + (x != y);
            best = MIN(best, cost[i - 1][j] + 1);
            best = MIN(best, cost[i][j - 1] + 1);
            if (i > 1 && j > 1 && x == b.data[j - 2] && to_lower(a.data[i - 2]) == y)
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a.size][b.size];
}

void nearest_name_offer(struct nearest_name *nearest, const char *name)
{
    const size_t distance = edit_distance(slice_head(nearest->typed, MAX_NAME_LENGTH),
                                          slice_head(slice_of(name), MAX_NAME_LENGTH));
    if (!nearest->name || distance < nearest->distance) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
