// Opens the page from file:// in Chromium, with the network off, and uses it as a person would.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { pathToFileURL } = require('node:url');
const zlib = require('node:zlib');
const { chromium } = require('playwright-core');

const PATIENCE_MS = 45000; // only a failure waits this long
const DOUBLE_TAP_MS = 620; // a little more than the program's
const PAGE_FILE = path.resolve(process.env.CAROM_PAGE);
const ADDRESS = pathToFileURL(PAGE_FILE).href;

const DEVICES = {
  laptop: { viewport: { width: 1366, height: 700 } },
  whiteboard: { viewport: { width: 1280, height: 720 }, hasTouch: true },
  tablet: { viewport: { width: 1080, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 750 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
};

function launch() {
  const found = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium')).find(fs.existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found, args: ['--disable-gpu', '--disable-quic'] });
}

async function until(what, holds) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(30)) {
    const value = await holds();
    if (value) return value;
    assert.ok(Date.now() < deadline, `never so: ${what}`);
  }
}

const linkTo = (scene) => '#scene=' + zlib.deflateSync(JSON.stringify(scene)).toString('base64url');
const sceneIn = (link) => JSON.parse(zlib.inflateSync(Buffer.from(link.split('#scene=')[1], 'base64url')));
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

function countFrames(context) {
  return context.addInitScript(() => {
    const ask = window.requestAnimationFrame;
    window.requestAnimationFrame = (frame) => ((window.framesAsked = (window.framesAsked ?? 0) + 1), ask(frame));
  });
}

class Visit {
  constructor(page, session, touch) {
    Object.assign(this, { page, session, touch, faults: [] });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('filechooser', () => {}); // from the start, or Playwright may miss the first
    page.on('pageerror', (error) => this.faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text().slice(0, 300)));
    page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || this.faults.push(request.url()));
  }

  static async begin(context, touch, address) {
    const page = await context.newPage();
    const visit = new Visit(page, await context.newCDPSession(page), touch);
    await page.goto(address);
    return visit.ready();
  }

  async ready() {
    await until('the program starts', () => assert.deepEqual(this.faults, []) ?? this.page.evaluate(() => 'caromLocate' in window));
    await this.frames();
    return this;
  }

  frames() {
    return this.page.evaluate(() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go))));
  }

  // Until the page stops asking for frames. It needs countFrames.
  rests() {
    const asked = () => this.page.evaluate(() => window.framesAsked);
    return until('only the test asks for frames', async () => (await asked()) + 2 === (await this.frames().then(asked)));
  }

  // A real screen tells the page's media queries of a new density. A pretended one does so only as some other medium changes.
  async setScreen(width, height, density) {
    await this.session.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: density, mobile: true });
    await until('the screen changes', async () => [width, density].join() === await this.page.evaluate(() => [innerWidth, devicePixelRatio].join()));
    for (const reducedMotion of ['reduce', 'no-preference']) await this.page.emulateMedia({ reducedMotion });
  }

  async find(name) {
    const rect = await this.page.evaluate((wanted) => window.caromLocate(wanted), name);
    return rect?.width > 0 && rect.height > 0 ? rect : null;
  }

  rect(name) {
    return until(`there is a control named "${name}"`, () => this.find(name));
  }

  // Where a place in a box of 4 m by 2 m is.
  async place(x, y) {
    const box = await this.rect('');
    return { x: box.x + (box.width * x) / 4, y: box.y + box.height * (1 - y / 2) };
  }

  async tap(...names) {
    for (const name of names) {
      const { x, y } = centre(await this.rect(name));
      // The page drops the rest of a double tap if it falls on a control that has just appeared.
      const { tapped } = this;
      if (tapped && Math.hypot(x - tapped.x, y - tapped.y) < 50) await sleep(Math.max(0, tapped.time + DOUBLE_TAP_MS - Date.now()));
      await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      this.tapped = { x, y, time: Date.now() };
      await this.frames();
    }
  }

  // With the wheel, from where the mouse is.
  scrollTo(name) {
    return until(`"${name}" comes into view`, async () => {
      if ((await this.find(name))?.height > 40) return true;
      await this.page.mouse.wheel(0, 100);
      return this.frames().then(() => false);
    });
  }

  // A button of the header, which may have been folded into its menu.
  async choose(name) {
    if (!(await this.find(name))) await this.tap('header.menu');
    await this.tap(name);
  }

  async fingers(type, points) {
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ ...at, id })) });
    await this.frames();
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
  }

  async upload(action, name, text) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), action()]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
  }

  drop(name, text) {
    return this.page.evaluate(([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, text]);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  says(pattern) {
    return until(`the page says ${pattern}`, async () => pattern.test(await this.page.textContent('#spoken')));
  }

  titled(words) {
    return until(`the title has "${words}"`, async () => (await this.page.title()).includes(words));
  }

  // As 0xRRGGBB.
  colourAt({ x, y }) {
    return this.page.evaluate(([left, top]) => {
      const context = document.querySelector('canvas').getContext('2d');
      const [red, green, blue] = context.getImageData(left * devicePixelRatio, top * devicePixelRatio, 1, 1).data;
      return (red << 16) | (green << 8) | blue;
    }, [x, y]);
  }
}

// Runs `use` with a way to open pages in one new browser profile, and fails if any of them logged an error.
async function onDevice(browser, device, use, options = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ ...DEVICES[device], colorScheme: 'dark', offline: true, permissions, ...options });
  const visits = [];
  const open = async (link = '', address = ADDRESS) =>
    visits[visits.push(await Visit.begin(context, DEVICES[device].hasTouch, address + link)) - 1];
  try {
    await use(open, context);
    assert.deepEqual(visits.flatMap((visit) => visit.faults), []);
  } finally {
    await context.close();
  }
}

module.exports = { ADDRESS, DEVICES, PAGE_FILE, centre, countFrames, launch, linkTo, onDevice, sceneIn, until };
