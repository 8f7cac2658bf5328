// The shapes of what the server sends. docs/serve.md says what each key means.

/**
 * @typedef {'white' | 'black'} Side
 * @typedef {Side | 'nobody'} Owner
 * @typedef {{name: string, says: string | null}} Named
 * @typedef {Named & {letter: string, symbols: Partial<Record<Owner, string>>}} Kind
 * @typedef {{text: string}} Diagnostic
 * @typedef {{sentence: string, details: string[], rule: string | null, marked: string[]}} Why
 * @typedef {Record<Side | 'screen', string | null>} Seats
 * @typedef {{pool: number, keeper: Owner, men: {kind: number, side: Owner, count: number}[]}} Pool
 * @typedef {[san: string, uci: string, steps: number[]]} Move
 */

/**
 * @typedef {object} Catalogue
 * @property {string | null} served
 * @property {{id: string, name: string, about: string | null}[]} games
 * @property {{least: number, most: number, usual: number}} levels
 */

/**
 * @typedef {object} Game
 * @property {number} edition
 * @property {string} id
 * @property {string} name
 * @property {string | null} about
 * @property {number} starts
 * @property {{files: string[], ranks: string[], holes: string[], part_files: number}} board
 * @property {Kind[]} kinds
 * @property {string} symbols
 * @property {Named[]} pools
 * @property {(Named & {group: string})[]} rules
 */

/**
 * A place to click: a square, or a man in a pool.
 * @typedef {{square?: string, pool?: number, keeper?: Owner, kind?: number, side?: Owner}} Spot
 * @typedef {Spot & {type: string, ask: string, text: string, says?: string | null}} Step
 */

/**
 * @typedef {object} State
 * @property {number} version
 * @property {number} edition
 * @property {Side[]} plays
 * @property {Record<Side, string>} players
 * @property {number} level
 * @property {Side} turn
 * @property {boolean} computer_to_move
 * @property {boolean} can_undo
 * @property {boolean} can_resign
 * @property {boolean} can_download
 * @property {string | null} fen
 * @property {Record<string, [kind: number, side: Owner] | undefined>} men
 * @property {Record<string, string | undefined>} badges
 * @property {string[]} hidden
 * @property {string[]} last
 * @property {string[]} danger
 * @property {Pool[]} pools
 * @property {(Named & {side: Side | null, value: string})[]} counters
 * @property {{side: Side, number: number, san: string | null}[]} history
 * @property {{score: string, winner: Side | null, says: string} | null} result
 * @property {Step[]} steps
 * @property {Move[]} moves
 * @property {Named[]} calls
 * @property {Named[]} options
 * @property {{ply: number, side: Side, text: string}[]} told
 * @property {{count: number, ok: boolean, says: string, diagnostics: Diagnostic[]} | null} reload
 */

export {};
