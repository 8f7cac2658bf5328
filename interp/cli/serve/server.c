// Every request is answered here. CivetWeb has no document root, so no path can reach a file.
#include "cli/serve/server.h"

#include "cli/serve/assets.h"

#include <civetweb.h>
#include <errno.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_BODY_BYTES = 16384, MOST_DIGITS = 15, HTTP_PORT = 80, ADDRESS_SIZE = 32 };
enum { HTTP_OK = 200, HTTP_FAILED = 500, KNOCK_MICROSECONDS = 20000 };

#define JSON_TYPE "application/json"
#define GUARDS                                                                                     \
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "           \
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "              \
    "frame-ancestors 'none'\r\n"                                                                   \
    "X-Content-Type-Options: nosniff\r\n"                                                          \
    "Cache-Control: no-store\r\n"                                                                  \
    "Referrer-Policy: same-origin\r\n"                                                             \
    "Cross-Origin-Resource-Policy: same-origin\r\n"                                                \
    "Connection: close\r\n"

struct Server {
    Lobby *lobby;
    struct mg_context *context;
    int port;
    atomic_bool stopped;
};

typedef struct mg_connection Connection;

static const int STATUSES[] = {
    [REFUSAL_NONE] = HTTP_OK,  [REFUSAL_BAD_REQUEST] = 400, [REFUSAL_FORBIDDEN] = 403,
    [REFUSAL_NOT_FOUND] = 404, [REFUSAL_STALE] = 409,       [REFUSAL_TOO_LARGE] = 413,
    [REFUSAL_NOT_JSON] = 415,  [REFUSAL_ILLEGAL] = 422,     [REFUSAL_UNSOUND] = 422,
    [REFUSAL_FULL] = 503,
};

static bool has_method(const Connection *connection, const char *method) {
    const char *given = mg_get_request_info(connection)->request_method;
    return given && strcmp(given, method) == 0;
}

// `type` may go on with further headers. Nothing of a request or a rule file is put in one.
static int send_bytes(Connection *connection, int status, const char *type, const char *bytes,
                      size_t length) {
    mg_printf(connection,
              "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n" GUARDS "\r\n", status,
              mg_get_response_code_text(connection, status), type, length);
    if (!has_method(connection, "HEAD"))
        mg_write(connection, bytes, length);
    return status;
}

// Releases the reply.
static int send_reply(Connection *connection, Reply reply) {
    static const char failure[] = "{\"error\":\"out-of-memory\",\"says\":\"Memory ran out.\"}";
    const char *type = reply.is_pgn ? "application/x-chess-pgn; charset=utf-8\r\n"
                                      "Content-Disposition: attachment; filename=\"game.pgn\""
                                    : JSON_TYPE;
    int status = reply.body.failed
                     ? send_bytes(connection, HTTP_FAILED, JSON_TYPE, failure, strlen(failure))
                     : send_bytes(connection, STATUSES[reply.refusal], type,
                                  text_string(&reply.body), reply.body.length);
    text_free(&reply.body);
    return status;
}

static bool is_own_address(const char *given, const char *scheme, int port) {
    static const char *const hosts[] = {"127.0.0.1", "localhost"};
    for (int i = 0; i < COUNT_OF(hosts); i++) {
        char own[ADDRESS_SIZE], bare[ADDRESS_SIZE];
        (void)snprintf(own, sizeof own, "%s%s:%d", scheme, hosts[i], port);
        (void)snprintf(bare, sizeof bare, "%s%s", scheme, hosts[i]);
        if (strcasecmp(given, own) == 0 || (port == HTTP_PORT && strcasecmp(given, bare) == 0))
            return true;
    }
    return false;
}

// Another site's page can reach this port, under its own name too; these headers give it away.
static bool is_from_here(const struct mg_request_info *info) {
    int hosts = 0;
    for (int i = 0; i < info->num_headers; i++) {
        const struct mg_header *header = &info->http_headers[i];
        bool is_host = strcasecmp(header->name, "Host") == 0;
        hosts += is_host;
        if ((is_host || strcasecmp(header->name, "Origin") == 0) &&
            !is_own_address(header->value, is_host ? "" : "http://", info->server_port))
            return false;
    }
    return hosts == 1;
}

static const char *type_of(const char *name) {
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < COUNT_OF(types); i++)
        if (strcmp(ending, types[i][0]) == 0)
            return types[i][1];
    return "application/octet-stream";
}

static int send_asset(Connection *connection, const char *path) {
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + (*path == '/');
    for (const Asset *asset = web_assets; asset->name; asset++)
        if (strcmp(asset->name, name) == 0)
            return send_bytes(connection, HTTP_OK, type_of(asset->name), asset->bytes,
                              asset->length);
    return send_reply(connection, reply_refuse(REFUSAL_NOT_FOUND, "There is no such page."));
}

// These two return NULL after filling `refusal`.
static json_t *read_query(const char *query, Reply *refusal) {
    static const char key[] = "since=";
    if (!query || !*query)
        return json_object();
    const char *digits = strncmp(query, key, strlen(key)) == 0 ? query + strlen(key) : "";
    size_t length = strspn(digits, "0123456789");
    if (length > 0 && length <= MOST_DIGITS && !digits[length])
        return json_pack("{sI}", "since", (json_int_t)strtoll(digits, NULL, 10));
    *refusal = reply_refuse(REFUSAL_BAD_REQUEST, "The only query is `since=VERSION`.");
    return NULL;
}

