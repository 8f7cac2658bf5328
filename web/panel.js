// The panel beside the board: the turn or result, counters, the moves and the referee's words.
/** @import {State} from './types.js' */
import { byId, capital, make, typed, words } from './dom.js';

/** @param {State} state */
export function statusOf({ result, turn, computer_to_move: thinking }) {
  if (result) return `${result.winner ? `${capital(result.winner)} wins` : 'Draw'}, ${result.score}`;
  return `${capital(turn)} ${thinking ? 'is thinking…' : 'to move'}`;
}

/** @param {State['told'][number]} announcement */
export const toldLine = ({ side, text }) => `${capital(side)}: ${text}`;

/** @param {State} state */
export function drawPanel(state) {
  byId('status').textContent = statusOf(state);
  byId('turn').classList.toggle('over', state.result !== null);
  byId('counters').replaceChildren(...state.counters.map(counter));
  byId('options').replaceChildren(...state.options.map(option));
  byId('fen').textContent = state.fen;
  byId('referee').hidden = state.told.length === 0;
  fillLog('history', historyRows(state.history));
  fillLog('told', state.told.map((announcement) => make('li', {}, toldLine(announcement))));
  typed('undo', HTMLButtonElement).disabled = !state.can_undo;
  typed('resign', HTMLButtonElement).disabled = !state.can_resign;
  typed('download', HTMLButtonElement).disabled = !state.can_download;
}

/** The optional rules that are ticked. */
export function chosenOptions() {
  return [...byId('options').querySelectorAll('input')].filter((box) => box.checked).map((box) => box.value);
}

/** @param {State['counters'][number]} shown */
function counter({ name, says, side, value }) {
  const label = side ? `${capital(side)}'s ${words(name)}` : capital(words(name));
  return make('li', { title: says ?? '' }, `${label}: `, make('b', {}, value));
}

/** @param {import('./types.js').Named} rule */
function option({ name, says }) {
  const box = make('input', { type: 'checkbox', value: name });
  return make('label', {}, box, capital(words(name)), make('small', {}, says ?? ''));
}

/**
 * A side may move twice running, so a row ends wherever the next move has no place in it.
 * @param {State['history']} history
 */
function historyRows(history) {
  /** @type {HTMLElement[]} */
  const rows = [];
  history.forEach(({ side, number, san }, index) => {
    const before = history[index - 1];
    if (side === 'white' || before?.side !== 'white' || before.number !== number) {
      rows.push(make('li', {}, make('span', {}, `${number}.`)));
    }
    rows.at(-1)?.append(make('span', { class: side }, san ?? make('i', {}, 'secret')));
  });
  return rows;
}

/**
 * @param {string} id
 * @param {HTMLElement[]} lines
 */
function fillLog(id, lines) {
  const log = byId(id);
  log.replaceChildren(...lines);
  log.scrollTop = log.scrollHeight;
}
