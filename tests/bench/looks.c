/* looks [FIRST [LAST]]: the longest time without a look at the deadline, for each of the straining
 * requests at the size of the limits. It fails if that is ever 100 ms.
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/strain.h"

#define PROMISED (100 * MILLISECOND)
#define DEADLINE (5 * SECOND)

struct stopwatch {
    struct turn turn; /* has always ended, so that each look gives way */
    int64_t last_look;
    int64_t longest;
};

static void note_look(struct turn *turn)
{
    struct stopwatch *stopwatch = (struct stopwatch *)turn;
    const int64_t now = clock_now();
    stopwatch->longest = MAX(stopwatch->longest, now - stopwatch->last_look);
    stopwatch->last_look = now;
}

static int64_t longest_gap(const struct question *question)
{
    struct budget budget;
    struct request request;
    struct stopwatch stopwatch = {.turn.give_way = note_look};
    budget_init(&budget, 2 * GIB);
    prepare_question(&request, &budget, question);
    request.context.turn = &stopwatch.turn;
    stopwatch.last_look = clock_now();
    deadline_init(&request.context.deadline, stopwatch.last_look + DEADLINE, NULL);
    request_begin(&request, question->operation, stopwatch.last_look);
    request_run(&request);
    note_look(&stopwatch.turn);
    request_release(&request);
    budget_destroy(&budget);
    return stopwatch.longest;
}

int main(int count, char **words)
{
    const size_t first = count > 1 ? strtoul(words[1], NULL, 10) : 0;
    const size_t last = count > 1 ? strtoul(words[count - 1], NULL, 10) : SIZE_MAX;
    int64_t worst = 0;
    struct strain strain;
    for (size_t index = first; index <= last && strain_make(index, MAX_CELLS, &strain); index++) {
        const int64_t gap = longest_gap(&strain.question);
        printf("%3zu %5lld ms  %s\n", index, (long long)(gap / MILLISECOND), strain.name);
        fflush(stdout);
        worst = MAX(worst, gap);
        buffer_release(&strain.body);
    }
    printf("The longest time without a look was %lld ms.\n", (long long)(worst / MILLISECOND));
    return worst < PROMISED ? EXIT_SUCCESS : EXIT_FAILURE;
}
