// Finds or starts a game, and keeps the page in step with the server.
/** @import {Setup} from './setup.js' */
/** @import {Catalogue, Seats} from './types.js' */
import { Refusal, request } from './api.js';
import { focusBoard } from './board.js';
import { byId } from './dom.js';
import { showConnection, showFailure, showNotice } from './notices.js';
import { hideHandOver, pair, partnerOf, showHandOver, showInvitation } from './partner.js';
import { Seat } from './seat.js';
import { askSetup } from './setup.js';
import { clearTable, showTable } from './table.js';

const POLL_MS = 400;
const RETRY_MS = 2000;

/** @type {Seat | null} */
let seat = null;
/** @type {Seat | null} The seat whose computer has been asked to move. */
let thinking = null;
/** On a shared screen, whether the player has yet to say that he is the one looking. */
let covered = false;

/**
 * @param {string} token
 * @param {boolean} cover
 */
async function sit(token, cover) {
  const opened = await Seat.open(token);
  if (seat) seat.onchange = () => {};
  seat = opened;
  seat.onchange = show;
  covered = cover;
  history.replaceState(null, '', `#${token}`);
  showConnection('');
  show();
}

function show() {
  if (!seat) return;
  const { state, token } = seat;
  const partner = partnerOf(seat);
  const onTurn = state.plays.includes(state.turn);
  if (partner?.here && !state.result && (covered || !onTurn)) {
    clearTable();
    showHandOver(seat, {
      takeOver: () => sit(onTurn ? token : partner.token, false).then(focusBoard, showFailure),
      part: () => {
        pair(token, partner.token, false);
        show();
      },
    });
    return;
  }
  hideHandOver();
  showTable(seat);
  showInvitation(seat);
  askComputer(seat);
}

/** @param {Seat} asked */
async function askComputer(asked) {
  if (thinking === asked || !asked.state.computer_to_move) return;
  thinking = asked;
  try {
    await asked.act('computer');
  } catch (error) {
    if (asked === seat && !hasCode(error, 'stale')) showFailure(error);
  } finally {
    if (thinking === asked) thinking = null;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
const hasCode = (error, code) => error instanceof Refusal && error.code === code;

/** @param {Setup} setup */
async function startGame({ game, opponent, side, level, start, fen }) {
  const other = side === 'white' ? 'black' : 'white';
  /** @type {{seats: Seats}} */
  const { seats } = await request('new', {
    game,
    level,
    start,
    fen,
    [side]: opponent === 'watch' ? 'computer' : 'person',
    [other]: ['watch', 'computer'].includes(opponent) ? 'computer' : 'person',
  });
  const [ours, theirs] = [seats[side], seats[other]];
  if (seats.screen && opponent !== 'link') {
    await sit(seats.screen, false);
  } else if (ours && theirs) {
    pair(ours, theirs, opponent !== 'link');
    await sit(ours, false);
  }
}

/**
 * @param {Seat} current
 * @returns {Setup} The same game and players.
 */
function setupOf(current) {
  const { plays, players, level } = current.state;
  const computers = Object.values(players).filter((player) => player === 'computer').length;
  const people = partnerOf(current)?.here === false ? 'link' : 'screen';
  return { game: current.game.id, opponent: [people, 'computer', 'watch'][computers], side: plays[0] ?? 'white', level };
}

/** @param {Catalogue} catalogue */
function offerGames(catalogue) {
  askSetup(catalogue, seat?.game.id, startGame);
}

/** Takes the seat that the address names, or else starts a game for two. */
async function arrive() {
  const token = location.hash.slice(1);
  try {
    if (token) return await sit(token, true);
  } catch (error) {
    if (!hasCode(error, 'not-found')) throw error;
  }
  /** @type {Catalogue} */
  const catalogue = await request('games');
  await startGame({ opponent: 'screen', side: 'white' });
  if (token) showNotice(['The server no longer has that game, so this is a new one.']);
  else if (catalogue.served === null) offerGames(catalogue);
}

async function keepUp() {
  let pause = POLL_MS;
  try {
    await (seat ? seat.refresh() : arrive());
    showConnection('');
    if (seat) askComputer(seat);
  } catch (error) {
    pause = RETRY_MS;
    showFailure(error);
  } finally {
    setTimeout(keepUp, pause);
  }
}

byId('new-game').addEventListener('click', () => request('games').then(offerGames, showFailure));
byId('shuffle').addEventListener('click', () => {
  if (seat) startGame({ ...setupOf(seat), start: 'random' }).catch(showFailure);
});
window.addEventListener('hashchange', () => arrive().catch(showFailure));
keepUp();
