/* A doubly linked ring, whose links lie inside its items. */
#ifndef MAZED_BASE_LIST_H
#define MAZED_BASE_LIST_H

#include <stddef.h>

struct link {
    struct link *previous;
    struct link *next;
};

/* It must not move once it is set up. */
struct list {
    struct link head; /* of no item; it stands before the first and after the last */
    size_t count;
};

/* The item whose member `link` is at `at`. */
#define LIST_ITEM(type, at) ((type *)(void *)((char *)(at)-offsetof(type, link)))

/* A loop over the links, which must stay in the list while it goes on. */
#define LIST_EACH(at, list)                                                                        \
    /* NOLINTNEXTLINE(bugprone-macro-parentheses): `at` is a name being declared */                \
    for (struct link *at = (list)->head.next; at != &(list)->head; at = at->next)

static inline void list_init(struct list *list)
{
    *list = (struct list){.head = {&list->head, &list->head}};
}

static inline void list_insert_after(struct list *list, struct link *previous, struct link *link)
{
    *link = (struct link){previous, previous->next};
    link->previous->next = link->next->previous = link;
    list->count++;
}

static inline void list_append(struct list *list, struct link *link)
{
    list_insert_after(list, list->head.previous, link);
}

static inline void list_remove(struct list *list, const struct link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
    list->count--;
}

#endif
