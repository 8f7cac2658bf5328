// Marks squares and pooled men, for the eye and for screen readers.
import { byId } from './dom.js';

const SPOKEN = { chosen: 'chosen', offered: 'can be chosen', involved: 'involved in the refusal' };

/** @param {Record<keyof SPOKEN, string[]>} marks The keys of the spots that bear each mark. */
export function markSpots(marks) {
  for (const element of byId('table').querySelectorAll('[data-spot]')) {
    const label = [element.getAttribute('data-label')];
    for (const mark of /** @type {(keyof SPOKEN)[]} */ (Object.keys(SPOKEN))) {
      const marked = marks[mark].includes(element.getAttribute('data-spot') ?? '');
      if (element.classList.toggle(mark, marked)) label.push(SPOKEN[mark]);
    }
    element.ariaLabel = label.join(', ');
  }
}
