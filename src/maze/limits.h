/* How large a problem may be. */
#ifndef MAZED_MAZE_LIMITS_H
#define MAZED_MAZE_LIMITS_H

enum {
    MAX_CELLS = 1 << 27,
    MAX_DETAILED_CELLS = 1 << 20, /* for a reply that spells out each one */
    MAX_PICTURE_SIDE = 65535,
    MAX_SIZES = 16,
    MAX_SIZE = 1000,
    MAX_JUMP = 1000, /* in rows, and in columns */
    MAX_TICKS = 1000000000,
    MAX_WEIGHT = 1000000,
    MAX_SOURCES = 1000000,
    MAX_COORDINATE = 1000000000,
};

/* The bounds of the contest's tests. */
enum { CONTEST_MIN_N = 5, CONTEST_MAX_N = 300, CONTEST_MIN_K = 1, CONTEST_MAX_K = 1000 };

enum { CONTEST_MAX_SOURCES = 100, CONTEST_MAX_TIME = 2020, CONTEST_MAX_COORDINATE = 2020 };

#endif
