/* One memory budget for the process, handed out in blocks.
 *
 * Each request has an account, and every block it holds is charged to both. A block that is given
 * back is kept for reuse, since touching fresh pages costs more than solving an easy maze. Kept
 * blocks count against the limit too, and are freed as soon as the room is needed.
 *
 * Requests do not know beforehand all that they will need. If each took what it could, they would
 * end up holding a part each, and waiting for one another. So only one at a time, the leader, may
 * use the whole budget. The others leave room for it to grow to half, and for smaller requests.
 *
 * A budget may be used from any thread, an account from one at a time.
 */
#ifndef MAZED_BASE_BUDGET_H
#define MAZED_BASE_BUDGET_H

#include <pthread.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>

/* Four block sizes to each doubling, from 4 KiB to 64 MiB. Larger blocks are not kept. */
enum { BUDGET_SIZE_CLASSES = 57 };

struct block {
    struct block *next;
    size_t capacity; /* bytes in data */
    alignas(max_align_t) char data[];
};

struct budget {
    pthread_mutex_t lock;
    size_t limit;
    size_t held;                  /* by requests */
    size_t at_work;               /* the part of that whose accounts are at work */
    size_t kept;                  /* for reuse */
    size_t withheld;              /* for memory that is not handed out in blocks */
    size_t untrimmed;             /* freed, but perhaps not yet given back to the system */
    const struct account *leader; /* or NULL */
    struct block *spare[BUDGET_SIZE_CLASSES];
};

enum alloc_status {
    ALLOC_OK,
    ALLOC_IN_USE,    /* requests at work hold the memory, so it will come back */
    ALLOC_BUSY,      /* other requests hold it, and may go on doing so */
    ALLOC_LATE,      /* the deadline has passed in the wait for it */
    ALLOC_TOO_LARGE, /* this request alone is past the limit */
};

struct account {
    struct budget *budget;
    size_t held;
    enum alloc_status refusal; /* remembered, so that callers only pass "failed" upwards */

    /* Set during an unfinished upload, which then leaves room for requests that can finish. */
    bool is_partial_upload;
    bool is_at_work;   /* the pool has its request, which so ends by its deadline */
    struct turn *turn; /* through which it waits for memory; NULL if it cannot */
};

void budget_init(struct budget *budget, size_t limit);
void budget_destroy(struct budget *budget);
size_t budget_held(struct budget *budget);

/* The most that requests at work could hold together. */
struct room_for_work {
    size_t beside_clients; /* with the uploads and replies that there are now */
    size_t without_clients;
};

struct room_for_work budget_room_for_work(struct budget *budget);

/* From now on this much of the limit is not handed out. */
void budget_withhold(struct budget *budget, size_t size);

void account_set_at_work(struct account *account, bool is_at_work);

/* Lets another request lead, if this one does. So does the end of its work. */
void account_give_up_lead(struct account *account);

/* Charges `size` bytes if that is possible now, and else tells why not. */
enum alloc_status account_try_charge(struct account *account, size_t size);

/* For memory that a library takes for itself. Like the functions for blocks, it waits for the
 * memory if the account has a turn. False, with a refusal, if it does not get it. */
bool account_charge(struct account *account, size_t size);
void account_refund(struct account *account, size_t size);

/* A block of at least `capacity` bytes with any content, or NULL and a refusal on the account. */
struct block *block_acquire(struct account *account, size_t capacity);

/* Exchanges `block`, which may be NULL, for a larger one that starts with the same `used` bytes.
 * A spare block of up to `max_spare_size` bytes is preferred. On refusal the old block stays valid.
 */
struct block *block_enlarge(struct account *account, struct block *block, size_t used,
                            size_t capacity, size_t max_spare_size);

void block_release(struct account *account, struct block *block);

#endif
