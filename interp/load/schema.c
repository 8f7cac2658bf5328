// The key tables of docs/language.md.
#include "load/schema.h"

#include "base/limits.h"

enum { FIRST_FREE_FIELD = 3, LAST_FIELD = 12 };

static const Schema text = {.noun = "text", .text = FORM_ANY};
static const Schema spelling = {.noun = "text", .text = FORM_ANY, .may_be_empty = true};
static const Schema truth = {.noun = "`true` or `false`", .text = FORM_TRUTH};
static const Schema name = {.noun = "a name", .text = FORM_ANY};
static const Schema names = {.noun = "a name or a list of names", .text = FORM_ANY, .items = &name};
static const Schema sentences = {.noun = "a list of sentences", .items = &text};

static const Schema term = {.noun = "an expression", .text = FORM_ANY};
static const Schema expression = {
    .noun = "an expression or a list of them", .text = FORM_ANY, .items = &term};
static const Schema value = {.noun = "an expression, a list of them or a table",
                             .text = FORM_ANY,
                             .items = &term,
                             .names = FORM_ANY,
                             .values = &expression};
static const Schema definitions = {
    .noun = "a map from names to what they stand for", .names = FORM_DEFINITION, .values = &value};
static const Schema parameters = {
    .noun = "a map from names to their defaults", .names = FORM_NAME, .values = &value};
static const Schema choices = {
    .noun = "a map from names to what to choose among", .names = FORM_NAME, .values = &expression};

static const Schema arguments = {
    .noun = "a map of arguments, or `remove`",
    .advice = "To go without the module, write `remove`. To change it, write each parameter as "
              "`name: value` on an indented line below.",
    .names = FORM_ANY,
    .values = &value,
    .may_be_empty = true,
    .may_be_missing = true,
    .removable = true};
static const Schema one_use = {.noun = "a module's name, or a map from it to its arguments",
                               .text = FORM_ANY,
                               .names = FORM_ANY,
                               .values = &arguments,
                               .naming = NAMING_MODULES};
static const Schema uses = {.noun = "a list of modules, or a map from modules to their arguments",
                            .text = FORM_ANY,
                            .items = &one_use,
                            .names = FORM_ANY,
                            .values = &arguments,
                            .naming = NAMING_MODULES};

static const char *const wraps_words[] = {"files", "ranks", "both", NULL};
static const Schema wraps = {.noun = "one word", .text = FORM_CHOICE, .choices = wraps_words};
static const Schema parts = {
    .noun = "a number", .text = FORM_NUMBER, .least = 1, .most = MAX_BOARD_SIDE};
static const SchemaKey board_keys[] = {
    {"files", &text, .says = "The letters of the files, parted by spaces."},
    {"ranks", &text, .says = "The numbers of the ranks, parted by spaces."},
    {"wraps", &wraps, .says = "Which opposite edges are joined."},
    {"parts", &parts, .says = "How many boards of equal width lie side by side."},
    {0},
};
static const Schema board = {.noun = "a map of keys such as `files`",
                             .keys = board_keys,
                             .advice = "The size of the board comes from `setup`."};

static const char *const chain_words[] = {"may", "must", NULL};
static const Schema chain = {.noun = "one word", .text = FORM_CHOICE, .choices = chain_words};
static const SchemaKey way_keys[] = {
    {"betza", &text, .says = "Its moves, in Betza notation."},
    {"from", &expression, .says = "The squares from which it may be used."},
    {"within", &expression, .says = "Fixed squares that the whole move must keep to."},
    {"chain", &chain, .says = "Whether a man may or must go on capturing in the same move."},
    {0},
};
static const Schema way = {
    .noun = "a Betza string, or a map of keys such as `betza`", .keys = way_keys, .text = FORM_ANY};

static const Schema ways = {.noun = "a Betza string or a map of named ways",
                            .text = FORM_ANY,
                            .names = FORM_NAME,
                            .values = &way};
static const Schema picture = {.noun = "a drawing's name, or a list such as `[bishop, knight]`",
                               .text = FORM_ANY,
                               .items = &text};
