// The dialog that sets up a new game.
/** @import {Catalogue, Side} from './types.js' */
import { Refusal } from './api.js';
import { byId, make, message, typed } from './dom.js';

/** @typedef {{game?: string, opponent: string, side: Side, level?: number, start?: 'random', fen?: string}} Setup */

const dialog = typed('setup', HTMLDialogElement);
const game = typed('setup-game', HTMLSelectElement);
const opponent = typed('setup-opponent', HTMLSelectElement);
const side = typed('setup-side', HTMLSelectElement);
const level = typed('setup-level', HTMLSelectElement);
const fen = typed('setup-fen', HTMLInputElement);
let starting = false;

/**
 * @param {Catalogue} catalogue
 * @param {string | undefined} current The id of the game on the table.
 * @param {(setup: Setup) => Promise<void>} start If it is refused, the dialog stays open and says why.
 */
export function askSetup({ games, levels, served }, current, start) {
  game.replaceChildren(
    ...games.map(({ id, name }) => make('option', { value: id }, id === served ? `${name} (served)` : name)),
  );
  if (current) game.value = current;
  if (level.length === 0) {
    for (let number = levels.least; number <= levels.most; number++) level.append(make('option', {}, String(number)));
    level.value = String(levels.usual);
  }
  fen.value = '';
  byId('setup-refusal').replaceChildren();
  dialog.onchange = update;
  dialog.onsubmit = async (event) => {
    event.preventDefault();
    if (starting) return;
    starting = true;
    try {
      await start({
        game: game.value,
        opponent: opponent.value,
        side: side.value === 'black' ? 'black' : 'white',
        level: level.disabled ? undefined : Number(level.value),
        fen: fen.value.trim() || undefined,
      });
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      byId('setup-refusal').replaceChildren(...message(error.message));
    } finally {
      starting = false;
    }
  };
  update();
  dialog.showModal();

  function update() {
    byId('setup-about').textContent = games.find(({ id }) => id === game.value)?.about ?? '';
    side.disabled = ['screen', 'watch'].includes(opponent.value);
    level.disabled = ['screen', 'link'].includes(opponent.value);
  }
}

byId('setup-cancel').addEventListener('click', () => dialog.close());
