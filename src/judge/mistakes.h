/* Known wrong solutions, and what each of them prints. */
#ifndef MAZED_JUDGE_MISTAKES_H
#define MAZED_JUDGE_MISTAKES_H

#include "judge/sentences.h"
#include "maze/point.h"
#include "solve/walk.h"

enum mistake {
    MISTAKE_SIZE_ON_ARRIVAL,
    MISTAKE_LATE_SHRINK,
    MISTAKE_NEVER_WAITS,
    MISTAKE_WAITS_ONLY_TO_SHRINK,
    MISTAKE_IGNORES_SIZE,
    MISTAKE_NEVER_SHRINKS,
    MISTAKE_IGNORES_CORNERS,
    MISTAKE_IGNORES_BORDER,
    MISTAKE_GOAL_WHEN_COVERED,
    MISTAKE_THIN_AT_GOAL,
    MISTAKE_WAITS_ONLY_WHEN_STUCK,
    MISTAKE_TESTS_CELL_LEFT,
    MISTAKE_FIRST_SHRINK_EARLY,
    MISTAKE_FIRST_SHRINK_LATE,
    MISTAKE_SECOND_SHRINK_EARLY,
    MISTAKE_SECOND_SHRINK_LATE,
    MISTAKE_CLIPS_NEGATIVE,
    MISTAKE_COUNTS_OVERLAP,
    MISTAKE_ONE_TICK_SHORT,
    MISTAKE_ONE_TICK_LONG,
    MISTAKE_COUNT,
    WALK_MISTAKE_COUNT = MISTAKE_CLIPS_NEGATIVE, /* the rest are made on the plane */
};

extern const struct mistake_text {
    const char *code;
    enum sentence detail;
} mistake_table[MISTAKE_COUNT];

/* Larger problems are not tried. */
enum { MISTAKES_MAX_CELLS = 1 << 20, MISTAKES_MAX_SOURCES = 100, MISTAKES_MAX_TIME = 100000 };

struct mistake_answers {
    unsigned tried; /* a bit for each mistake */
    int64_t answers[MISTAKE_COUNT];
};

/* A bit for each that was tried, and gives another answer. */
unsigned mistakes_defeated(const struct mistake_answers *wrong, int64_t answer);

bool mistakes_of_walk(struct context *context, const struct walk_query *walk,
                      struct mistake_answers *wrong);
bool mistakes_on_plane(struct context *context, const struct points *sources, int64_t time,
                       struct mistake_answers *wrong);

#endif
