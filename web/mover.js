// Leads a player through the steps of a move, and asks the server why when he strays.
/** @import {Seat} from './seat.js' */
/** @import {Spot, Step} from './types.js' */
import { Refusal } from './api.js';
import { byId, capital, words } from './dom.js';
import { markSpots } from './marks.js';
import { showFailure, showNotice, showWhy, speak } from './notices.js';
import { chosenOptions } from './panel.js';
import { nameOfMan, nameOfPool, picture } from './pictures.js';
import { answerButton, askQuestion, withdrawQuestion } from './question.js';
import { Steps, isSpot, keyOf } from './steps.js';

/** Takes input for one state of a seat. */
export class Mover {
  /** @type {Spot | null} What was picked up first. It need not have a legal move. */
  #held = null;
  #sending = false;
  #seat;
  #state;
  #start;
  #steps;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    this.#state = seat.state;
    this.#steps = this.#start = new Steps(seat.state);
    this.cancel();
  }

  cancel() {
    withdrawQuestion();
    this.#held = null;
    this.#steps = this.#start;
    this.#draw();
  }

  /** @param {string} key */
  press(key) {
    if (!this.#active) return;
    const spot = this.#spot(key);
    const step = this.#steps.at(spot);
    const ownMan = spot.square === undefined || this.#state.men[key]?.[1] === this.#state.turn;
    if (step) this.#take(step);
    else if (this.#held && keyOf(this.#held) === key) this.cancel();
    else if (!this.#held || ownMan || this.#start.at(spot)) this.#pickUp(spot);
    else this.#explain(key);
  }

  /** @param {string} key */
  lift(key) {
    if (!this.#active) return false;
    const latest = this.#steps.taken.at(-1);
    const midway = this.#steps.taken.length > 1 && latest && [latest, this.#held ?? latest].map(keyOf).includes(key);
    if (!midway) this.#pickUp(this.#spot(key));
    return this.#active && !this.#needsDialog;
  }

  /** @param {string | null} key */
  drop(key) {
    if (!this.#active || !this.#held) return;
    const spot = key === null ? {} : this.#spot(key);
    const step = this.#steps.at(spot);
    if (step) this.#take(step);
    else if (spot.square) this.#explain(spot.square);
    else this.cancel();
  }

  /**
   * @param {string} move A move as it may be typed, or a call.
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async play(move) {
    if (this.#sending) return false;
    this.#sending = true;
    try {
      const options = chosenOptions();
      await this.#seat.act('move', options.length > 0 ? { move, options } : { move });
      return true;
    } catch (error) {
      if (this.#current) this.cancel();
      if (this.#current && error instanceof Refusal) this.#draw(error.why?.marked);
      showFailure(error);
      return false;
    } finally {
      this.#sending = false;
    }
  }

  get #current() {
    return this.#seat.state === this.#state;
  }

  get #onTurn() {
    return !this.#state.result && this.#state.plays.includes(this.#state.turn);
  }

  get #active() {
    return this.#onTurn && !this.#sending;
  }

  get #needsDialog() {
    const { taken, offered } = this.#steps;
    return taken.length > 0 && offered.length > 0 && offered.every((step) => step.type !== 'square');
  }

  /**
   * @param {string} key
   * @returns {Spot}
   */
  #spot(key) {
    const pooled = this.#state.pools.flatMap(({ pool, keeper, men }) =>
      men.map(({ kind, side }) => ({ pool, keeper, kind, side })),
    );
    return pooled.find((spot) => keyOf(spot) === key) ?? { square: key };
  }

  /** @param {Spot} spot */
  #pickUp(spot) {
    this.cancel();
    const step = this.#start.at(spot);
    if (step) return this.#take(step);
    if (spot.square && !this.#state.men[spot.square]) {
      if (this.#placing.length > 0) this.#explain(spot.square);
      return;
    }
    this.#held = spot;
    showNotice([]);
    this.#draw();
    speak(this.#prompt());
  }

  /** First steps that put something on an empty square, where no man shows that a move begins. */
  get #placing() {
    return this.#start.offered.filter(({ square }) => square && !this.#state.men[square]);
  }

  /** @param {Step} step */
  #take(step) {
    this.#held ??= step;
    this.#steps = this.#steps.after(step);
    showNotice([]);
    this.#draw();
    const { finished, offered, taken } = this.#steps;
    if (finished !== undefined) {
      this.play(finished);
    } else if (this.#needsDialog) {
      askQuestion({
        title: this.#question(),
        text: `So far: ${taken.map((done) => this.#describe(done)).join(', then ')}.`,
        answers: offered.map((next) => this.#answer(next)),
        cancel: () => this.cancel(),
      });
    } else {
      speak(`${this.#prompt()} ${offered.map((next) => next.text).join(', ')}`);
    }
  }

  /** @param {string} to */
  async #explain(to) {
    if (this.#steps.taken.length > 1) {
      showNotice([`This move cannot go on to ${to}.`, 'Choose a marked square, or cancel it.'], 'refusal');
      return;
    }
    const attempt = { from: this.#held?.square, kind: this.#held?.kind, to };
    this.cancel();
    try {
      const why = await this.#seat.why(attempt);
      if (!this.#current || this.#held) return;
      showWhy(why);
      this.#draw(why.marked);
    } catch (error) {
      showFailure(error);
    }
  }

  /** @param {Step} step */
  #describe({ kind, side, pool, keeper = 'nobody', text }) {
    if (kind === undefined || side === undefined) return text;
    const { game } = this.#seat;
    return nameOfMan(game, kind, side) + (pool === undefined ? '' : ` from ${nameOfPool(game, pool, keeper)}`);
  }

  /** @param {Step} step */
  #answer(step) {
    const { kind, side, says, type, text } = step;
    return {
      text: type === 'move' ? text : capital(words(text)),
      says,
      picture: kind === undefined || side === undefined ? undefined : picture(this.#seat.game, kind, side),
      choose: () => this.#active && this.#take(step),
    };
  }

  #question() {
    const { offered } = this.#steps;
    if (offered.some((step) => step.kind === undefined)) return 'Choose how to play it';
    const [{ pool, keeper }] = offered;
    const onePool = offered.every((step) => step.pool === pool && step.keeper === keeper);
    if (pool === undefined || !keeper || !onePool) return 'Choose a piece';
    return `Choose a piece from ${nameOfPool(this.#seat.game, pool, keeper)}`;
  }

  #prompt() {
    const { taken, offered, finished } = this.#steps;
    if (!this.#onTurn) return this.#state.result?.says ?? 'Waiting for the move.';
    if (this.#needsDialog) return `${this.#question()}.`;
    if (finished !== undefined) return 'Making the move…';
    if (this.#held && taken.length === 0) return 'That piece has no legal move. Choose a square to learn why.';
    if (taken.length > 0 || this.#placing.length > 0) {
      return offered.every(isSpot) ? 'Choose a marked square.' : 'Choose a marked square, or a button.';
    }
    return offered.some(isSpot) ? 'Click or drag a piece.' : 'Choose a button.';
  }

  /** @param {string[]} involved */
  #draw(involved = []) {
    const { taken, offered } = this.#steps;
    const marked = this.#held ? offered.filter(() => taken.length > 0) : this.#placing;
    markSpots({
      chosen: [...taken.filter(isSpot), ...(this.#held ? [this.#held] : [])].map(keyOf),
      offered: marked.filter(isSpot).map(keyOf),
      involved,
    });
    byId('prompt').textContent = this.#prompt();
    byId('offers').replaceChildren(...this.#buttons().map(answerButton));
  }

  /** @returns {import('./question.js').Answer[]} */
  #buttons() {
    const { taken, offered } = this.#steps;
    if (this.#needsDialog) return [];
    const answers = offered.filter((step) => !isSpot(step)).map((step) => this.#answer(step));
    if (taken.length === 0) {
      const calls = this.#state.calls.map(({ name, says }) => ({
        text: capital(words(name)),
        says,
        choose: () => this.play(name),
      }));
      return [...answers, ...calls];
    }
    const midway = offered.length > 0 && (taken.length > 1 || !isSpot(taken[0]));
    return midway ? [...answers, { text: 'Cancel the move', choose: () => this.cancel() }] : answers;
  }
}
