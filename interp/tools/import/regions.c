#include "tools/import/regions.h"

#include <string.h>

enum { MOST_LISTED_RANKS = 3 };

typedef struct Block {
    int left, bottom, right, top; // from 0, all within it
} Block;

static bool has(const OptionValue *region, int file, int rank) {
    return region->members[rank * ENGINE_FILES + file];
}

static int count_in(const OptionValue *region, Block block) {
    int count = 0;
    for (int rank = block.bottom; rank <= block.top; rank++)
        for (int file = block.left; file <= block.right; file++)
            count += has(region, file, rank);
    return count;
}

static int size_of(Block block) {
    return (block.right - block.left + 1) * (block.top - block.bottom + 1);
}

static Block whole_board(const Design *design) {
    return (Block){0, 0, design->files - 1, design->ranks - 1};
}

static bool is_whole_file(const Design *design, Block block) {
    return block.left == block.right && size_of(block) == design->ranks;
}

static bool is_whole_rank(const Design *design, Block block) {
    return block.bottom == block.top && size_of(block) == design->files;
}

// A wall may be a hole, which has no name.
static bool has_nameless_corner(const Design *design, Block block) {
    return has(&design->walls, block.left, block.bottom) ||
           has(&design->walls, block.right, block.top);
}

// The block within the region that holds most of what is left.
static Block best_block(const Design *design, const OptionValue *region, const OptionValue *left) {
    Block best = {0};
    int most = 0, squares = design->files * design->ranks;
    for (int pair = 0; pair < squares * squares; pair++) {
        int one = pair / squares, other = pair % squares;
        Block block = {one % design->files, one / design->files, other % design->files,
                       other / design->files};
        if (block.left > block.right || block.bottom > block.top || size_of(block) <= most ||
            count_in(region, block) < size_of(block))
            continue;
        bool nameable = size_of(block) == 1 || !has_nameless_corner(design, block) ||
                        is_whole_file(design, block) || is_whole_rank(design, block);
        if (nameable && count_in(left, block) > most) {
            most = count_in(left, block);
            best = block;
        }
    }
    return best;
}

static const char *spell_block(const Design *design, Block block) {
    Arena *arena = design->arena;
    if (is_whole_file(design, block))
        return arena_printf(arena, "file-%c", 'a' + block.left);
    if (is_whole_rank(design, block))
        return arena_printf(arena, "rank-%d of white", block.top + 1);
    if (size_of(block) == 1 && has_nameless_corner(design, block))
        return arena_printf(arena, "(file-%c in rank-%d of white)", 'a' + block.left,
                            block.top + 1);
    const char *first = arena_printf(arena, "%c%d", 'a' + block.left, block.bottom + 1);
    const char *last = arena_printf(arena, "%c%d", 'a' + block.right, block.top + 1);
    if (size_of(block) == 1)
        return first;
    if (size_of(block) == 2)
        return arena_printf(arena, "%s plus %s", first, last);
    return arena_printf(arena, "area(%s; %s)", first, last);
}

static const char *spell_blocks(const Design *design, const OptionValue *region) {
    OptionValue left = *region;
    const char *text = "";
    while (count_in(&left, whole_board(design))) {
        Block block = best_block(design, region, &left);
        text = arena_printf(design->arena, "%s%s%s", text, *text ? " plus " : "",
                            spell_block(design, block));
        for (int rank = block.bottom; rank <= block.top; rank++)
            for (int file = block.left; file <= block.right; file++)
                left.members[rank * ENGINE_FILES + file] = 0;
    }
    return text;
}

const char *region_spell(const Design *design, const OptionValue *region) {
    int count = count_in(region, whole_board(design));
    if (count == 0 || count == design->files * design->ranks)
        return count ? "anywhere" : "nothing";
    OptionValue rest = {0};
    for (int i = 0; i < MOST_MEMBERS; i++)
        rest.members[i] = !region->members[i];
    const char *direct = spell_blocks(design, region);
    const char *inverse =
        arena_printf(design->arena, "anywhere except %s", spell_blocks(design, &rest));
    return strlen(inverse) < strlen(direct) ? inverse : direct;
}

static OptionValue mirror(const Design *design, const OptionValue *region) {
    OptionValue image = {0};
    for (int rank = 0; rank < design->ranks; rank++)
        for (int file = 0; file < design->files; file++)
            image.members[(design->ranks - 1 - rank) * ENGINE_FILES + file] =
                has(region, file, rank);
    return image;
}

// As ranks counted from our end. NULL unless it is a few whole ranks, or one run of them.
static const char *spell_ranks(const Design *design, const OptionValue *region) {
    const char *text = "";
    int count = 0, first = 0, last = 0;
    for (int rank = 0; rank < design->ranks; rank++) {
        int members = count_in(region, (Block){0, rank, design->files - 1, rank});
        if (members && members < design->files)
            return NULL;
        if (!members)
            continue;
        first = count++ ? first : rank + 1;
        last = rank + 1;
        text = arena_printf(design->arena, "%s%s%s", text, *text ? " plus " : "",
                            last == design->ranks ? "last-rank"
                                                  : arena_printf(design->arena, "rank-%d", last));
    }
    if (count == 0 || count == design->ranks)
        return NULL;
    if (count > MOST_LISTED_RANKS && last - first + 1 == count && first == 1)
        return arena_printf(design->arena, "anywhere where rank(it) <= %d", last);
    if (count > MOST_LISTED_RANKS && last - first + 1 == count && last == design->ranks)
        return arena_printf(design->arena, "anywhere where rank(it) >= %d", first);
    return text;
}

const char *region_spell_pair(const Design *design, const OptionValue *white,
                              const OptionValue *black) {
    OptionValue image = mirror(design, black);
    const char *ours = region_spell(design, white), *theirs = region_spell(design, black);
    const char *our_ranks = spell_ranks(design, white), *their_ranks = spell_ranks(design, &image);
    bool mirrored = strcmp(ours, region_spell(design, &image)) == 0;
    if (mirrored && our_ranks)
        return our_ranks;
    if (strcmp(ours, theirs) == 0)
        return ours;
    if (mirrored && !count_in(&design->walls, whole_board(design)))
        return arena_printf(design->arena, "own(%s)", ours);
    if (our_ranks && !strstr(our_ranks, "where"))
        ours = our_ranks;
    return arena_printf(design->arena, "if us = white then %s else %s", ours,
                        their_ranks ? their_ranks : theirs);
}
