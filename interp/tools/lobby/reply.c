// The lobby's replies as JSON.
#include "tools/diagnostic_json.h"
#include "tools/lobby/bout.h"

static int append(const char *bytes, size_t length, void *text) {
    text_append_bytes(text, bytes, length);
    return 0;
}

Reply reply_with(json_t *value) {
    Reply reply = {0};
    if (!value || json_dump_callback(value, append, &reply.body, JSON_COMPACT) != 0)
        reply.body.failed = true;
    json_decref(value);
    return reply;
}

Reply reply_refuse_with(Refusal refusal, const char *says, const char *key, json_t *value) {
    static const char *const names[] = {
        [REFUSAL_BAD_REQUEST] = "bad-request",
        [REFUSAL_FORBIDDEN] = "forbidden",
        [REFUSAL_NOT_FOUND] = "not-found",
        [REFUSAL_STALE] = "stale",
        [REFUSAL_TOO_LARGE] = "too-large",
        [REFUSAL_NOT_JSON] = "not-json",
        [REFUSAL_ILLEGAL] = "illegal",
        [REFUSAL_UNSOUND] = "unsound",
        [REFUSAL_FULL] = "full",
    };
    json_t *body = json_pack("{ss so}", "error", names[refusal], "says", text_to_json(says));
    bool whole = !key || json_object_set_new(body, key, value) == 0;
    Reply reply = reply_with(body);
    reply.refusal = refusal;
    reply.body.failed |= !whole;
    return reply;
}

Reply reply_refuse(Refusal refusal, const char *says) {
    return reply_refuse_with(refusal, says, NULL, NULL);
}

bool reply_unpack(Reply *reply, json_t *request, const char *format, ...) {
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(request, next, key, value) {
        if (json_is_null(value))
            json_object_del(request, key);
    }
    json_error_t error;
    va_list arguments;
    va_start(arguments, format);
    bool fits = json_vunpack_ex(request, &error, JSON_STRICT, format, arguments) == 0;
    va_end(arguments);
    if (fits)
        return true;
    Text says = {0};
    text_printf(&says, "The request does not fit its route: %s.", error.text);
    *reply = reply_refuse(REFUSAL_BAD_REQUEST, text_string(&says));
    text_free(&says);
    return false;
}
