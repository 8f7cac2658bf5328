// `rookery perft`: counts the leaves of the tree of legal moves.
#include "tools/perft.h"
#include "cli/scene.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const Option divide_option = {"--divide", NULL,
                                     "Also print the count under each legal move."};
static const Option threads_option = {"--threads", "N",
                                      "Count on this many threads. The default is 1."};

typedef struct Branch {
    const char *uci;
    uint64_t leaves;
} Branch;

static bool read_number(const char *word, const char *what, int least, int most, int *number,
                        Diagnostics *diagnostics) {
    char *end = NULL;
    long value = strtol(word, &end, 10);
    if (!isdigit((unsigned char)word[0]) || *end || value < least || value > most) {
        report_error(diagnostics, "usage", (Span){0},
                     "%s must be a whole number from %d to %d, not `%s`.", what, least, most, word);
        return false;
    }
    *number = (int)value;
    return true;
}

static bool read_task(const Arguments *arguments, PerftTask *task, Diagnostics *all) {
    const char *threads = option_value(arguments, &threads_option);
    *task = (PerftTask){.threads = 1,
                        .path = option_value(arguments, &reference_option) ? PATH_REFERENCE
                                                                           : PATH_COMPILED};
    return read_number(arguments->operands[1], "The depth", 0, MAX_PERFT_DEPTH, &task->depth,
                       all) &&
           (!threads || read_number(threads, "`--threads`", 1, MAX_THREADS, &task->threads, all));
}

static int compare_branches(const void *a, const void *b) {
    return strcmp(((const Branch *)a)->uci, ((const Branch *)b)->uci);
}

static void write_branches(Branch *branches, int count, Text *out) {
    qsort(branches, (size_t)count, sizeof(Branch), compare_branches);
    for (int i = 0; i < count; i++) {
        text_append_safely(out, branches[i].uci);
        text_printf(out, ": %" PRIu64 "\n", branches[i].leaves);
    }
}

static bool divide(Session *session, const uint64_t *leaves, Text *out) {
    int count = 0;
    Spelt *spelt = session_spell_moves(session, &count);
    if (!spelt)
        return false;
    Branch *branches = calloc((size_t)count + 1, sizeof(Branch));
    bool allocated = branches != NULL;
    for (int i = 0; allocated && i < count; i++)
        branches[i] = (Branch){spelt[i].uci, leaves[i]};
    if (allocated)
        write_branches(branches, count, out);
    free(branches);
    free(spelt);
    return session_had_memory(session, allocated);
}

static bool count_lines(Session *session, PerftTask task, bool divides, uint64_t *total,
                        Text *out) {
    if (task.depth == 0)
        return session_perft(session, 0, total);
    int count = 0;
    uint64_t *leaves = perft_by_move(session, task, &count);
    if (!leaves)
        return false;
    for (int i = 0; i < count; i++)
        *total += leaves[i];
    bool written = !divides || divide(session, leaves, out);
    free(leaves);
    return written;
}

static Status run(Console *console, const Arguments *arguments) {
    PerftTask task;
    if (!read_task(arguments, &task, &console->diagnostics))
        return STATUS_USAGE;
    Session session;
    uint64_t leaves = 0;
    bool divides = option_value(arguments, &divide_option) != NULL;
    bool counted = scene_open(&session, console, arguments->operands[0], arguments) &&
                   count_lines(&session, task, divides, &leaves, &console->out);
    if (counted)
        text_printf(&console->out, "%" PRIu64 "\n", leaves);
    session_close(&session);
    return counted ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command perft_command = {
    .name = "perft",
    .purpose = PURPOSE_ASK,
    .operands = "GAME DEPTH",
    .least_operands = 2,
    .most_operands = 2,
    .options = {POSITION_OPTIONS, &divide_option, &threads_option, &reference_option},
    .summary = "Count the lines of play that are DEPTH moves long.",
    .details = "The count stands alone on the last line. No hash table is used.",
    .example = "chess 4 --divide",
    .run = run,
};