static const SchemaKey piece_keys[] = {
    {"letter", &text, .says = "White's letter in FEN and in moves."},
    {"moves", &ways, .says = "A Betza string, or a map of named ways."},
    {"like", &names, .says = "The kinds whose ways it has as well."},
    {"neutral", &truth, .says = "Whether its men belong to nobody."},
    {"symbol", &text, .says = "Two characters, White's and Black's, for a drawn board."},
    {"picture", &picture,
     .says = "One or two of the drawings that `rookery list` names, perhaps with `upside-down`, "
             "`mirrored`, `small`, `letter`, `red` or `text X`."},
    {"value", &term, .says = "What the computer takes it to be worth, in place of its own guess."},
    {"also", &names, .says = "Its other usual names."},
    {"diagram", &text, .says = "A picture of its moves, which `rookery validate` checks."},
    {"says", &text, .says = "Its sentence."},
    {0},
};
static const Schema piece = {.noun = "a map of keys such as `letter` and `moves`",
                             .keys = piece_keys};
static const Schema pieces = {
    .noun = "a map from names to pieces", .names = FORM_NAME, .values = &piece};

static const char *const holds_words[] = {"ours", "theirs", NULL};
static const Schema holds = {.noun = "one word", .text = FORM_CHOICE, .choices = holds_words};
static const SchemaKey pool_keys[] = {
    {"holds", &holds, .says = "Whose men a side keeps in it."},
    {"fen", &spelling, .says = "What precedes it within the FEN's brackets."},
    {"says", &text, .says = "Its sentence."},
    {0},
};
static const Schema pool = {
    .noun = "a map of keys such as `holds`, or `{}`", .keys = pool_keys, .may_be_empty = true};
static const Schema pools = {
    .noun = "a map from names to pools", .names = FORM_NAME, .values = &pool};

static const Schema field = {
    .noun = "a number", .text = FORM_NUMBER, .least = FIRST_FREE_FIELD, .most = LAST_FIELD};
static const Schema letters = {.noun = "a map from letters to the men that they mark",
                               .names = FORM_ANY,
                               .values = &expression};
static const Schema least = {.noun = "a number", .text = FORM_NUMBER, .most = MAX_NUMBER};
static const SchemaKey fen_keys[] = {
    {"field", &field, .says = "The field of a FEN that holds it."},
    {"before-field", &field, .says = "The field before which it has an optional field of its own."},
    {"least", &least, .says = "The least number that its field may hold."},
    {"joiner", &text, .says = "What parts White's value from Black's."},
    {"suffix", &text, .says = "A sign after the letter of a man that it marks."},
    {"letters", &letters, .says = "A map from a letter to the men that it marks."},
    {"file-letters", &expression, .says = "The men that a file's letter marks."},
    {"prefers-files", &truth,
     .says = "Whether to write file letters even where one of `letters` would do."},
    {0},
};
static const Schema fen = {.noun = "a map of keys such as `field`", .keys = fen_keys};

static const char *const per_words[] = {"game", "side", "man", NULL};
static const Schema per = {.noun = "one word", .text = FORM_CHOICE, .choices = per_words};
static const SchemaKey state_keys[] = {
    {"start", &expression, .says = "Its value in the set-up, which also gives its type."},
    {"per", &per, .says = "Whether the game, each side or each man has one."},
    {"plain", &expression, .says = "Its value when a FEN does not give it."},
    {"matters", &expression,
     .says = "A condition, or the part of a set, that FEN and repetition see."},
    {"counter", &truth, .says = "Whether it is no part of a repetition."},
    {"shown", &truth, .says = "Whether its value is written under the board."},
    {"fen", &fen, .says = "Its place in a FEN."},
    {"says", &text, .says = "Its sentence."},
    {0},
};
static const Schema state = {.noun = "a map of keys such as `start`", .keys = state_keys};
static const Schema states = {
    .noun = "a map from names to states", .names = FORM_NAME, .values = &state};

