#include "support/process.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/expect.h"

static _Noreturn void become_server(const char *suffix, const char *words)
{
    char program[PATH_MAX];
    const char *mazed = getenv("MAZED");
    snprintf(program, sizeof program, "%s%s", mazed ? mazed : "build/mazed", suffix);
    char *arguments[32] = {program, "--port=0"};
    size_t count = 2;
    setenv("MAZED_LOG", "off", 1);
    setenv("MAZED_DEADLINE_MS", "9000000", 1);
    char *rest = strdup(words);
    for (char *word; (word = strsep(&rest, " ")) && count + 1 < COUNT_OF(arguments);) {
        if (word[0] == '-')
            arguments[count++] = word;
        else if (word[0])
            putenv(word);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* a failed test leaves no server behind */
    execv(program, arguments);
    perror(program);
    _exit(EXIT_FAILURE);
}

const char *read_line(int from, struct buffer *line)
{
    buffer_truncate(line, 0);
    for (char byte = 0;; buffer_add_char(line, byte)) {
        MUST(poll(&(struct pollfd){.fd = from, .events = POLLIN}, 1, PATIENCE_MS) == 1);
        if (read(from, &byte, 1) != 1 || byte == '\n')
            return buffer_string(line);
    }
}

struct server server_start_variant(const char *suffix, const char *words)
{
    int log[2];
    int errors[2];
    MUST(pipe2(log, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0);
    const pid_t pid = fork();
    MUST(pid >= 0);
    if (pid == 0) {
        dup2(log[1], STDOUT_FILENO);
        dup2(errors[1], STDERR_FILENO);
        become_server(suffix, words);
    }
    close(log[1]);
    close(errors[1]);

    struct buffer storage = buffer_over((char[BUFSIZ]){0}, BUFSIZ);
    const char *line = read_line(errors[0], &storage);
    int64_t port = 0;
    EXPECT(slice_starts_nocase(slice_of(line), "listening on http://") &&
               slice_to_integer(slice_of(strrchr(line, ':') + 1), &port),
           "the server said: %s", line);
    return (struct server){pid, (int)port, log[0], errors[0]};
}

struct server server_start(const char *words)
{
    return server_start_variant("", words);
}

void server_stop(struct server *server)
{
    kill(server->pid, SIGTERM);
    char chunk[BUFSIZ];
    for (ssize_t size = 1; size > 0;) {
        EXPECT(poll(&(struct pollfd){.fd = server->errors, .events = POLLIN}, 1, PATIENCE_MS) == 1,
               "the server does not exit");
        size = read(server->errors, chunk, sizeof chunk);
        fwrite(chunk, 1, size > 0 ? (size_t)size : 0, stderr);
    }
    int status = -1;
    waitpid(server->pid, &status, 0);
    close(server->log);
    close(server->errors);
    EXPECT(status == 0, "the server ended with wait status %d", status);
}

int server_descriptors(const struct server *server)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", server->pid);
    DIR *directory = opendir(path);
    MUST(directory);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(directory));)
        count += entry->d_name[0] != '.';
    closedir(directory);
    return count;
}

void sleep_ms(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}
