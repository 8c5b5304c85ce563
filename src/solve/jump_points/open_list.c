#include "solve/jump_points/open_list.h"

#include "base/heap.h"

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
    if (!VEC_RESERVE(list->arena, &list->points, 1))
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
    const struct candidate candidate = {estimate, point.cost, *slot - 1};
    list->refused = !HEAP_PUSH(list->arena, &list->heap, &candidate);
}

bool open_list_take(struct open_list *list, struct candidate *best)
{
    while (list->heap.count && !list->refused) {
        HEAP_POP(&list->heap, best);
        if (best->cost == list->points.items[best->point].cost)
            return true;
    }
    return false;
}
