// A move in the making: the steps taken so far, and those that may follow.
/** @import {Spot, State, Step} from './types.js' */

/**
 * The same for a step and for the place where it is clicked.
 * @param {Spot} spot
 */
export const keyOf = (spot) => spot.square ?? [spot.pool, spot.keeper, spot.kind, spot.side].join('/');

/** @param {Step} step */
export const isSpot = (step) => step.type === 'square' || step.type === 'pool';

export class Steps {
  /**
   * @param {Pick<State, 'steps' | 'moves'>} state
   * @param {Step[]} taken
   */
  constructor({ steps, moves }, taken = []) {
    this.steps = steps;
    this.moves = moves;
    this.taken = taken;
  }

  get offered() {
    const next = this.moves.flatMap(([, , path]) => path[this.taken.length] ?? []);
    return [...new Set(next)].map((index) => this.steps[index]);
  }

  /** The UCI form of the move whose last step has been taken, if any. */
  get finished() {
    return this.moves.find(([, , path]) => path.length === this.taken.length)?.[1];
  }

  /** @param {Spot} spot */
  at(spot) {
    return this.offered.find((step) => isSpot(step) && keyOf(step) === keyOf(spot));
  }

  /** @param {Step} step */
  after(step) {
    const moves = this.moves.filter(([, , path]) => this.steps[path[this.taken.length]] === step);
    return new Steps({ steps: this.steps, moves }, [...this.taken, step]);
  }
}
