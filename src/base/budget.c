#include "base/budget.h"

#include <assert.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/number.h"
#include "base/poison.h"
#include "base/turn.h"

enum { MIN_POWER = 12, CLASSES_PER_POWER = 4 };

/* A request leaves this many times its own memory to others, up to a share of the budget. So small
 * requests still get theirs when large ones have to wait. */
enum { HEADROOM = 8 };

/* From this size on the C library maps each block apart, so that freeing it frees the pages. */
#define MAPPED_FROM (256 * KIB)
#define HUGE_PAGES_FROM (4 * MIB)
#define MAX_KEPT (256 * MIB)
#define TRIM_EVERY (4 * MIB)

/* A new block of this size takes the place of spare ones, so that they do not raise the peak. */
#define DISPLACES_FROM (8 * MIB)

static size_t class_capacity(int size_class)
{
    const size_t quarters = CLASSES_PER_POWER + (size_t)size_class % CLASSES_PER_POWER;
    return quarters << (MIN_POWER - 2 + size_class / CLASSES_PER_POWER);
}

/* The smallest class that holds `capacity`, or BUDGET_SIZE_CLASSES if none does. */
static int class_for(size_t capacity)
{
    if (capacity <= class_capacity(0))
        return 0;
    const int power = highest_bit(capacity - 1);
    const int quarter = (int)((capacity - 1) >> (power - 2)) - CLASSES_PER_POWER;
    return MIN((power - MIN_POWER) * CLASSES_PER_POWER + quarter + 1, BUDGET_SIZE_CLASSES);
}

void budget_init(struct budget *budget, size_t limit)
{
    *budget = (struct budget){.limit = limit};
    pthread_mutex_init(&budget->lock, NULL);
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, MAPPED_FROM);
#endif
}

static struct block *take_spare(struct budget *budget, int size_class)
{
    struct block *block = budget->spare[size_class];
    if (block) {
        budget->spare[size_class] = block->next;
        budget->kept -= block->capacity;
    }
    return block;
}

/* Frees spare blocks, the largest first, until at most `room` bytes are kept. */
static void shed_spares(struct budget *budget, size_t room)
{
    for (int size_class = BUDGET_SIZE_CLASSES - 1; budget->kept > room;) {
        struct block *block = take_spare(budget, size_class);
        if (block && block->capacity < MAPPED_FROM)
            budget->untrimmed += block->capacity;
        size_class -= !block;
        free(block);
    }
#ifdef M_TRIM_THRESHOLD
    /* By itself the C library gives back only the top of its heap. */
    if (budget->untrimmed >= TRIM_EVERY) {
        malloc_trim(0);
        budget->untrimmed = 0;
    }
#endif
}

void budget_destroy(struct budget *budget)
{
    assert(budget->held == 0);
    shed_spares(budget, 0);
    pthread_mutex_destroy(&budget->lock);
}

size_t budget_held(struct budget *budget)
{
    pthread_mutex_lock(&budget->lock);
    const size_t held = budget->held;
    pthread_mutex_unlock(&budget->lock);
    return held;
}

static size_t unused(const struct budget *budget)
{
    return budget->limit - MIN(budget->held + budget->withheld, budget->limit);
}

struct room_for_work budget_room_for_work(struct budget *budget)
{
    pthread_mutex_lock(&budget->lock);
    const struct room_for_work room = {unused(budget) + budget->at_work,
                                       budget->limit - MIN(budget->withheld, budget->limit)};
    pthread_mutex_unlock(&budget->lock);
    return room;
}

void budget_withhold(struct budget *budget, size_t size)
{
    pthread_mutex_lock(&budget->lock);
    budget->withheld = size;
    shed_spares(budget, unused(budget));
    pthread_mutex_unlock(&budget->lock);
}

void account_set_at_work(struct account *account, bool is_at_work)
{
    struct budget *budget = account->budget;
    pthread_mutex_lock(&budget->lock);
    budget->at_work -= account->is_at_work ? account->held : 0;
    budget->at_work += is_at_work ? account->held : 0;
    account->is_at_work = is_at_work;
    if (!is_at_work && budget->leader == account)
        budget->leader = NULL;
    pthread_mutex_unlock(&budget->lock);
}

void account_give_up_lead(struct account *account)
{
    struct budget *budget = account->budget;
    pthread_mutex_lock(&budget->lock);
    if (budget->leader == account)
        budget->leader = NULL;
    pthread_mutex_unlock(&budget->lock);
}

/* What an unfinished upload must leave unused, if the requests at work hold `at_work` bytes. */
static size_t reserve_beside_upload(const struct account *account, size_t size, size_t at_work)
{
    const struct budget *budget = account->budget;
    const size_t for_clients = budget->held - budget->at_work - account->held;
    const size_t reserve = for_clients + MIN(at_work, HEADROOM * (account->held + size));
    return account->is_partial_upload ? MIN(reserve, budget->limit / 4) : 0;
}

