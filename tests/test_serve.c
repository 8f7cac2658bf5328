// The real `rookery serve`, on a port of its own.
#include "scratch.h"
#include "support.h"

#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define RULES "format: 1\nname: Mine\nextends: chess\n"
#define JSON "Content-Type: application/json\r\n"

enum { LINE_SIZE = 4096, TOKEN_SIZE = 32, LIFE_SECONDS = 300 };

static Arena arena;
static pid_t child;
static FILE *output;
static int port;
static const char *host; // the header

static void start(void) {
    scratch_enter();
    scratch_write("mine.yaml", RULES);
    int ends[2];
    cr_assert_eq(pipe(ends), 0);
    child = fork();
    cr_assert_geq(child, 0);
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        alarm(LIFE_SECONDS); // in case the test dies
        execl(ROOKERY_BINARY, "rookery", "serve", "mine.yaml", "--port", "0", (char *)NULL);
        _exit(1);
    }
    close(ends[1]);
    output = fdopen(ends[0], "r");
    char line[LINE_SIZE];
    cr_assert(output && fgets(line, sizeof line, output));
    const char *address = strstr(line, "http://127.0.0.1:");
    cr_assert(address, "%s", line);
    port = (int)strtol(strrchr(address, ':') + 1, NULL, 10);
    host = arena_printf(&arena, "Host: 127.0.0.1:%d\r\n", port);
}

static int interrupt(void) {
    int status = -1;
    kill(child, SIGINT);
    waitpid(child, &status, 0);
    child = 0;
    return status;
}

static void finish(void) {
    if (child > 0)
        interrupt();
    if (output)
        (void)fclose(output);
    arena_free(&arena);
    scratch_leave();
}

TestSuite(serve, .init = start, .fini = finish, .timeout = 300);

static const char *exchange(const char *request) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int link = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert_geq(link, 0);
    cr_assert_eq(connect(link, (struct sockaddr *)&address, sizeof address), 0);
    cr_assert_gt(send(link, request, strlen(request), MSG_NOSIGNAL), 0);
    Text response = {0};
    char bytes[LINE_SIZE];
    for (ssize_t count; (count = read(link, bytes, sizeof bytes)) > 0;)
        text_append_bytes(&response, bytes, (size_t)count);
    close(link);
    const char *copy = arena_strdup(&arena, text_string(&response));
    text_free(&response);
    return copy;
}

static const char *get_with(const char *path, const char *headers) {
    return exchange(arena_printf(&arena, "GET %s HTTP/1.1\r\n%s\r\n", path, headers));
}

static const char *post(const char *path, const char *headers, const char *body) {
    return exchange(arena_printf(&arena, "POST %s HTTP/1.1\r\n%s%sContent-Length: %zu\r\n\r\n%s",
                                 path, host, headers, strlen(body), body));
}

