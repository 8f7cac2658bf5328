// Shares a playtest's games among threads.
#include "base/random.h"
#include "load/lookup.h"
#include "search/search.h"
#include "tools/playtest/parts.h"
#include "tools/variant.h"

#include <pthread.h>
#include <stdlib.h>

enum { WORKER_STACK_BYTES = 16 << 20, PROBE_NODES = 1000 };

// Of the built-in files, only the names by which a journal's figures go: a later version may reword
// those files, and must still read the journal.
static uint64_t digest_rules(const Rules *rules) {
    uint64_t digest = 0;
    for (int i = 0; i < rules->spec->files.count; i++) {
        const SpecFile *file = rules->spec->files.items[i];
        if (!file->location->embedded || file == rules->spec->game)
            digest = digest_text(digest, file->location->embedded ? file->source->name
                                                                  : file->source->text);
    }
    for (int i = 0; i < rules->kinds.count; i++)
        digest = digest_text(digest, rules->kinds.items[i].label.name);
    for (int i = 0; i < rules->rules.count; i++)
        digest = digest_text(digest, rules->rules.items[i].label.name);
    for (int i = 0; i < rules->ends.count; i++)
        digest = digest_text(digest, rules->ends.items[i].label.name);
    return digest;
}

// A program that searches or judges otherwise is unlikely to find just the same.
static bool probe_player(Playtest *playtest, Session *session) {
    Searcher *searcher = searcher_new(session->game, PLAYTEST_TABLE_BYTES);
    Finding finding = {0};
    bool searched = session_had_memory(session, searcher != NULL) &&
                    session_restart(session, NULL) &&
                    searcher_choose(searcher, session->match, &(Effort){.nodes = PROBE_NODES},
                                    &finding, session->diagnostics);
    searcher_free(searcher);
    uint64_t digest = random_mix(playtest->player + (uint64_t)finding.score) + finding.nodes;
    for (int i = 0; i < finding.length; i++)
        digest = random_mix(digest) + (uint64_t)move_target(&finding.line[i]);
    const Spec *spec = session->rules->spec;
    for (int i = 0; i < spec->files.count; i++)
        digest = digest_text(digest, spec->files.items[i]->source->text);
    playtest->player = random_mix(digest);
    return searched;
}

static bool add_series(Playtest *playtest, Session *session) {
    Series *series = &playtest->series[playtest->series_count++];
    *series = (Series){session, digest_rules(session->rules),
                       (char **)calloc((size_t)playtest->settings.games, sizeof(char *))};
    return session_had_memory(session, series->lines != NULL) && probe_player(playtest, session);
}

Playtest *playtest_new(Session *session, Session *other, PlaytestSettings settings, Shard shard,
                       const atomic_bool *stop) {
    Playtest *playtest = malloc(sizeof *playtest);
    session_had_memory(session, playtest != NULL);
    if (!playtest)
        return NULL;
    *playtest = (Playtest){
        .settings = settings, .shard = shard, .stop = stop, .diagnostics = session->diagnostics};
    if (add_series(playtest, session) && (!other || add_series(playtest, other)))
        return playtest;
    playtest_free(playtest);
    return NULL;
}

void playtest_free(Playtest *playtest) {
    if (!playtest)
        return;
    for (int i = 0; i < playtest->series_count; i++) {
        char **lines = playtest->series[i].lines;
        for (int game = 0; lines && game < playtest->settings.games; game++)
            free(lines[game]);
        free((void *)lines);
    }
    if (playtest->journal)
        (void)fclose(playtest->journal); // each line has been flushed and checked
    free(playtest);
}

int playtest_wanted(const Playtest *playtest) {
    Shard shard = playtest->shard;
    int games = ((int)playtest->settings.games - shard.index + shard.count) / shard.count;
    return games * playtest->series_count;
}

int playtest_finished(const Playtest *playtest) {
    return playtest->finished;
}

// A task is one game of one series.
typedef struct Work {
    Playtest *playtest;
    int task_count;
    atomic_int next;
    atomic_bool abandoned;
    pthread_mutex_t lock; // of the playtest, and of the fields below
    int failed;           // the first task that went wrong, or task_count
    bool unwritten;
    void (*progress)(void *context);
    void *context;
} Work;

static int series_of(const Work *work, int task) {
    return task % work->playtest->series_count;
}

