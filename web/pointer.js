// Turns clicks and drags, by mouse, pen or finger, into the keys of spots.
import { byId } from './dom.js';

const SLACK = 6; // How many pixels a pointer may wander in a click.

/** @param {EventTarget | null} target */
const spotAt = (target) => (target instanceof Element ? target.closest('[data-spot]') : null);

/** @param {Element | null} element */
const keyAt = (element) => element?.getAttribute('data-spot') ?? null;

/**
 * @param {object} handlers
 * @param {(key: string) => void} handlers.press
 * @param {(key: string) => boolean} handlers.lift Says whether the man may be dragged.
 * @param {(key: string | null) => void} handlers.drop Gets null for a drop on nothing.
 */
export function watchPointer({ press, lift, drop }) {
  let dragged = false;

  byId('table').addEventListener('click', (event) => {
    const key = keyAt(spotAt(event.target));
    // A drag may end in a click. One made by a key has no detail.
    if (key && !(dragged && event.detail > 0)) press(key);
  });

  byId('table').addEventListener('pointerdown', (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    dragged = false;
    const source = spotAt(down.target);
    const man = source?.querySelector('svg');
    if (source && man) follow(down, source, man);
  });

  /**
   * @param {PointerEvent} down
   * @param {Element} source
   * @param {SVGElement} man
   */
  function follow(down, source, man) {
    const ghost = /** @type {SVGElement} */ (man.cloneNode(true));
    ghost.classList.add('ghost');
    ghost.style.width = ghost.style.height = `${source.clientWidth * 1.1}px`;
    const listening = new AbortController();

    /** @param {PointerEvent} event */
    function move(event) {
      if (!event.isPrimary) return;
      if (!dragged) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
        dragged = true;
        if (!lift(keyAt(source) ?? '')) return listening.abort();
        source.classList.add('lifted');
        document.body.append(ghost);
      }
      ghost.style.left = `${event.clientX}px`;
      ghost.style.top = `${event.clientY}px`;
    }

    /** @param {PointerEvent} event */
    function end(event) {
      if (!event.isPrimary) return;
      listening.abort();
      ghost.remove();
      source.classList.remove('lifted');
      const target = event.type === 'pointerup' ? spotAt(document.elementFromPoint(event.clientX, event.clientY)) : null;
      if (dragged && target !== source) drop(keyAt(target));
    }

    const { signal } = listening;
    document.addEventListener('pointermove', move, { signal });
    document.addEventListener('pointerup', end, { signal });
    document.addEventListener('pointercancel', end, { signal });
  }
}
