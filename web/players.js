// The strips above and below the board: who plays, and the pools that he keeps.
/** @import {Game, Pool, Side, State} from './types.js' */
import { byId, capital, make, words } from './dom.js';
import { nameOfMan, nameOfPool, picture } from './pictures.js';
import { keyOf } from './steps.js';

/**
 * @param {Game} game
 * @param {State} state
 * @param {boolean} flipped
 */
export function drawPlayers(game, state, flipped) {
  for (const side of /** @type {Side[]} */ (['white', 'black'])) {
    const near = (side === 'white') !== flipped;
    const pools = state.pools.filter(({ keeper }) => keeper === side || (near && keeper === 'nobody'));
    const shelf = make('div', { class: 'pools' }, ...pools.map((pool) => drawPool(game, pool, flipped)));
    byId(near ? 'near' : 'far').replaceChildren(nameplate(state, side), shelf);
  }
}

/**
 * @param {State} state
 * @param {Side} side
 */
function nameplate(state, side) {
  let name = capital(side);
  if (state.players[side] === 'computer') name += ` · computer, level ${state.level}`;
  else if (state.plays.length === 1 && state.plays[0] === side) name += ' · you';
  const plate = make('span', { class: `who ${side}` }, name);
  plate.classList.toggle('to-move', state.turn === side && !state.result);
  return plate;
}

/**
 * @param {Game} game
 * @param {Pool} contents
 * @param {boolean} flipped
 */
function drawPool(game, { pool, keeper, men }, flipped) {
  const name = words(game.pools[pool].name);
  const label = nameOfPool(game, pool, keeper);
  const buttons = men.map(({ kind, side, count }) => {
    const man = nameOfMan(game, kind, side);
    const button = make('button', { type: 'button', class: 'pooled', title: man }, picture(game, kind, side, flipped));
    if (count > 1) button.append(make('span', { class: 'badge' }, String(count)));
    button.dataset.spot = keyOf({ pool, keeper, kind, side });
    button.dataset.label = `${man}, ${count} in ${label}`;
    return button;
  });
  const caption = make('span', { class: 'caption', title: game.pools[pool].says ?? '' }, name);
  return make('div', { class: 'pool', role: 'group', 'aria-label': label }, caption, ...buttons);
}
