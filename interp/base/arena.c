#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { BLOCK_BYTES = 64 * 1024, HUGE_BYTES = 2 << 20, CACHE_LINE = 64, SMALL_ALIGNMENT = 16 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, size;
    _Alignas(CACHE_LINE) unsigned char bytes[];
} ArenaBlock;

typedef struct ArenaCleanup {
    struct ArenaCleanup *next;
    void (*release)(void *);
    void *pointer;
} ArenaCleanup;

static size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static _Noreturn void run_out(const Arena *arena) {
    if (arena->escape)
        longjmp(*arena->escape, 1);
    abort();
}

// Pages that come at once, or as one large page, cost less than a fault for each, and a large page
// is quicker to reach. It does not matter if either request fails.
static void ask_for_pages(ArenaBlock *block, size_t bytes) {
#ifdef MADV_POPULATE_WRITE
    size_t into_page = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    (void)madvise((char *)block - into_page, into_page + bytes,
                  bytes == HUGE_BYTES ? MADV_HUGEPAGE : MADV_POPULATE_WRITE);
#else
    (void)block, (void)bytes;
#endif
}

static ArenaBlock *add_block(Arena *arena, size_t least) {
    bool alone = least > BLOCK_BYTES;
    bool huge = !alone && arena->reserved >= HUGE_BYTES / 2;
    size_t size =
        huge ? HUGE_BYTES - sizeof(ArenaBlock) : round_up(alone ? least : BLOCK_BYTES, CACHE_LINE);
    if (size < least || (arena->limit && arena->reserved + size > arena->limit))
        run_out(arena);
    ArenaBlock *block = aligned_alloc(huge ? HUGE_BYTES : CACHE_LINE, sizeof(ArenaBlock) + size);
    if (!block)
        run_out(arena);
    if (arena->blocks)
        ask_for_pages(block, sizeof *block + size);
    *block = (ArenaBlock){.size = size};
    // A large request gets a block to itself, behind the one that is still being filled.
    ArenaBlock **place = arena->blocks && alone ? &arena->blocks->next : &arena->blocks;
    block->next = *place;
    *place = block;
    arena->reserved += size;
    return block;
}

void *arena_alloc(Arena *arena, size_t size) {
    ArenaBlock *block = arena->blocks;
    size_t start =
        block ? round_up(block->used, size >= CACHE_LINE ? CACHE_LINE : SMALL_ALIGNMENT) : 0;
    if (!block || size > block->size - start) {
        block = add_block(arena, size);
        start = 0;
    }
    block->used = start + size;
    return memset(block->bytes + start, 0, size);
}

void **arena_adopt(Arena *arena, void (*release)(void *)) {
    ArenaCleanup *cleanup = ARENA_NEW(arena, ArenaCleanup);
    *cleanup = (ArenaCleanup){.next = arena->cleanups, .release = release};
    arena->cleanups = cleanup;
    return &cleanup->pointer;
}

void arena_free(Arena *arena) {
    for (; arena->cleanups; arena->cleanups = arena->cleanups->next)
        if (arena->cleanups->pointer)
            arena->cleanups->release(arena->cleanups->pointer);
    for (ArenaBlock *block = arena->blocks, *next = NULL; block; block = next) {
        next = block->next;
        free(block);
    }
    arena->blocks = NULL;
    arena->reserved = 0;
}

char *arena_strndup(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_strdup(Arena *arena, const char *text) {
    return arena_strndup(arena, text, strlen(text));
}

char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *text = arena_alloc(arena, size);
    (void)vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_make_room(Arena *arena, void *items, int count, int *capacity, size_t item_size) {
    if (items && count < *capacity)
        return items;
    *capacity = count < 4 ? 4 : 2 * count;
    void *larger = arena_alloc(arena, item_size * (size_t)*capacity);
    return items ? memcpy(larger, items, item_size * (size_t)count) : larger;
}
