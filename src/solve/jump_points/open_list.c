#include "solve/jump_points/open_list.h"

enum { FIRST_SLOT_BITS = 9 };

/* The slot of that cell, or the empty one where it belongs. */
static uint32_t *slot_of(const struct open_list *list, struct cell cell)
{
    const uint64_t key = (uint64_t)cell.row << 32 | (uint32_t)cell.col;
    const size_t mask = ((size_t)1 << list->slot_bits) - 1;
    size_t at = key * 0x9e3779b97f4a7c15 >> (64 - list->slot_bits);
    while (list->slots[at] && !cell_equal(list->points.items[list->slots[at] - 1].cell, cell))
        at = (at + 1) & mask;
    return &list->slots[at];
}

static bool make_room(struct open_list *list)
{
    if (!VEC_RESERVE(list->arena, &list->points, 1) || !VEC_RESERVE(list->arena, &list->heap, 1))
        return false;
    if (list->slots && 3 * list->points.count < (size_t)1 << list->slot_bits)
        return true;

    const int bits = list->slots ? list->slot_bits + 2 : FIRST_SLOT_BITS;
    uint32_t *slots = arena_take_zeroed(list->arena, (size_t)1 << bits, sizeof *slots);
    if (!slots)
        return false;
    list->slots = slots;
    list->slot_bits = bits;
    for (uint32_t i = 0; i < list->points.count; i++)
        *slot_of(list, list->points.items[i].cell) = i + 1;
    return true;
}

/* Puts a candidate in the hole at `at`, or above it. */
static void sift_up(struct candidate *heap, size_t at, struct candidate candidate)
{
    for (; at && candidate.estimate <= heap[(at - 1) / 2].estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

void open_list_offer(struct open_list *list, struct jump_point point, int64_t estimate)
{
    list->refused = list->refused || !make_room(list);
    if (list->refused)
        return;
    uint32_t *slot = slot_of(list, point.cell);
    if (!*slot)
        *slot = (uint32_t)++list->points.count;
    else if (list->points.items[*slot - 1].cost <= point.cost)
        return;
    list->points.items[*slot - 1] = point;
    sift_up(list->heap.items, list->heap.count++,
            (struct candidate){estimate, point.cost, *slot - 1});
}

bool open_list_take(struct open_list *list, struct candidate *best)
{
    struct candidate *heap = list->heap.items;
    while (list->heap.count && !list->refused) {
        *best = heap[0];
        const size_t count = --list->heap.count;

        /* The hole sinks to a leaf without a branch to mispredict, and the last item rises from
         * there. */
        size_t at = 0;
        for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
            child += heap[child + 1].estimate < heap[child].estimate;
            heap[at] = heap[child];
        }
        if (at < count)
            sift_up(heap, at, heap[count]);
        if (best->cost == list->points.items[best->point].cost)
            return true;
    }
    return false;
}
