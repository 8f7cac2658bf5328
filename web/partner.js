// The second person's seat: handed over at this screen, or reached by a link.
/** @import {Seat} from './seat.js' */
import { byId, capital, typed } from './dom.js';
import { toldLine } from './panel.js';

/** @typedef {{token: string, here: boolean}} Partner */

/**
 * It lasts as long as the tab, so that the page may be reloaded.
 * @param {string} token
 * @param {string} other
 * @param {boolean} here Whether they share this screen.
 */
export function pair(token, other, here) {
  sessionStorage.setItem(token, JSON.stringify({ token: other, here }));
  if (here) sessionStorage.setItem(other, JSON.stringify({ token, here }));
}

/**
 * @param {Seat} seat
 * @returns {Partner | null}
 */
export const partnerOf = (seat) => JSON.parse(sessionStorage.getItem(seat.token) ?? 'null');

/** @param {Seat} seat */
export function showInvitation(seat) {
  const partner = partnerOf(seat);
  byId('invitation').hidden = !partner || partner.here;
  const link = typed('link', HTMLAnchorElement);
  link.href = partner && !partner.here ? `/#${partner.token}` : '/';
  link.textContent = `Open ${seat.state.plays.includes('white') ? 'Black' : 'White'}'s side in another window`;
}

/**
 * @param {Seat} seat
 * @param {{takeOver: () => void, part: () => void}} handlers
 */
export function showHandOver({ state }, { takeOver, part }) {
  const side = capital(state.turn);
  const latest = state.told.filter(({ ply }) => ply >= state.history.length - 1 && ply === state.told.at(-1)?.ply);
  byId('hand-over-title').textContent = `Pass the screen to ${side}`;
  byId('hand-over-text').textContent = latest.map(toldLine).join(' ') || 'Each side sees only its own view.';
  byId('take-over').textContent = `I am ${side}`;
  byId('part').hidden = state.plays.includes(state.turn);
  byId('take-over').onclick = takeOver;
  byId('part').textContent = `I am ${capital(state.plays[0])}: play in two windows`;
  byId('part').onclick = part;
  byId('hand-over').hidden = false;
  byId('take-over').focus();
}

export function hideHandOver() {
  byId('hand-over').hidden = true;
}