static int number_of(const Work *work, int task) {
    return task / work->playtest->series_count + 1;
}

static char **line_of(const Work *work, int task) {
    return &work->playtest->series[series_of(work, task)].lines[number_of(work, task) - 1];
}

static void hand_in(Work *work, int task, char *line) {
    pthread_mutex_lock(&work->lock);
    if (line) {
        *line_of(work, task) = line;
        work->playtest->finished++;
        work->unwritten = work->unwritten || !journal_add(work->playtest, line);
        if (work->progress)
            work->progress(work->context);
    } else if (!playtest_stopped(work->playtest) && task < work->failed) {
        work->failed = task;
    }
    if (!line || work->unwritten)
        work->abandoned = true;
    pthread_mutex_unlock(&work->lock);
}

static void *play_tasks(void *context) {
    Work *work = context;
    Court courts[2] = {0};
    Diagnostics unheard = {0};
    while (!work->abandoned) {
        int task = work->next++;
        if (task >= work->task_count)
            break;
        int series = series_of(work, task);
        int number = number_of(work, task);
        if (shard_has(work->playtest->shard, number) && !*line_of(work, task))
            hand_in(work, task,
                    court_play(&courts[series], work->playtest, series, number, &unheard));
    }
    court_close(&courts[0]);
    court_close(&courts[1]);
    diagnostics_free(&unheard);
    return NULL;
}

// The game goes the same way again, and this time its error is heard.
static void report_failure(const Work *work) {
    Playtest *playtest = work->playtest;
    Diagnostics *all = playtest->diagnostics;
    int series = series_of(work, work->failed);
    int number = number_of(work, work->failed);
    int listed = all->list.count;
    Court court = {0};
    free(court_play(&court, playtest, series, number, all));
    court_close(&court);
    if (all->list.count > listed)
        report_note(all, all->list.items[listed], (Span){0}, "This happened in game %d of %s.",
                    number, playtest->series[series].session->rules->name);
    else if (!playtest_stopped(playtest))
        session_had_memory(playtest->series[series].session, false);
}

// Returns how many started. Fewer threads than were asked for only take longer.
static int start_workers(Work *work, pthread_t *threads, int count) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    int started = 0;
    if (pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES) == 0)
        while (started < count &&
               pthread_create(&threads[started], &attributes, play_tasks, work) == 0)
            started++;
    pthread_attr_destroy(&attributes);
    return started;
}

bool playtest_run(Playtest *playtest, int threads, void (*progress)(void *context), void *context) {
    int tasks = (int)playtest->settings.games * playtest->series_count;
    Work work = {.playtest = playtest,
                 .task_count = tasks,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .failed = tasks,
                 .progress = progress,
                 .context = context};
    int left = playtest_wanted(playtest) - playtest->finished;
    threads = threads < left ? threads : left;
    pthread_t workers[MAX_THREADS];
    int started =
        start_workers(&work, workers, (threads < MAX_THREADS ? threads : MAX_THREADS) - 1);
    play_tasks(&work);
    for (int i = 0; i < started; i++)
        pthread_join(workers[i], NULL);
    pthread_mutex_destroy(&work.lock);
    if (work.failed < tasks)
        report_failure(&work);
    return work.failed == tasks && !work.unwritten;
}

static bool write_series(Playtest *playtest, int index, const char *name, Text *out) {
    const Series *series = &playtest->series[index];
    Text variant = {0};
    variant_write_tag(name, series->session->rules, &variant);
    GameLog log = {0};
    PgnGame game = {0};
    bool written = session_had_memory(series->session, !variant.failed);
    for (int number = 1; written && number <= playtest->settings.games; number++) {
        if (!series->lines[number - 1])
            continue;
        written = game_log_recall(playtest, index, number, &log) &&
                  game_log_pgn(&log, &game, playtest->diagnostics);
        pgn_set_tag(&game, "Variant", variant.length ? text_string(&variant) : NULL);
        pgn_write(&game, out);
    }
    pgn_free(&game);
    game_log_close(&log);
    text_free(&variant);
    return written && session_had_memory(series->session, !out->failed);
}

bool playtest_write_pgn(Playtest *playtest, const char *const names[2], Text *out) {
    for (int i = 0; i < playtest->series_count; i++)
        if (!write_series(playtest, i, names[i], out))
            return false;
    return true;
}