static json_t *read_body(Connection *connection, Reply *refusal) {
    const char *type = mg_get_header(connection, "Content-Type");
    if (!type || strcspn(type, "; ") != strlen(JSON_TYPE) ||
        strncasecmp(type, JSON_TYPE, strlen(JSON_TYPE)) != 0) {
        *refusal = reply_refuse(REFUSAL_NOT_JSON, "A request's body has the type " JSON_TYPE ".");
        return NULL;
    }
    char bytes[MOST_BODY_BYTES + 1];
    bool is_too_large = mg_get_request_info(connection)->content_length > MOST_BODY_BYTES;
    int length = is_too_large ? 0 : mg_read(connection, bytes, sizeof bytes);
    if (is_too_large || length > MOST_BODY_BYTES) {
        *refusal = reply_refuse(REFUSAL_TOO_LARGE, "A request's body is at most 16 KiB.");
        return NULL;
    }
    json_t *body = json_loadb(bytes, length > 0 ? (size_t)length : 0, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(body))
        return body;
    json_decref(body);
    *refusal = reply_refuse(REFUSAL_BAD_REQUEST, "A request's body is one JSON object.");
    return NULL;
}

static int answer(Connection *connection) {
    static const char api[] = "/api/";
    const struct mg_request_info *info = mg_get_request_info(connection);
    const Server *server = info->user_data;
    const char *path = info->local_uri_raw ? info->local_uri_raw : "";
    bool is_post = has_method(connection, "POST"), is_api = strncmp(path, api, strlen(api)) == 0;
    if (!is_from_here(info))
        return send_reply(connection,
                          reply_refuse(REFUSAL_FORBIDDEN, "Only this server's own page may ask."));
    if (is_post ? !is_api : !has_method(connection, "GET") && !has_method(connection, "HEAD"))
        return send_reply(connection, reply_refuse(REFUSAL_NOT_FOUND, "There is no such route."));
    if (!is_api)
        return send_asset(connection, path);
    Reply reply = {.body.failed = true};
    json_t *request =
        is_post ? read_body(connection, &reply) : read_query(info->query_string, &reply);
    if (request)
        reply = lobby_answer(server->lobby, is_post, path + strlen(api), request);
    json_decref(request);
    return send_reply(connection, reply);
}

// What CivetWeb refuses by itself would otherwise be quoted back, without the guarding headers.
static int answer_error(Connection *connection, int status, const char *message) {
    static const char body[] = "{\"error\":\"bad-request\",\"says\":\"The request is malformed.\"}";
    (void)message;
    send_bytes(connection, status, JSON_TYPE, body, strlen(body));
    return 0;
}

static int ignore_log(const Connection *connection, const char *message) {
    (void)connection;
    (void)message;
    return 1;
}

static struct sockaddr_in own_address(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

// CivetWeb does not say why it could not listen, so this tries again to find out.
static void report_port(int port, Diagnostics *diagnostics) {
    struct sockaddr_in address = own_address(port);
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    bool binds = probe >= 0 && bind(probe, (struct sockaddr *)&address, sizeof address) == 0;
    const char *cause = binds ? "the server could not start" : strerror(errno);
    if (!binds && errno == EADDRINUSE)
        cause = "another program is using it";
    Diagnostic *error = report_error(diagnostics, "cannot-listen", (Span){0},
                                     "Port %d of 127.0.0.1 cannot be opened: %s.", port, cause);
    report_hint(diagnostics, error, "Give another with `--port`; `--port 0` picks a free one.");
    if (probe >= 0)
        close(probe);
}

Server *server_start(Lobby *lobby, int port, Diagnostics *diagnostics) {
    Server *server = calloc(1, sizeof *server);
    if (!server) {
        report_error(diagnostics, "out-of-memory", (Span){0}, "Memory ran out.");
        return NULL;
    }
    char address[ADDRESS_SIZE];
    (void)snprintf(address, sizeof address, "127.0.0.1:%d", port);
    const char *options[] = {"listening_ports",
                             address,
                             "num_threads",
                             "16",
                             "request_timeout_ms",
                             "5000",
                             "max_request_size",
                             "16384",
                             "decode_url",
                             "no",
                             "tcp_nodelay",
                             "1",
                             NULL};
    struct mg_callbacks callbacks = {
        .begin_request = answer, .http_error = answer_error, .log_message = ignore_log};
    server->lobby = lobby;
    json_object_seed(0); // before there are threads
    mg_init_library(0);
    server->context = mg_start(&callbacks, server, options);
    struct mg_server_port opened = {0};
    if (server->context) {
        mg_get_server_ports(server->context, 1, &opened);
        server->port = opened.port;
        return server;
    }
    report_port(port, diagnostics);
    mg_exit_library();
    free(server);
    return NULL;
}

int server_port(const Server *server) {
    return server->port;
}

// CivetWeb looks for a request to stop only every two seconds, or when someone connects.
static void *knock(void *context) {
    const Server *server = context;
    struct sockaddr_in address = own_address(server->port);
    for (bool listens = true; listens && !server->stopped;) {
        usleep(KNOCK_MICROSECONDS);
        int link = socket(AF_INET, SOCK_STREAM, 0);
        listens = link >= 0 && connect(link, (struct sockaddr *)&address, sizeof address) == 0;
        if (link >= 0)
            close(link);
    }
    return NULL;
}

void server_stop(Server *server) {
    pthread_t knocker;
    bool knocks = pthread_create(&knocker, NULL, knock, server) == 0;
    mg_stop(server->context);
    server->stopped = true;
    if (knocks)
        pthread_join(knocker, NULL);
    mg_exit_library();
    free(server);
}
