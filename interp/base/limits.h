// The limits that several stages share, on what a rule file or a position may hold. docs/limits.md
// lists them for designers.
#pragma once

enum {
    MAX_BOARD_SIDE = 16,
    MAX_SQUARES = MAX_BOARD_SIDE * MAX_BOARD_SIDE,
    MAX_KINDS = 64,   // a set of kinds is one machine word
    MAX_WAYS = 256,   // a set of ways is a Bitset
    MAX_RULES = 256,  // actions and rules together: a set of them is a Bitset
    MAX_OPTIONS = 16, // rules that multiply a move: one bit each in a Move
    MAX_CHOICES = 12, // names chosen within moves, origin and target among them
    MAX_POOLS = 8,
    MAX_POOL_COUNT = 255, // men of one kind in one pool: a byte
    MAX_STATES = 64,
    MAX_RULE_SETS = 32,            // distinct results of `without`; each is compiled on its own
    MAX_VARIABLES = 48,            // arguments and `it`s alive at once
    MAX_NESTING = 200,             // depth of an expression with its definitions written out
    MAX_EXPRESSION_NODES = 200000, // in a whole game, with definitions written out
    MAX_EXPRESSION_HEIGHT = 2000,  // of a checked expression, in which a list or a table is a chain
    MAX_EXPRESSION_SIZE = 1000000, // of one, counting a shared part each time that it is met
    MAX_MOVES = 65536,     // in one position; a move and a second square on 16x16 make 30,000
    MAX_SEARCH_PLIES = 16, // of `best`
    MAX_STEPS = 20000000,  // members looked at and moves tried, to answer one question
    MAX_STARTS = 1000000000,
    MAX_PERFT_DEPTH = 32,
    MAX_THREADS = 256,
    MAX_NUMBER = 1000000000, // arithmetic stops here, so that it cannot overflow
    MAX_FILE_BYTES = 1 << 20,
    MAX_YAML_DEPTH = 32,
    MAX_FILE_CHAIN = 32, // files that extend or use one another in a row
    MAX_FILES = 256,     // in one game
    MAX_MAP_KEYS = 2000, // under one key, in a file or after merging
    MAX_GAME_BYTES = 80 << 20,
};
