// Starts servers and pages for the tests, and watches every page for errors and outside requests.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';

const PATIENCE_MS = 60_000;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let browser;

before(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
});

after(() => browser?.close());

/** Gives the body the means to open servers and pages, and closes them: pages first, as they poll. */
export function pageTest(name, body) {
  test(name, async () => {
    const faults = [];
    const contexts = [];
    const servers = [];
    // A server saves its games in its working folder when it stops.
    const folder = mkdtempSync(join(tmpdir(), 'rookery-page-'));
    const tools = {
      serve: (...args) => serve(args, { folder, servers }),
      ruleFile: (text) => ruleFile(folder, text),
      visit: (url, options) => visit(url, { faults, contexts }, options),
      play: async (...args) => tools.visit((await tools.serve(...args)).url),
    };
    try {
      await body(tools);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      await Promise.all(servers.map((stop) => stop()));
      rmSync(folder, { recursive: true });
    }
    assert.deepEqual(faults, []);
  });
}

/** Runs `rookery serve` until the test ends, or until `stop`. */
async function serve(args, { folder, servers }) {
  const server = spawn(resolve(process.env.ROOKERY ?? 'build/rookery'), ['serve', ...args, '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 5 * PATIENCE_MS,
  });
  const closed = once(server, 'exit');
  const stop = () => {
    server.kill();
    return closed;
  };
  servers.push(stop);
  for await (const line of createInterface({ input: server.stdout })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return { url, stop };
  }
  throw new Error('The server printed no address.');
}

function ruleFile(folder, text) {
  const path = join(folder, 'game.yaml');
  writeFileSync(path, text);
  return path;
}

/** Chromium logs a refusal, or a server that has gone, as an error; `expected` matches those that a test brings about. */
async function visit(url, { faults, contexts }, { expected, ...device } = {}) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 800 }, ...device });
  contexts.push(context);
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => {
    if (message.type() === 'error' && !expected?.test(message.text())) faults.push(message.text());
  });
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`requested ${request.url()}`);
  });
  await page.goto(url);
  await page.locator('#main:visible, #diagnostics:visible').first().waitFor();
  return page;
}

export const square = (page, name) => page.locator(`#board [data-spot="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** Waits until an element shows the text. */
export const sees = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

/** Waits until a square's label says that it holds this, such as `white pawn` or `empty`. */
export const holds = (page, name, content) => page.getByRole('gridcell', { name: `${name}, ${content}` }).waitFor();

export async function marked(page, mark) {
  const cells = page.locator(`#board .${mark}`);
  return (await cells.evaluateAll((all) => all.map((cell) => cell.dataset.spot))).sort();
}

export async function click(page, ...squares) {
  for (const name of squares) await square(page, name).click();
}

export async function type(page, move) {
  await page.getByLabel('Type a move').fill(move);
  await page.keyboard.press('Enter');
}

export async function newGame(page, choices) {
  if (!(await page.locator('#setup').isVisible())) await button(page, 'New game').click();
  for (const [label, value] of Object.entries(choices)) {
    await page.locator('#setup').getByLabel(label, { exact: true }).selectOption(value);
  }
  const address = page.url();
  await button(page, 'Start').click();
  await page.waitForURL((url) => url.href !== address);
}
