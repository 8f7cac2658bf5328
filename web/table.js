// Shows a seat's game, and passes what the player does to the right place.
/** @import {Seat} from './seat.js' */
/** @import {Game, State} from './types.js' */
import { drawMen, focusBoard, layOutBoard } from './board.js';
import { byId, capital, make, typed } from './dom.js';
import { Mover } from './mover.js';
import { showDiagnostics, showFailure, showNotice, speak } from './notices.js';
import { drawPanel, statusOf, toldLine } from './panel.js';
import { installPictures } from './pictures.js';
import { drawPlayers } from './players.js';
import { watchPointer } from './pointer.js';
import { askQuestion, withdrawQuestion } from './question.js';
import { drawRules } from './rules.js';

/** @type {{seat: Seat, game: Game, state: State, mover: Mover} | null} */
let shown = null;
let flipped = false;

/** @param {Seat} seat */
export function showTable(seat) {
  const { game, state } = seat;
  const before = shown?.seat === seat ? shown : null;
  const focused = document.activeElement;
  if (!before) flipped = state.plays.length === 1 && state.plays[0] === 'black';
  if (before?.game !== game) {
    installPictures(game);
    drawRules(game);
    layOutBoard(game, flipped);
  }
  byId('main').hidden = false;
  byId('shuffle').hidden = game.starts < 2 || state.history.length > 1;
  drawMen(game, state, flipped);
  drawPlayers(game, state, flipped);
  drawPanel(state);
  shown = { seat, game, state, mover: new Mover(seat) };
  if (before?.state !== state) tellNews(state, before?.state);
  if (before && !focused?.isConnected) focusBoard();
}

/** Leaves nothing of one side's view for the next player to find. */
export function clearTable() {
  shown = null;
  withdrawQuestion();
  byId('main').hidden = true;
  typed('typed', HTMLInputElement).value = '';
  for (const id of ['board', 'near', 'far', 'history', 'counters', 'offers', 'notice', 'fen', 'spoken']) {
    byId(id).replaceChildren();
  }
}

/**
 * @param {State} state
 * @param {State} [before]
 */
function tellNews(state, before) {
  const { reload } = state;
  const justSaved = before && reload && reload.count !== before.reload?.count;
  showNotice(justSaved && reload.ok ? [reload.says] : []);
  showDiagnostics(reload?.says ?? '', reload?.diagnostics ?? [], reload?.ok ?? true);
  const moves = before ? state.history.slice(before.history.length) : [];
  const told = before ? state.told.slice(before.told.length) : [];
  const lines = moves.map(({ side, san }) => `${capital(side)} played ${san ?? 'a secret move'}.`);
  speak([...lines, ...told.map(toldLine), statusOf(state), state.result?.says ?? ''].join(' '));
}

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  make('a', { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}

watchPointer({
  press: (key) => shown?.mover.press(key),
  lift: (key) => shown?.mover.lift(key) ?? false,
  drop: (key) => shown?.mover.drop(key),
});

byId('main').addEventListener('keydown', (event) => {
  if (event.key !== 'Escape') return;
  shown?.mover.cancel();
  showNotice([]);
});

// A step's button goes away when it is pressed, and the move goes on from the board.
byId('offers').addEventListener('click', () => {
  if (document.activeElement === document.body) focusBoard();
});

byId('typing').addEventListener('submit', async (event) => {
  event.preventDefault();
  const box = typed('typed', HTMLInputElement);
  const text = box.value;
  if (text.trim() && (await shown?.mover.play(text.trim())) && box.value === text) box.value = '';
});

byId('flip').addEventListener('click', () => {
  if (!shown) return;
  flipped = !flipped;
  layOutBoard(shown.game, flipped);
  showTable(shown.seat);
});

byId('undo').addEventListener('click', () => shown?.seat.act('undo').catch(showFailure));
byId('download').addEventListener('click', () => shown?.seat.record().then(save, showFailure));

byId('resign').addEventListener('click', () => {
  if (!shown) return;
  const { seat, state } = shown;
  askQuestion({
    title: `Resign for ${capital(state.plays.length === 1 ? state.plays[0] : state.turn)}?`,
    answers: [{ text: 'Resign', choose: () => seat.act('resign').catch(showFailure) }],
  });
});
