// Draws the board, and moves the keyboard's focus about it.
/** @import {Game, State} from './types.js' */
import { byId, make } from './dom.js';
import { nameOfMan, picture } from './pictures.js';

const board = byId('board');

/** @type {HTMLElement[][]} */
let rows = [];

/**
 * @param {Game} game
 * @param {boolean} flipped
 */
export function layOutBoard(game, flipped) {
  const { files, ranks } = game.board;
  const across = flipped ? [...files].reverse() : files;
  const down = flipped ? ranks : [...ranks].reverse();
  const hadFocus = board.contains(document.activeElement);
  rows = down.map((rank) => across.map((file, column) => makeSquare(game.board, file, rank, column)));
  board.replaceChildren(...rows.map((row) => make('div', { role: 'row' }, ...row)));
  byId('files').replaceChildren(...across.map((file) => make('span', {}, file)));
  byId('ranks').replaceChildren(...down.map((rank) => make('span', {}, rank)));
  byId('table').style.setProperty('--files', String(files.length));
  byId('table').style.setProperty('--ranks', String(ranks.length));
  const first = [...rows].reverse().flat().find(isSquare);
  first?.setAttribute('tabindex', '0');
  if (hadFocus) first?.focus();
}

/** @param {HTMLElement} cell */
const isSquare = (cell) => cell.dataset.spot !== undefined;

/**
 * @param {Game['board']} shape
 * @param {string} file
 * @param {string} rank
 * @param {number} column
 */
function makeSquare(shape, file, rank, column) {
  const cell = make('div', { role: 'gridcell', class: 'square' });
  if (shape.holes.includes(file + rank)) {
    cell.classList.add('hole');
    cell.ariaLabel = 'no square';
    return cell;
  }
  cell.dataset.spot = file + rank;
  cell.tabIndex = -1;
  cell.classList.toggle('dark', (shape.files.indexOf(file) + shape.ranks.indexOf(rank)) % 2 === 0);
  cell.classList.toggle('seam', column > 0 && column % shape.part_files === 0);
  return cell;
}

/**
 * @param {Game} game
 * @param {State} state
 * @param {boolean} flipped
 */
export function drawMen(game, state, flipped) {
  for (const cell of rows.flat().filter(isSquare)) {
    const square = cell.dataset.spot ?? '';
    const man = state.men[square];
    const badge = state.badges[square];
    const hidden = state.hidden.includes(square);
    const danger = state.danger.includes(square);
    cell.replaceChildren(man ? picture(game, ...man, flipped) : '');
    if (badge) cell.append(make('span', { class: 'badge' }, badge));
    cell.classList.toggle('occupied', man !== undefined);
    cell.classList.toggle('fog', hidden);
    cell.classList.toggle('last', state.last.includes(square));
    cell.classList.toggle('danger', danger);
    const content = man ? nameOfMan(game, ...man) : 'empty';
    cell.title = man ? content : '';
    cell.dataset.label = [square, hidden ? 'unseen' : content, badge, danger && 'in danger'].filter(Boolean).join(', ');
  }
}

export function focusBoard() {
  rows.flat().find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
}

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The next square in a direction, past any holes.
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function neighbour(from, [down, right]) {
  let row = rows.findIndex((cells) => cells.includes(from));
  let column = rows[row].indexOf(from);
  let cell;
  do {
    row += down;
    column += right;
    cell = rows[row]?.[column];
  } while (cell && !isSquare(cell));
  return cell;
}

board.addEventListener('keydown', (event) => {
  if (!(event.target instanceof HTMLElement) || event.altKey || event.ctrlKey || event.metaKey) return;
  const direction = ARROWS[event.key];
  if (direction) neighbour(event.target, direction)?.focus();
  else if (event.key === 'Enter' || event.key === ' ') event.target.click();
  else return;
  event.preventDefault();
});

// The board is one stop for Tab, and remembers its square.
board.addEventListener('focusin', (event) => {
  for (const cell of rows.flat().filter(isSquare)) cell.tabIndex = cell === event.target ? 0 : -1;
});