static const SchemaKey action_keys[] = {
    {"when", &expression, .says = "The condition on which it is offered."},
    {"choose", &choices, .says = "Names, and the squares or kinds to choose among for each."},
    {"do", &expression, .says = "Its effects."},
    {"uci", &spelling, .says = "A template for the move in UCI form."},
    {"san", &spelling, .says = "A template for the move in SAN."},
    {"says", &text, .says = "Its sentence."},
    {"ahead-of", &name, .says = "The entry that this one is put before."},
    {0},
};
static const Schema action = {.noun = "a map of keys such as `choose` and `do`",
                              .keys = action_keys};
static const Schema actions = {
    .noun = "a map from names to actions", .names = FORM_NAME, .values = &action};

static const SchemaKey rule_keys[] = {
    {"do", &expression, .says = "Effects to add to a move."},
    {"when", &expression, .says = "The condition on which its effects apply."},
    {"choose", &choices, .says = "Names, and the squares or kinds to choose among for each."},
    {"optional", &truth, .says = "Whether the move may also be made without its effects."},
    {"uci", &spelling, .says = "A template for the move in UCI form."},
    {"san", &spelling, .says = "A template for the move in SAN."},
    {"unable", &expression, .says = "When a man lacks the power to move or attack."},
    {"moves-as", &expression, .says = "The kinds whose ways a man uses."},
    {"may-take", &expression, .says = "The men that may be captured."},
    {"forbid", &expression, .says = "When a move is refused."},
    {"allow", &expression, .says = "When a move stands despite other rules."},
    {"despite", &names, .says = "The rules to which `allow` makes an exception."},
    {"prefer", &expression, .says = "Moves that, if there are any, are the only ones offered."},
    {"impossible", &expression, .says = "When a position cannot be set up."},
    {"says", &text, .says = "Its sentence."},
    {"ahead-of", &name, .says = "The entry that this one is put before."},
    {0},
};
static const Schema rule = {.noun = "a map of keys such as `forbid` or `do`", .keys = rule_keys};
static const Schema rules = {
    .noun = "a map from names to rules", .names = FORM_NAME, .values = &rule};

static const SchemaKey end_keys[] = {
    {"when", &expression, .says = "The condition that ends the game."},
    {"winner", &expression, .says = "The side that wins, or `nobody`."},
    {"advisory", &truth, .says = "Whether moves may still be made after it."},
    {"says", &text, .says = "Its sentence."},
    {"ahead-of", &name, .says = "The entry that this one is put before."},
    {0},
};
static const Schema end = {.noun = "a map of keys such as `when` and `winner`", .keys = end_keys};
static const Schema ends = {.noun = "a map from names to ends", .names = FORM_NAME, .values = &end};

static const SchemaKey score_keys[] = {
    {"score", &term, .says = "A number: how good the position is for `us`."},
    {"says", &text, .says = "Its sentence."},
    {0},
};
static const Schema score = {.noun = "a map of keys such as `score`", .keys = score_keys};
static const Schema scores = {.noun = "a map from names to what the computer should aim for",
                              .names = FORM_NAME,
                              .values = &score};

static const char *const secret_per_words[] = {"game", "side", NULL};
static const Schema secret_per = {
    .noun = "one word", .text = FORM_CHOICE, .choices = secret_per_words};
static const SchemaKey secret_state_keys[] = {
    {"start", &expression, .says = "Its value when the game begins, which also gives its type."},
    {"per", &secret_per, .says = "Whether the game or each side has one."},
    {"says", &text, .says = "Its sentence."},
    {0},
};
static const Schema secret_state = {.noun = "a map of keys such as `start`",
                                    .keys = secret_state_keys};
static const Schema secret_states = {
    .noun = "a map from names to states", .names = FORM_NAME, .values = &secret_state};