static void expect(const char *response, int status, const char *part) {
    const char *line = arena_printf(&arena, "HTTP/1.1 %d ", status);
    EXPECT_CONTAINS(response, line);
    EXPECT_CONTAINS(response, part);
    EXPECT_CONTAINS(response, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    EXPECT_CONTAINS(response, "X-Content-Type-Options: nosniff");
    EXPECT_CONTAINS(response, "Cache-Control: no-store");
}

Test(serve, answers_only_its_own_page) {
    expect(get_with("/", host), 200, "text/html");
    expect(get_with("/api/games", arena_printf(&arena, "Host: localhost:%d\r\n", port)), 200,
           "\"name\":\"Mine\"");
    const char *const foreign[] = {
        "",
        "Host: 127.0.0.1\r\n",
        arena_printf(&arena, "Host: other.invalid:%d\r\n", port),
        arena_printf(&arena, "Host: 127.0.0.1:%d.other.invalid\r\n", port),
        arena_printf(&arena, "%sHost: other.invalid\r\n", host),
        arena_printf(&arena, "%sOrigin: null\r\n", host),
        arena_printf(&arena, "%sOrigin: http://127.0.0.1:%d\r\n", host, port ^ 1),
    };
    for (int i = 0; i < COUNT_OF(foreign); i++)
        expect(get_with("/api/games", foreign[i]), 403, "forbidden");
    expect(post("/api/new", JSON "Origin: http://other.invalid\r\n", "{}"), 403, "forbidden");
    expect(
        post("/api/new", arena_printf(&arena, JSON "Origin: http://127.0.0.1:%d\r\n", port), "{}"),
        200, "seats");
}

Test(serve, refuses_bad_bodies_and_paths) {
    expect(post("/api/new", "Content-Type: text/plain\r\n", "{}"), 415, "not-json");
    expect(post("/api/new", "", "{}"), 415, "not-json");
    expect(post("/api/new", JSON, "[1"), 400, "bad-request");
    expect(post("/api/new", JSON, arena_printf(&arena, "{%20000s}", "")), 413, "too-large");
    expect(exchange(arena_printf(&arena,
                                 "POST /api/new HTTP/1.1\r\n%s" JSON
                                 "Transfer-Encoding: chunked\r\n\r\n5000\r\n%20480s\r\n0\r\n\r\n",
                                 host, "")),
           413, "too-large");
    expect(get_with("/api/games?file=mine.yaml", host), 400, "bad-request");
    static const char *const paths[] = {"/mine.yaml",        "/../mine.yaml", "/%2e%2e/mine.yaml",
                                        "/api/../mine.yaml", "//mine.yaml",   "/index.html%00",
                                        "/web/index.html",   "/api/new"};
    for (int i = 0; i < COUNT_OF(paths); i++)
        expect(get_with(paths[i], host), 404, "not-found");
    expect(exchange(arena_printf(&arena, "DELETE /mine.yaml HTTP/1.1\r\n%s\r\n", host)), 404,
           "not-found");
}

Test(serve, reports_a_busy_port) {
    SupportRun run = support_run("", (const char *[]){ROOKERY_BINARY, "serve", "--port",
                                                      arena_printf(&arena, "%d", port), NULL});
    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(text_string(&run.errors), "another program is using it");
    support_forget(&run);
}

Test(serve, shows_a_saved_error_and_keeps_the_game) {
    static const char key[] = "\"screen\":\"", version_key[] = "\"version\":";
    const char *token = strstr(post("/api/new", JSON, "{}"), key);
    cr_assert(token);
    const char *seat = arena_printf(&arena, "/api/seats/%.*s", TOKEN_SIZE, token + strlen(key));
    const char *state = arena_printf(&arena, "%s/state", seat);
    scratch_write("mine.yaml", RULES "rulez: 1\n");
    const char *response;
    while (strstr(response = get_with(state, host), "\"reload\":null"))
        usleep(50000);
    expect(response, 200, "mine.yaml:4:1: error");
    long version = strtol(strstr(response, version_key) + strlen(version_key), NULL, 10);
    expect(get_with(arena_printf(&arena, "%s?since=%ld", state, version), host), 200, "\"same\"");
    const char *move = arena_printf(&arena, "{\"version\":%ld,\"move\":\"e4\"}", version);
    expect(post(arena_printf(&arena, "%s/move", seat), JSON, move), 200, "\"san\":\"e4\"");
    expect(post(arena_printf(&arena, "%s/move", seat), JSON, move), 409, "stale");
    expect(get_with(arena_printf(&arena, "%s/pgn", seat), host), 200, "attachment");

    cr_expect_eq(interrupt(), 0);
    char line[LINE_SIZE];
    cr_assert(fgets(line, sizeof line, output));
    EXPECT_CONTAINS(line, "rookery play mine.yaml --resume ./rookery-game-1.pgn");
    Text saved = {0};
    support_read("rookery-game-1.pgn", &saved);
    EXPECT_CONTAINS(text_string(&saved), "1. e4 *");
    text_free(&saved);
}
