import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { PHONE, button, click, holds, marked, newGame, pageTest, sees, square, type } from './support.js';

const REFUSED = /status of 422/;
const POKER_OPENING = 'g3 Nf6 Bg2 e6 Nf3 Be7 O-O O-O d3 d5 Nbd2 Nc6 c3 a5 Rb1 Rb8 a3 b6 b4 Bb7';

pageTest('a Hostage exchange by clicks, and a drop by drag', async ({ play }) => {
  const page = await play('hostage', '--fen', '4k3/8/8/8/8/8/8/4K3[#QNBr] w - - 0 1');
  await button(page, /black rook, 1 in White's prison/).click();
  await page.locator('dialog[open]').waitFor();
  assert.deepEqual((await page.locator('#answers button').allTextContents()).sort(), ['Bishop', 'Knight']);
  await button(page, 'Knight').click();
  await click(page, 'c3');
  await holds(page, 'c3', 'white knight');
  await button(page, /black rook, 1 in Black's airfield/).dragTo(square(page, 'e5'));
  await holds(page, 'e5', 'black rook');
  assert.deepEqual(await marked(page, 'danger'), ['e1']);
});

pageTest('a Lycanthropic promotion, cancelled and then made', async ({ play }) => {
  const page = await play('lycanthropic', '--fen', '8k1/*P7*/*8*/*8*/*8*/*8*/*8*/5K4 w - - 0 1');
  await click(page, 'a7', 'a8');
  assert.equal(await page.locator('#answers button').count(), 10);
  await button(page, 'Cancel').click();
  assert.deepEqual(await marked(page, 'chosen'), []);
  await click(page, 'a7', 'a8');
  await button(page, 'Mamra').click();
  await holds(page, 'a8', 'white mamra');
});

pageTest('a kiss by drag wins, and can be downloaded and undone', async ({ play }) => {
  const page = await play('kiss-the-queen', '--moves', 'e4 e5 d4 exd4 Qxd4 Nf6');
  await click(page, 'g1', 'f3');
  await holds(page, 'f3', 'white knight');
  await square(page, 'f6').dragTo(square(page, 'e4'));
  await sees(page, '#status', 'Black wins');
  await sees(page, '#prompt', 'Kissing the naked queen wins.');
  assert.deepEqual(await marked(page, 'last'), ['e4', 'f6']);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PGN').click()]);
  assert.match(readFileSync(await download.path(), 'utf8'), /4\. Nf3 Nxe4.*0-1/s);
  await button(page, 'Undo').click();
  await sees(page, '#status', 'Black to move');
});

pageTest('a saved file shows its error, and loads once it is mended', async ({ play, ruleFile }) => {
  const rules = (piece) => `format: 1\nname: Trial\nextends: chess\npieces:\n  knight:\n    ${piece}\n`;
  const path = ruleFile(rules('moves: N'));
  const page = await play(path);
  await click(page, 'e2', 'e4');
  await holds(page, 'e4', 'white pawn');
  writeFileSync(path, rules('movse: NC'));
  await sees(page, '#diagnostics pre', /game\.yaml:6.*movse/s);
  writeFileSync(path, rules('moves: NC'));
  await page.locator('#diagnostics').waitFor({ state: 'hidden' });
  await holds(page, 'e4', 'white pawn');
  await click(page, 'g8');
  assert.deepEqual(await marked(page, 'offered'), ['f5', 'f6', 'h5', 'h6']);
});

pageTest('an illegal move gets the sentence of its rule, clicked or typed', async ({ serve, visit }) => {
  const { url } = await serve('kiss-the-queen', '--moves', 'e4 c5 Nf3 d6 d4 cxd4 Qxd4 Nc6');
  const page = await visit(url, { expected: REFUSED });
  await click(page, 'b1', 'c3');
  await sees(page, '#notice', /queen/);
  await page.locator('[data-spot="c6"].involved').waitFor();
  const sentence = await page.locator('#notice p').first().textContent();
  await page.keyboard.press('Escape');
  await page.locator('#notice').waitFor({ state: 'hidden' });
  await type(page, 'Nc3');
  await sees(page, '#notice', sentence);
  await holds(page, 'b1', 'white knight');
});

pageTest('a promotion by keyboard alone', async ({ play }) => {
  const page = await play('chess', '--fen', '7k/1P5p/8/8/8/8/8/4K3 w - - 0 1');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'ArrowRight', ...Array(6).fill('ArrowUp'), 'Enter');
  assert.deepEqual(await marked(page, 'offered'), ['b8']);
  await press('Escape');
  assert.deepEqual(await marked(page, 'offered'), []);
  await press('Enter', 'ArrowUp', 'Enter', 'Escape', 'ArrowDown', 'Enter', 'ArrowUp', 'Enter', 'Tab');
  const chosen = await page.locator('#answers :focus').textContent();
  await press('Enter');
  await holds(page, 'b8', `white ${chosen}`);
  await sees(page, '#spoken', 'White played b8=');
  assert.equal(await page.locator(':focus').getAttribute('data-spot'), 'b8');
});

pageTest('the computer opens and replies in a game from the picker', async ({ serve, visit }) => {
  const page = await visit((await serve()).url);
  await page.locator('#setup').waitFor();
  await newGame(page, { Game: 'los-alamos', Opponent: 'computer', 'Your side': 'black', Level: '1' });
  await sees(page, '#status', 'Black to move');
  assert.equal(await page.getByRole('gridcell').first().getAttribute('data-spot'), 'f1');
  await click(page, 'b6');
  await click(page, (await marked(page, 'offered'))[0]);
  await page.locator('#history .white').nth(1).waitFor();
  await button(page, 'Resign').click();
  await page.locator('#answers button').click();
  await sees(page, '#status', 'White wins');
});

pageTest('a game begins from a FEN, once the dialog has said what is wrong with it', async ({ serve, visit }) => {
  const page = await visit((await serve('chess', '--moves', 'e4')).url, { expected: REFUSED });
  await button(page, 'New game').click();
  await page.getByLabel('Position', { exact: true }).fill('4k3/8/8/8/8/8/8/Z3K3 b');
  await button(page, 'Start').click();
  await sees(page, '#setup-refusal code', 'Z');
  await page.getByLabel('Position', { exact: true }).fill(' 4k3/8/8/8/8/8/8/R3K3 b ');
  await newGame(page, { Opponent: 'screen' });
  await holds(page, 'a1', 'white rook');
  await holds(page, 'e4', 'empty');
  await sees(page, '#status', 'Black to move');
});

pageTest('a game with several starts can be shuffled', async ({ play }) => {
  const page = await play('chess960');
  const [response] = await Promise.all([page.waitForResponse('**/api/new'), button(page, /random start/).click()]);
  assert.equal(response.request().postDataJSON().start, 'random');
  await page.waitForURL(`**/#${(await response.json()).seats.screen}`);
});

pageTest('men that point at the opponent turn with the board', async ({ play }) => {
  const page = await play('minishogi');
  await button(page, 'Flip').click();
  assert.equal(await page.getByRole('gridcell').first().getAttribute('data-spot'), 'e1');
  assert.match(await square(page, 'a1').locator('use').getAttribute('href'), /-flipped$/);
});

pageTest('a further square is picked on the board', async ({ play }) => {
  const page = await play('duck');
  await click(page, 'e2', 'e4');
  await sees(page, '#prompt', 'Choose a marked square');
  await page.locator('[data-spot="e6"].offered').click();
  await holds(page, 'e6', 'duck');
});

pageTest('Poker hides a secret move across a hand-over, until a call shows it', async ({ play }) => {
  const page = await play('poker', '--moves', POKER_OPENING);
  await click(page, 'c1', 'b2');
  await sees(page, '#hand-over', 'Pass the screen to Black');
  assert.doesNotMatch(await page.content(), /Bb2|white bishop/);
  await page.reload();
  await button(page, 'I am Black').click();
  await holds(page, 'c1', 'white bishop');
  await sees(page, '#history', 'secret');
  assert.doesNotMatch(await page.content(), /Bb2|b2, white bishop/);
  await button(page, /^Reveal/).click();
  await holds(page, 'b2', 'white bishop');
});

pageTest("Poker's link shows the other side only what is shown", async ({ play, visit }) => {
  const white = await play('poker', '--moves', POKER_OPENING);
  await newGame(white, { Opponent: 'link' });
  const black = await visit(await white.locator('#link').evaluate((link) => link.href));
  await click(white, 'c1', 'b2');
  await holds(white, 'b2', 'white bishop');
  await sees(black, '#status', 'Black to move');
  await holds(black, 'b2', 'empty');
  await black.getByRole('checkbox', { name: /^Show/ }).check();
  await click(black, 'g8', 'h8');
  await holds(white, 'h8', 'black king');
});

pageTest('hostile text stays text', async ({ play, ruleFile }) => {
  const hostile = '<img class="planted" src=x onerror=alert(1)></script>&amp;';
  const path = ruleFile(
    `format: 1\nname: '${hostile}'\nabout: '${hostile}'\nextends: chess\n` +
      `pieces:\n  knight:\n    says: '${hostile}'\n` +
      `rules:\n  no-knights:\n    forbid: mover is knight\n    says: '${hostile}'\n`,
  );
  const page = await play(path);
  await click(page, 'g1', 'f3');
  await sees(page, '#notice', hostile);
  await button(page, 'New game').click();
  await sees(page, '#setup-about', hostile);
  writeFileSync(path, `format: 1\nextends: '${hostile}'\n`);
  await sees(page, '#diagnostics', hostile);
  for (const id of ['name', 'about', 'pieces', 'rules', 'setup-game']) {
    assert.ok((await page.locator(`#${id}`).textContent()).includes(hostile), id);
  }
  assert.equal(await page.locator('.planted').count(), 0);
});

pageTest('a phone plays by tap and drag, and never scrolls sideways', async ({ serve, visit }) => {
  const page = await visit((await serve('hostage', '--moves', 'e4 d5')).url, PHONE);
  await square(page, 'e4').tap();
  await square(page, 'd5').tap();
  await holds(page, 'd5', 'white pawn');
  const screen = await page.context().newCDPSession(page);
  for (const [phase, name] of [['touchStart', 'd8'], ['touchMove', 'd6'], ['touchMove', 'd5']]) {
    const { x, y, width } = await square(page, name).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await screen.send('Input.dispatchTouchEvent', { type: phase, touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await holds(page, 'd5', 'black queen');
  for (const game of ['hostage', 'shogi', 'grand']) {
    await newGame(page, { Game: game, Opponent: 'screen' });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, game);
  }
});

pageTest('the page says when the server has gone', async ({ serve, visit }) => {
  const { url, stop } = await serve('chess');
  const page = await visit(url, { expected: /net::ERR_/ });
  await stop();
  await sees(page, '#connection', 'The server is not answering');
});