static const Schema word = {.noun = "one word", .text = FORM_NAME};
static const SchemaKey duty_keys[] = {
    {"optional", &truth, .says = "Whether it applies only if its name is typed before the move."},
    {"when", &expression, .says = "The condition on which it applies."},
    {"do", &expression, .says = "Its effects, on secret state."},
    {"shows-moves", &truth, .says = "Whether all the moves so far become public."},
    {"tells", &text, .says = "A template for what both sides are told."},
    {"event", &word, .says = "The word that a replay reports."},
    {"says", &text, .says = "Its sentence."},
    {"ahead-of", &name, .says = "The entry that this one is put before."},
    {0},
};
static const Schema secret_rule = {.noun = "a map of keys such as `when` and `do`",
                                   .keys = duty_keys};
static const Schema secret_rules = {
    .noun = "a map from names to rules", .names = FORM_NAME, .values = &secret_rule};
// Calls and mistakes have all those keys but the first.
static const Schema duty = {.noun = "a map of keys such as `when` and `do`", .keys = &duty_keys[1]};
static const Schema duties = {
    .noun = "a map from names to entries", .names = FORM_NAME, .values = &duty};

static const SchemaKey secret_end_keys[] = {
    {"when", &expression, .says = "The condition that ends the game."},
    {"winner", &expression, .says = "The side that wins, or `nobody`."},
    {"says", &text, .says = "Its sentence."},
    {"ahead-of", &name, .says = "The entry that this one is put before."},
    {0},
};
static const Schema secret_end = {.noun = "a map of keys such as `when` and `winner`",
                                  .keys = secret_end_keys};
static const Schema secret_ends = {
    .noun = "a map from names to ends", .names = FORM_NAME, .values = &secret_end};

static const char *const tries_words[] = {"view", "truth", "any", NULL};
static const Schema tries = {.noun = "one word", .text = FORM_CHOICE, .choices = tries_words};
static const SchemaKey secrets_keys[] = {
    {"view", &expression, .says = "The layout that a side sees."},
    {"unseen", &expression, .says = "The squares that a side cannot see."},
    {"tries", &tries, .says = "Which moves a player may try."},
    {"state", &secret_states, .says = "Things that the referee remembers."},
    {"calls", &duties, .says = "What a player may say before he moves."},
    {"mistakes", &duties, .says = "What follows from trying a move that is illegal in truth."},
    {"rules", &secret_rules, .says = "What the referee does about each move played."},
    {"ends", &secret_ends, .says = "Ends that depend on what the referee remembers."},
    {0},
};
static const Schema secrets = {.noun = "a map of keys such as `view`", .keys = secrets_keys};

static const SchemaKey notation_keys[] = {
    {"mark", &text, .says = "Text to follow a move's SAN."},
    {"reads", &text, .says = "A PCRE2 pattern for another spelling."},
    {"as", &spelling, .says = "What that spelling means, with $1 for its groups."},
    {"when", &expression, .says = "The condition on which it applies."},
    {"optional", &text, .says = "Characters that a reader may add or leave out."},
    {"says", &text, .says = "Its sentence."},
    {"ahead-of", &name, .says = "The entry that this one is put before."},
    {0},
};
static const Schema notation = {.noun = "a map of keys such as `mark` or `reads`",
                                .keys = notation_keys};
static const Schema notations = {
    .noun = "a map from names to entries", .names = FORM_NAME, .values = &notation};

static const char *const result_words[] = {"1-0", "0-1", "1/2-1/2", "none", NULL};
static const Schema result = {.noun = "one word", .text = FORM_CHOICE, .choices = result_words};
static const char *const player_words[] = {"white", "black", NULL};
static const Schema player = {.noun = "one word", .text = FORM_CHOICE, .choices = player_words};
static const Schema move = {.noun = "a move", .text = FORM_ANY};
static const Schema played = {.noun = "moves parted by spaces, with no brackets", .text = FORM_ANY};
static const Schema some_moves = {.noun = "a list of moves", .items = &move};
static const Schema all_moves = {.noun = "a list of moves", .items = &move, .may_be_empty = true};
static const Schema refusals = {.noun = "a list of moves, or a map from moves to rules",
                                .items = &move,
                                .names = FORM_ANY,
                                .values = &name};
