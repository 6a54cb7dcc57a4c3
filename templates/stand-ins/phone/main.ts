/** Plays the single-file phone build in the user's own browser, by real touches and with no network. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { Host, Opening, Remote } from '../host';
import type { Insider } from '../insider';
import { type At, Fault } from '../job';
import { playAll } from '../player';
import { browserInsetsOf } from '../world';
import type { Probe, Setup } from './probe';

const TOUCH_TYPES = { start: 'touchStart', move: 'touchMove', end: 'touchEnd', cancel: 'touchCancel' } as const;

let browser: Browser | undefined;

async function newPage({ job, play }: Opening) {
  try {
    browser ??= await chromium.launch({ executablePath: job.browser });
    const page = await browser.newPage({
      viewport: { width: play.width, height: play.height },
      deviceScaleFactor: play.pixelRatio,
      hasTouch: true,
      locale: play.language ?? 'zh-CN',
      timezoneId: play.timeZone,
      offline: true,
    });
    const device = await page.context().newCDPSession(page);
    await device.send('Emulation.setSafeAreaInsetsOverride', { insets: browserInsetsOf(play) });
    return { page, device };
  } catch (error) {
    throw new Fault('browser', { program: job.browser, reason: String(error).split('\n')[0] });
  }
}

/** One of the two objects that probe.ts keeps in the page. Answers come as text, which is several times faster. */
function inPage<Local>(page: Page, object: 'probe' | 'game'): Remote<Local> {
  const method =
    (name: string) =>
    async (...values: unknown[]) => {
      const asked = [object, name, values] as const;
      const { answer, fault } = JSON.parse(await page.evaluate((call) => window.gspcAsk(...call), asked));
      if (fault) throw new Fault(fault.kind, fault.values);
      return answer;
    };
  return new Proxy({} as Remote<Local>, { get: (_, name: string) => method(name) });
}

async function open(opening: Opening): Promise<Host> {
  const { job, play, launch, storage, now, output } = opening;
  const { page, device } = await newPage(opening);
  page.on('console', (message) => {
    const type = message.type();
    (type === 'error' ? output.errors : type === 'warning' ? output.warnings : output.logs).push(message.text());
  });
  page.on('pageerror', (error) => output.errors.push(error));
  const setup: Setup = { now, storage, manual: play.manual };
  const script = readFileSync(join(__dirname, 'probe.js'), 'utf8');
  await page.addInitScript(`((setup) => {${script}\n})(${JSON.stringify(setup)})`);
  await page.goto(`${pathToFileURL(join(job.folder, 'index.html'))}?${new URLSearchParams(launch)}`, { timeout: 0 });
  const probe = inPage<Probe>(page, 'probe');
  await probe.started();
  const fingers = new Map<number, { x: number; y: number; id: number }>();

  return {
    game: inPage<Insider>(page, 'game'),
    async touch(phase, [x, y], id) {
      fingers.set(id, { x, y, id });
      // The protocol wants the fingers that are down, but for an end the one that is lifted, and for a cancel none.
      const touchPoints = phase === 'end' ? [{ x, y, id }] : phase === 'cancel' ? [] : [...fingers.values()];
      await device.send('Input.dispatchTouchEvent', { type: TOUCH_TYPES[phase], touchPoints });
      // Chromium holds a move back until it next draws.
      if (phase === 'move') await probe.realFrame();
      if (phase === 'end' || phase === 'cancel') fingers.delete(id);
    },
    picture: () => page.screenshot({ timeout: 0 }),
    measure: () => probe.measure(),
    async kill() {
      // Read first, so that nothing that the page stores as it closes is kept.
      const remains = await probe.remains();
      await page.close();
      return remains;
    },
    steps: { resize: ([width, height]: At) => page.setViewportSize({ width, height }) },
  };
}

void playAll(open).finally(() => browser?.close());
