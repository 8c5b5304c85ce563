/* A reading is a set of options for a file. A guess only notes the other readings that there may
 * be, and api/trials.h tries them. Those that work become the reply's choices. */
#ifndef MAZED_BASE_READING_H
#define MAZED_BASE_READING_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_READINGS = 10, MAX_CHOICES = 4, READING_SIZE = 320, CHOICE_ANSWER_SIZE = 128 };

/* What may become of a reading that works. Each allows more than the one before. */
enum standing {
    STANDING_UNSAFE,     /* it is listed, but never suggested */
    STANDING_OFFER,      /* it is listed, and may be suggested */
    STANDING_FALLBACK,   /* it is taken, if it has a route and the request's own reading has none */
    STANDING_CHALLENGER, /* it is a rival, if it has a route */
    STANDING_RIVAL,      /* it is as likely as the request's own, so the two must agree */
};

/* What speaks for a reading. Two whose sums lie within EVIDENCE_TOSS_UP are as likely. */
enum {
    EVIDENCE_ODD_ENDS = -12, /* that nothing marks, and that are neither corners nor the two gaps */
    EVIDENCE_HABIT = 1, /* for a symbol in the role that it more often has, as 1 for the wall */
    EVIDENCE_TOSS_UP = 4,
    EVIDENCE_MARKER = 5, /* for a usual one, as its usual end */
    EVIDENCE_CUSTOM = 6, /* for one that hardly ever has the other role, as # */
    EVIDENCE_TYPO = 6,   /* all is as usual, but for one cell */
    EVIDENCE_BOTH_ENDS = 8,
    EVIDENCE_OUTER_WALL = 10,
    EVIDENCE_ROUTE = 12,
    EVIDENCE_COSTS = 15, /* numbers of many sizes */
};

struct guess {
    enum standing standing;
    int evidence;
    const char *meaning; /* a clause that says what is so, if the reading may be taken */
};

struct reading {
    struct guess guess;
    char options[READING_SIZE]; /* cures, one after the other */
};

struct doubts {
    size_t count;
    struct reading readings[MAX_READINGS];
};

struct choice {
    struct reading reading;
    bool has_answer; /* not if it is hidden, or too long */
    char answer[CHOICE_ANSWER_SIZE];
};

struct choices {
    size_t count;
    bool first_is_suggested;
    struct choice items[MAX_CHOICES];
};

#endif