static const Schema count = {.noun = "a number", .text = FORM_NUMBER};
static const Schema counts = {.noun = "a list of numbers", .items = &count};
static const Schema inputs = {.noun = "a list of moves and calls", .items = &text};
static const Schema events = {.noun = "a list of words", .items = &word};
static const SchemaKey example_keys[] = {
    {"says", &text, .says = "What the example shows."},
    {"fen", &text, .says = "The position to start from, if not the set-up."},
    {"start", &count, .says = "Instead: the number of one of the game's starts."},
    {"play", &played, .says = "Moves to play from there."},
    {"out-of-time", &player, .says = "The side whose clock then runs out."},
    {"inputs", &inputs, .says = "In a game with secrets: what the players type next."},
    {"events", &events, .says = "The referee's word for each input."},
    {"legal", &some_moves, .says = "Moves that are legal there."},
    {"only", &all_moves, .says = "All the legal moves."},
    {"illegal", &refusals,
     .says = "Moves that are not legal, perhaps with the rule that refuses each."},
    {"result", &result, .says = "The result there."},
    {"by", &name, .says = "The end that gave the result."},
    {"board", &text, .says = "The FEN's first field there."},
    {"perft", &counts, .says = "Leaf counts at depth 1, 2 and so on."},
    {0},
};
static const Schema example = {.noun = "a map of keys such as `play` and `legal`",
                               .keys = example_keys};

static const Schema examples = {.noun = "a list of examples", .items = &example};

static const Schema start_count = {
    .noun = "a number", .text = FORM_NUMBER, .least = 1, .most = MAX_STARTS};
static const SchemaKey starts_keys[] = {
    {"count", &start_count, .says = "How many starts there are."},
    {"default", &count, .says = "The number of the start that is used if none is chosen."},
    {"do", &expression, .says = "Effects that turn `setup` into the start `start-number`."},
    {0},
};
static const Schema starts = {.noun = "a map of keys such as `count` and `do`",
                              .keys = starts_keys};

static const Schema format = {
    .noun = "a number", .text = FORM_NUMBER, .least = 1, .most = SCHEMA_FORMAT};
static const Schema parent = {
    .noun = "the name or path of one game",
    .text = FORM_ANY,
    .advice = "To mix two games, extend one, and `use` the modules of the other.",
    .naming = NAMING_GAMES};
static const SchemaKey file_keys[] = {
    {"format", &format, .says = "The version of the rule language.", .required = true},
    {"name", &text, .says = "The game's or module's title.", .required = true},
    {"about", &text, .says = "A description."},
    {"inventor", &text, .says = "Who made it."},
    {"rulings", &sentences, .says = "What the inventor left open, and how this file settles it."},
    {"extends", &parent, .says = "The game that this one starts from."},
    {"use", &uses, .says = "Modules, with their arguments."},
    {"params", &parameters, .says = "In a module: its parameters, with their defaults."},
    {"board", &board, .says = "The board's labels and shape.", .merged = true},
    {"setup", &text, .says = "The start position as a FEN.", .merged = true},
    {"starts", &starts, .says = "Numbered positions to start from.", .merged = true},
    {"pools", &pools, .says = "Places for men off the board.", .merged = true},
    {"pieces", &pieces, .says = "The kinds of men.", .merged = true},
    {"define", &definitions, .says = "Names for expressions.", .merged = true},
    {"state", &states, .says = "Things that the game remembers.", .merged = true},
    {"actions", &actions, .says = "What may be done.", .merged = true},
    {"rules", &rules, .says = "What is refused, and what follows from a move.", .merged = true},
    {"ends", &ends, .says = "How the game ends, and who wins.", .merged = true},
    {"secrets", &secrets, .says = "What each side knows, and what a referee does.", .merged = true},
    {"evaluation", &scores, .says = "What else the computer should aim for.", .merged = true},
    {"notation", &notations, .says = "Marks, and other spellings to read.", .merged = true},
    {"examples", &examples, .says = "Positions, with what should hold there."},
    {0},
};
const Schema schema_file = {.noun = "a map of keys such as `format` and `name`", .keys = file_keys};
