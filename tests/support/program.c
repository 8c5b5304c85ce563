#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/number.h"
#include "support/expect.h"

static int file_of(struct slice bytes)
{
    const int file = memfd_create("standalone", 0);
    MUST(file >= 0 && pwrite(file, bytes.data, bytes.size, 0) == (ssize_t)bytes.size);
    return file;
}

static int run(char *const *arguments, int input, bool is_quiet)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (is_quiet) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    }
    pid_t child = 0;
    int status = 0;
    MUST(posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) == 0);
    MUST(waitpid(child, &status, 0) == child && WIFEXITED(status));
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    return WEXITSTATUS(status);
}

void compile(struct slice source, const char *program)
{
    MUST(run((char *[]){"cc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-x", "c", "-", "-o",
                        (char *)program, NULL},
             file_of(source), false) == 0);
}

int status_of(const char *program, struct slice input, struct slice output)
{
    const int files[] = {file_of(input), file_of(output)};
    char paths[2][32];
    for (int i = 0; i < 2; i++)
        snprintf(paths[i], sizeof paths[0], "/dev/fd/%d", files[i]);
    const int status = run((char *[]){(char *)program, paths[0], paths[1], NULL}, files[0], true);
    close(files[1]);
    return status;
}

struct slice damage(struct context *context, struct random *random, struct slice text)
{
    static const char *const insertions[] = {
        "",  "",  "0", "1", "9",  "-", " ", "\n", "\r",           "W",
        "U", "D", "L", "R", "RL", "*", "+", "x",  "\xef\xbb\xbf", "99999999999999999999"};
    for (int32_t rounds = random_between(random, 0, 2); rounds > 0; rounds--) {
        const size_t last = random_chance(random, 30) ? MIN(text.size, 6) : text.size;
        const size_t at = (size_t)random_between(random, 0, (int32_t)last);
        const struct slice inserted =
            slice_of(insertions[random_between(random, 0, COUNT_OF(insertions) - 1)]);
        const struct slice tail = slice_skip(text, at + random_chance(random, 50));
        char *const copy = arena_take(&context->arena, text.size + inserted.size, 1);
        MUST(copy);
        const char *end =
            mempcpy(mempcpy(mempcpy(copy, text.data, at), inserted.data, inserted.size), tail.data,
                    tail.size);
        text = (struct slice){copy, (size_t)(end - copy)};
    }
    return text;
}