/* Whether a request that can wait may have `size` of the unused bytes. It may become the leader. */
static bool may_grow(const struct account *account, size_t size)
{
    struct budget *budget = account->budget;
    const size_t after = account->held + size;
    const size_t leading = budget->leader ? budget->leader->held : 0;
    const size_t left = unused(budget) - size + MIN(leading, budget->limit / 4);
    if (budget->leader == account || left >= MIN(HEADROOM * after, budget->limit / 2))
        return true;

    /* Only a much larger request takes the lead over, so former leaders hold little together. */
    if (after <= 2 * leading)
        return false;
    budget->leader = account;
    return true;
}

/* Puts `size` on the books, if the account may have it now. Call with the lock held. */
static bool grant(struct account *account, size_t size)
{
    struct budget *budget = account->budget;
    if (size > unused(budget) ||
        (account->turn
             ? !may_grow(account, size)
             : reserve_beside_upload(account, size, budget->at_work) > unused(budget) - size))
        return false;
    budget->held += size;
    budget->at_work += account->is_at_work ? size : 0;
    account->held += size;
    return true;
}

static enum alloc_status reason_to_refuse(const struct account *account, size_t size)
{
    const struct budget *budget = account->budget;
    if (size > budget->limit - account->held)
        return ALLOC_TOO_LARGE;
    const size_t needed = size + reserve_beside_upload(account, size, 0);
    return needed <= unused(budget) + budget->at_work ? ALLOC_IN_USE : ALLOC_BUSY;
}

static struct block *reuse_spare(struct account *account, size_t least, size_t most)
{
    struct budget *budget = account->budget;
    struct block *block = NULL;
    pthread_mutex_lock(&budget->lock);
    const int lowest = class_for(least);
    for (int c = MIN(class_for(most), BUDGET_SIZE_CLASSES - 1); c >= lowest && !block; c--)
        if (budget->spare[c] && grant(account, class_capacity(c)))
            block = take_spare(budget, c);
    pthread_mutex_unlock(&budget->lock);
    return block;
}

enum alloc_status account_try_charge(struct account *account, size_t size)
{
    struct budget *budget = account->budget;
    pthread_mutex_lock(&budget->lock);
    const enum alloc_status status =
        grant(account, size) ? ALLOC_OK : reason_to_refuse(account, size);
    if (status == ALLOC_OK) {
        const size_t displaced = size >= DISPLACES_FROM ? MIN(size, budget->kept) : 0;
        shed_spares(budget, MIN(unused(budget), budget->kept - displaced));
    }
    pthread_mutex_unlock(&budget->lock);
    return status;
}

bool account_charge(struct account *account, size_t size)
{
    enum alloc_status status = account_try_charge(account, size);
    if (status != ALLOC_OK && status != ALLOC_TOO_LARGE && account->turn)
        status = account->turn->await_memory(account->turn, size);
    if (status != ALLOC_OK)
        account->refusal = status;
    return status == ALLOC_OK;
}

/* Takes `size` off the books, and keeps `block` if it is given and worth keeping. */
static bool refund(struct account *account, size_t size, struct block *block)
{
    struct budget *budget = account->budget;
    const int size_class = class_for(size);
    const bool keep = block && size_class < BUDGET_SIZE_CLASSES;
    pthread_mutex_lock(&budget->lock);
    budget->held -= size;
    budget->at_work -= account->is_at_work ? size : 0;
    account->held -= size;
    if (keep) {
        shed_spares(budget, MAX_KEPT - size);
        block->next = budget->spare[size_class];
        budget->spare[size_class] = block;
        budget->kept += size;
    }
    pthread_mutex_unlock(&budget->lock);
    return keep;
}

void account_refund(struct account *account, size_t size)
{
    refund(account, size, NULL);
}

/* Huge pages make the first touch of a large block several times cheaper. */
static void prefer_huge_pages(struct block *block)
{
    const size_t offset = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    if (block->capacity >= HUGE_PAGES_FROM)
        madvise((char *)block - offset, offset + sizeof *block + block->capacity, MADV_HUGEPAGE);
}

static struct block *reallocate(struct account *account, struct block *block, size_t capacity)
{
    const int size_class = class_for(capacity);
    if (size_class < BUDGET_SIZE_CLASSES)
        capacity = class_capacity(size_class);
    const size_t growth = capacity - (block ? block->capacity : 0);
    if (!account_charge(account, growth))
        return NULL;
    struct block *larger = realloc(block, sizeof *block + capacity);
    if (!larger) {
        refund(account, growth, NULL);
        account->refusal = ALLOC_BUSY;
        return NULL;
    }
    larger->capacity = capacity;
    prefer_huge_pages(larger);
    return larger;
}

struct block *block_acquire(struct account *account, size_t capacity)
{
    return block_enlarge(account, NULL, 0, capacity, capacity);
}

struct block *block_enlarge(struct account *account, struct block *block, size_t used,
                            size_t capacity, size_t max_spare_size)
{
    struct block *larger = reuse_spare(account, capacity, MAX(capacity, max_spare_size));
    if (!larger) {
        larger = reallocate(account, block, capacity);
    } else if (block) {
        UNPOISON(larger->data, used);
        memcpy(larger->data, block->data, used);
        block_release(account, block);
    }
    if (larger)
        POISON(larger->data + used, larger->capacity - used);
    return larger;
}

void block_release(struct account *account, struct block *block)
{
    POISON(block->data, block->capacity);
    if (!refund(account, block->capacity, block))
        free(block);
}
