// The men's pictures and names.
/** @import {Game, Owner} from './types.js' */
import { byId, words } from './dom.js';

const SVG = 'http://www.w3.org/2000/svg';

/** @param {Game} game */
export function installPictures(game) {
  byId('symbols').replaceChildren(new DOMParser().parseFromString(game.symbols, 'image/svg+xml').documentElement);
}

/**
 * @param {Game} game
 * @param {number} kind
 * @param {Owner} side
 */
export function picture(game, kind, side) {
  const { symbols } = game.kinds[kind];
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'use')).setAttribute('href', `#${symbols[side] ?? symbols.nobody}`);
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
