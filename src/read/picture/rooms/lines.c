/* Where a run of floor begins or ends, a line lies half a wall further on. These places are summed
 * over all rows, and their period is the pitch. Each line is then moved to where they are thickest,
 * since neither a lens nor a scaled drawing keeps the pitch exactly. */
#include "read/picture/rooms/lines.h"

#include "read/picture/widths.h"

/* In widths of a corridor: the period is measured on so long a stretch. */
enum { LONGEST_STRETCH = 128 };

enum { STEPS_A_CYCLE = 8 };

#define FULL_TURN 6.283185307179586

/* A multiple of the lines fits as well as they do, so the longest period that is this strong wins.
 */
#define NEARLY_AS_STRONG 0.9

/* The share of the faces that must lie on the lines. Zigzag walls have a period too, but no lines.
 */
#define LEAST_STRENGTH 0.55

/* Places count in half pixels. */
struct profile {
    struct context *context;
    int32_t size;
    int32_t *faces; /* how many speak for a line at each place */
    int32_t wall;   /* its width, in pixels */
};

/* Such as a crack, or the floor between two bumps on the ragged edge of a tilted wall. */
static bool is_sliver(const struct grid *walls, int32_t corridor, struct span run)
{
    const struct cell middle = {run.row, (run.first + run.end) / 2};
    return 4 * (run.end - run.first) < corridor ||
           (corridor > 4 && (mask_has(walls, cell_step(middle, UP, 1)) ||
                             mask_has(walls, cell_step(middle, DOWN, 1))));
}

static void count_faces(const struct grid *walls, int32_t corridor, struct profile *profile)
{
    for (int32_t row = 0; row < walls->rows; row++) {
        struct span rest = {row, 0, walls->cols};
        for (rest.first = mask_find(walls, rest, true); context_spend(profile->context, 20);) {
            const int32_t first = rest.first = mask_find(walls, rest, false);
            const int32_t end = rest.first = mask_find(walls, rest, true);
            if (end == rest.end)
                break;
            if (is_sliver(walls, corridor, (struct span){row, first, end}))
                continue;
            profile->faces[MAX(2 * first - profile->wall, 0)]++;
            profile->faces[MIN(2 * end + profile->wall, profile->size - 1)]++;
        }
    }
}

/* Its length is how well lines of that pitch fit, and its angle where they lie. */
static struct vector resonance(const struct profile *profile, int32_t stretch, double pitch)
{
    const struct vector turn = {sin(FULL_TURN / pitch), cos(FULL_TURN / pitch)};
    struct vector sum = {0, 0};
    for (int32_t at = stretch; at-- > 0;)
        sum = (struct vector){sum.col * turn.row + sum.row * turn.col,
                              sum.col * turn.col - sum.row * turn.row + profile->faces[at]};
    return sum;
}

/* 0 if there is none. */
static double find_pitch(const struct profile *profile, int32_t stretch, int32_t corridor)
{
    const double least = MAX(3.9, 2.0 * profile->wall + corridor / 2.0);
    const int32_t steps = (int32_t)(STEPS_A_CYCLE * stretch / least) + 2;
    double *const strengths =
        arena_take_zeroed(&profile->context->scratch, (size_t)steps + 1, sizeof *strengths);
    if (!strengths)
        return 0;
    double strongest = 0;
    for (int32_t step = STEPS_A_CYCLE;
         step < steps && context_spend(profile->context, 4 * (size_t)stretch); step++) {
        strengths[step] =
            vector_length(resonance(profile, stretch, (double)STEPS_A_CYCLE * stretch / step));
        strongest = MAX(strongest, strengths[step]);
    }
    if (strongest < LEAST_STRENGTH * resonance(profile, stretch, INFINITY).col)
        return 0;
    for (int32_t step = STEPS_A_CYCLE * 3 / 2; step < steps; step++)
        if (strengths[step] >= NEARLY_AS_STRONG * strongest &&
            strengths[step] > strengths[step - 1] && strengths[step] >= strengths[step + 1])
            return (double)STEPS_A_CYCLE * stretch / step;
    return 0;
}

/* Moves the line to the middle of the faces near it, and returns how many they are. */
static int64_t settle(const struct profile *profile, double pitch, double *line)
{
    int64_t count = 0;
    double pull = 0;
    for (int32_t at = (int32_t)MAX(ceil(*line - pitch / 4), 0);
         at <= *line + pitch / 4 && at < profile->size; at++) {
        count += profile->faces[at];
        pull += profile->faces[at] * (at - *line);
    }
    *line += pull / (double)(count + 1);
    return count;
}

bool lines_find(struct context *context, const struct grid *walls, int32_t corridor,
                struct room_spans *rooms)
{
    struct profile profile = {context, 2 * walls->cols + 1, NULL,
                              wall_width(context, walls, grid_box(walls))};
    profile.faces = arena_take_zeroed(&context->scratch, (size_t)profile.size, sizeof(int32_t));
    *rooms = (struct room_spans){0};
    if (!profile.faces)
        return false;
    count_faces(walls, corridor, &profile);
    const int32_t stretch = MIN(profile.size, 2 * LONGEST_STRETCH * corridor);
    const double pitch = find_pitch(&profile, stretch, corridor);
    if (pitch == 0)
        return !context->scratch.account->refusal;

    /* The rooms lie between the first and the last line that is strong enough for an outer wall. */
    size_t enclosed = 0;
    double before = -1;
    const struct vector phase = resonance(&profile, stretch, pitch);
    double line = atan2(phase.row, phase.col) / FULL_TURN * pitch;
    while (line < profile.size + pitch / 4 && context_spend(context, (size_t)pitch + 50)) {
        const bool is_strong = 6 * settle(&profile, pitch, &line) >= walls->rows;
        const struct room_span room = {(int32_t)lround((before + profile.wall) / 2),
                                       (int32_t)lround((line - profile.wall) / 2)};
        if (before >= 0 && !VEC_PUSH(&context->arena, rooms, room))
            return false;
        enclosed = is_strong ? rooms->count : enclosed;
        before = is_strong || before >= 0 ? line : before;
        line += pitch;
    }
    rooms->count = enclosed;
    return !context->is_late;
}
