// The men's pictures, and the names of men and pools.
/** @import {Game, Owner} from './types.js' */
import { byId, capital, words } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';

/** @param {Game} game */
export function installPictures(game) {
  byId('symbols').replaceChildren(new DOMParser().parseFromString(game.symbols, 'image/svg+xml').documentElement);
}

/**
 * @param {Game} game
 * @param {number} kind
 * @param {Owner} side
 * @param {boolean} flipped A man that points at the opponent has a second symbol for this.
 */
export function picture(game, kind, side, flipped = false) {
  const { symbols } = game.kinds[kind];
  const id = symbols[side] ?? symbols.nobody;
  const turned = flipped && document.getElementById(`${id}-flipped`);
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#${turned ? turned.id : id}`);
  return svg;
}

/**
 * @param {Game} game
 * @param {number} kind
 * @param {Owner} side
 */
export function nameOfMan(game, kind, side) {
  const name = words(game.kinds[kind].name);
  return side === 'nobody' ? name : `${side} ${name}`;
}

/**
 * @param {Game} game
 * @param {number} pool
 * @param {Owner} keeper
 */
export function nameOfPool(game, pool, keeper) {
  return `${keeper === 'nobody' ? 'the' : `${capital(keeper)}'s`} ${words(game.pools[pool].name)}`;
}
