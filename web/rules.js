// The game's name, and the sentences of its pieces and rules.
/** @import {Game, Named} from './types.js' */
import { byId, capital, make, words } from './dom.js';
import { picture } from './pictures.js';

const GROUPS = { rule: 'Play', secret: 'Secrets', end: 'How it ends' };

/** @param {Named} entry */
const sentence = ({ name, says }) => make('div', {}, make('b', {}, capital(words(name))), says ?? '');

/** @param {Game} game */
export function drawRules(game) {
  document.title = `${game.name} · Rookery`;
  byId('name').textContent = game.name;
  byId('about').textContent = game.about;
  byId('pieces').replaceChildren(
    ...game.kinds.map((kind, index) => make('li', {}, picture(game, index, 'white'), sentence(kind))),
  );
  byId('rules').replaceChildren();
  for (const [group, title] of Object.entries(GROUPS)) {
    const items = game.rules.filter((rule) => rule.group === group).map((rule) => make('li', {}, sentence(rule)));
    if (items.length === 0) continue;
    byId('rules').append(make('h3', { class: 'caption' }, title), make('ul', { class: 'sentences' }, ...items));
  }
}
