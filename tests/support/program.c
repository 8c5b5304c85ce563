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
    MUST(file >= 0 &&
         (!bytes.size || pwrite(file, bytes.data, bytes.size, 0) == (ssize_t)bytes.size));
    return file;
}

static int run(char *const *arguments, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    if (output >= 0) {
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
    pid_t child = 0;
    int status = 0;
    MUST(posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ) == 0);
    MUST(waitpid(child, &status, 0) == child && WIFEXITED(status));
    posix_spawn_file_actions_destroy(&actions);
    close(input);
    return WEXITSTATUS(status);
}

void compile(struct slice source, enum dialect dialect, const char *program)
{
    const bool is_c = dialect == AS_C11;
    MUST(run((char *[]){is_c ? "cc" : "c++", is_c ? "-std=c11" : "-std=c++14", "-pedantic", "-Wall",
                        "-Wextra", "-Werror", "-x", is_c ? "c" : "c++", "-", "-o", (char *)program,
                        NULL},
             file_of(source), -1) == 0);
}

struct exit run_program(const char *program, struct slice input, struct slice output,
                        struct slice answer)
{
    const int files[] = {file_of(input), file_of(output), file_of(answer), file_of(slice_of(""))};
    char paths[3][32];
    for (int i = 0; i < 3; i++)
        snprintf(paths[i], sizeof paths[0], "/dev/fd/%d", files[i]);
    struct exit exit = {.status = run((char *[]){(char *)program, paths[0], paths[1],
                                                 answer.data ? paths[2] : NULL, NULL},
                                      files[0], files[3])};
    MUST(pread(files[3], exit.said, sizeof exit.said - 1, 0) >= 0);
    for (size_t i = 1; i < COUNT_OF(files); i++)
        close(files[i]);
    return exit;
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
        MUST(copy && inserted.data);
        const char *end =
            mempcpy(mempcpy(mempcpy(copy, text.data, at), inserted.data, inserted.size), tail.data,
                    tail.size);
        text = (struct slice){copy, (size_t)(end - copy)};
    }
    return text;
}
