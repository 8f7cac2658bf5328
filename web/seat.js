// One token's view of a game, kept up to date.
/** @import {Game, State} from './types.js' */
import { Refusal, request, send } from './api.js';

export class Seat {
  /**
   * @param {string} token
   * @param {Game} game
   * @param {State} state
   */
  constructor(token, game, state) {
    this.token = token;
    this.path = pathOf(token);
    this.game = game;
    this.state = state;
    this.onchange = () => {};
  }

  /**
   * @param {string} token
   * @returns {Promise<Seat>}
   */
  static async open(token) {
    const path = pathOf(token);
    const [game, state] = await Promise.all([request(`${path}/game`), request(`${path}/state`)]);
    return game.edition === state.edition ? new Seat(token, game, state) : Seat.open(token);
  }

  async refresh() {
    const state = await request(`${this.path}/state?since=${this.state.version}`);
    if (!state.same) await this.#accept(state);
  }

  /**
   * @param {'move' | 'computer' | 'undo' | 'resign'} action
   * @param {object} body
   */
  async act(action, body = {}) {
    try {
      await this.#accept(await request(`${this.path}/${action}`, { version: this.state.version, ...body }));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'stale') await this.refresh();
      throw error;
    }
  }

  /**
   * @param {{from?: string, kind?: number, to: string}} attempt
   * @returns {Promise<import('./types.js').Why>}
   */
  async why(attempt) {
    return (await request(`${this.path}/why`, attempt)).why;
  }

  async record() {
    const response = await send(`${this.path}/pgn`);
    const name = /filename="([^"]+)"/.exec(response.headers.get('Content-Disposition') ?? '');
    return new File([await response.blob()], name?.[1] ?? 'game.pgn');
  }

  /**
   * Answers may arrive out of order, and a file may be saved again while its game is fetched.
   * @param {State} state
   */
  async #accept(state) {
    const game = state.edition === this.game.edition ? this.game : await request(`${this.path}/game`);
    if (state.version <= this.state.version || game.edition !== state.edition) return;
    this.game = game;
    this.state = state;
    this.onchange();
  }
}

/** @param {string} token */
const pathOf = (token) => `seats/${encodeURIComponent(token)}`;
