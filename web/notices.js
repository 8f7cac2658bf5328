// What the page tells the player: refusals, diagnostics, and the loss of the server.
/** @import {Diagnostic, Why} from './types.js' */
import { Refusal } from './api.js';
import { byId, capital, make, message } from './dom.js';

const LINES_SPOKEN = 5;

/** @param {string} text For screen readers. */
export function speak(text) {
  const log = byId('spoken');
  log.append(make('p', {}, text));
  if (log.childElementCount > LINES_SPOKEN) log.firstElementChild?.remove();
}

/**
 * @param {string[]} lines None takes the notice away.
 * @param {'news' | 'refusal'} tone
 */
export function showNotice(lines, tone = 'news') {
  const notice = byId('notice');
  notice.replaceChildren(...lines.map((line) => make('p', {}, ...message(line))));
  notice.className = tone;
  notice.hidden = lines.length === 0;
  if (tone === 'refusal') notice.scrollIntoView({ block: 'nearest' });
  if (lines.length > 0) speak(lines.join(' '));
}

/** @param {Why} why */
export function showWhy({ sentence, details }) {
  showNotice([sentence, ...details.map(capital)], 'refusal');
}

/**
 * @param {string} title
 * @param {Diagnostic[]} diagnostics
 * @param {boolean} loaded Whether the file loaded in spite of them.
 */
export function showDiagnostics(title, diagnostics, loaded) {
  const banner = byId('diagnostics');
  const text = diagnostics.map((diagnostic) => diagnostic.text.trimEnd()).join('\n\n');
  banner.hidden = loaded && diagnostics.length === 0;
  banner.classList.toggle('warnings', loaded);
  if (banner.textContent === title + text) return;
  banner.replaceChildren(make('h2', {}, title), text && make('pre', { tabindex: '0' }, text));
  if (!loaded) speak(title);
}

/** @param {string} text Empty when all is well. */
export function showConnection(text) {
  const banner = byId('connection');
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = text === '';
}

/** @param {unknown} error */
export function showFailure(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.why) showWhy(error.why);
  else if (error.diagnostics) showDiagnostics(error.message, error.diagnostics, false);
  else if (error.code === 'not-found') showConnection('The server no longer has this game. Start a new one.');
  else if (error.code === 'unreachable' || byId('main').hidden) showConnection(error.message);
  else showNotice([error.message], 'refusal');
}
