// Requests to the server.
/** @import {Diagnostic, Why} from './types.js' */

/** The server said no, or did not answer: then the code is `unreachable`. */
export class Refusal extends Error {
  /** @param {{error: string, says: string, why?: Why, diagnostics?: Diagnostic[]}} body */
  constructor({ error, says, why, diagnostics }) {
    super(says);
    this.code = error;
    this.why = why;
    this.diagnostics = diagnostics;
  }
}

function unreachable() {
  throw new Refusal({
    error: 'unreachable',
    says: 'The server is not answering. Is “rookery serve” still running?',
  });
}

/**
 * @param {string} path
 * @param {object} [body] Makes it a POST.
 */
export async function send(path, body) {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, body && post).catch(unreachable);
  if (response?.ok) return response;
  throw new Refusal(await response?.json().catch(unreachable));
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  return (await send(path, body)).json().catch(unreachable);
}
