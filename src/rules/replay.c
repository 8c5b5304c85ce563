#include "rules/replay.h"

#include "maze/leg_writer.h"
#include "rules/step.h"

/* A fastest route visits no cell twice with one load. Beyond that, this many steps are checked. */
enum { SPARE_STEPS = 1 << 22, STEP_EFFORT = 20 /* nanoseconds */ };

struct player {
    const struct board *board;
    bool are_positions;
    struct position at;
    struct cell
        landing; /* of the last step. If the walker is elsewhere, positions must say so next */
    struct leg_writer writer;
    struct replay *replay;
};

/* Saturates, so that no sum of waits overflows. */
static void play_wait(struct player *player, int64_t ticks)
{
    const int64_t room = MAX_LEG_COUNT - player->at.time;
    ticks = MIN(ticks, room);
    if (ticks > 0) {
        player->at.time += ticks;
        leg_writer_add(&player->writer, leg_of_wait(ticks));
    }
}

/* Takes the step at the first time at which it is legal, and returns that, or NEVER. */
static int64_t take_when_open(const struct player *player, struct cell offset, struct step *step)
{
    const struct board *board = player->board;
    step->from = player->at;
    while (!step_take_offset(board, offset, step)) {
        const struct board_phase *next = board_phase_at(board, step->from.time) + 1;
        if (next == board->phases + board->phase_count)
            return NEVER;
        step->from.time = next->since;
    }
    return step->from.time;
}

static void note_fault(const struct player *player, struct cell cell, int64_t opens_at,
                       const struct rule *refused_by)
{
    const struct illegal_move fault = {
        player->at.time, cell, board_phase_at(player->board, player->at.time)->size, opens_at};
    player->replay->end = REPLAY_FAULT;
    player->replay->fault = fault;
    player->replay->refused_by = refused_by;
}

static bool owes_position(const struct player *player)
{
    return player->are_positions && !cell_equal(player->landing, player->at.cell);
}

/* The position that is listed after the landing of a transport. */
static void play_arrival(struct player *player, struct cell cell)
{
    const struct board *board = player->board;
    if (!cell_equal(cell, player->at.cell))
        note_fault(player, cell, NEVER, rule_set_find(&board->rules, RULE_TRANSPORTS)->rule);
    player->landing = player->at.cell;
}

static bool is_endless(const struct player *player)
{
    const struct board *board = player->board;
    return player->replay->route.steps >=
           grid_area(&board->floor) * (1 + board->carried_bits) + SPARE_STEPS;
}

/* One step of a leg. */
static void play_step(struct player *player, struct leg leg)
{
    struct route *route = &player->replay->route;
    struct step step;
    const int64_t opens_at = take_when_open(player, leg_offset(leg), &step);
    if (player->are_positions && opens_at != NEVER)
        play_wait(player, opens_at - player->at.time);
    if (opens_at > player->at.time) {
        note_fault(player, step.landing, opens_at, step.refused_by);
        if (leg.kind == LEG_JUMPS && !step.refused_by && !player->board->moves_rule)
            player->replay->end = REPLAY_NOT_NEIGHBOURS;
        return;
    }
    if (is_endless(player)) {
        player->replay->end = REPLAY_ENDLESS;
        return;
    }
    leg.count = 1;
    leg_writer_add(&player->writer, leg);
    route->steps++;
    route->diagonal_ticks += is_diagonal(leg.direction) ? step.to.time - step.from.time : 0;
    if (!cell_equal(step.landing, step.to.cell)) {
        leg_writer_add(&player->writer, leg_of_transport(cell_minus(step.to.cell, step.landing)));
        route->steps++;
    }
    player->at = step.to;
    player->landing = step.landing;
}

bool replay_route(struct context *context, const struct board *board, struct cell start,
                  struct slice legs, bool are_positions, struct replay *replay)
{
    struct player player = {
        board, are_positions, {start, 0, {0, 0}}, start, leg_writer_begin(context, false), replay};
    memset(replay, 0, sizeof *replay);
    for (struct leg leg; replay->end == REPLAY_LEGAL && context_spend(context, STEP_EFFORT) &&
                         leg_take(&legs, &leg);) {
        if (leg.kind == LEG_WAIT) {
            play_wait(&player, leg.count);
            continue;
        }
        for (; leg.count && replay->end == REPLAY_LEGAL && context_spend(context, STEP_EFFORT);
             leg.count--) {
            if (owes_position(&player))
                play_arrival(&player, cell_plus(player.landing, leg_offset(leg)));
            else
                play_step(&player, leg);
        }
    }
    if (replay->end == REPLAY_LEGAL && owes_position(&player))
        play_arrival(&player, player.landing);
    replay->cell = player.at.cell;
    replay->route.start = start;
    replay->route.ticks = player.at.time;
    return leg_writer_finish(&player.writer, &replay->route.legs);
}
