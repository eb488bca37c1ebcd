// The page on other keyboards and on an iPad, as far as Chromium can pretend, and its address. tools/test-web runs it.
'use strict';
const assert = require('node:assert/strict');
const { after, before, test } = require('node:test');
const { ADDRESS, PAGE_FILE, centre, launch, linkTo, onDevice, sceneIn, until } = require('./page_rig');

const ONE_BALL = { format: 1, title: 'One ball', balls: [{ position: [1, 1], radius: 0.2 }] };
const IPAD = { userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15' };
const CONTROL = 2; // among the modifiers of Chromium's protocol

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const on = (device, name, use, options) => test(name, () => onDevice(browser, device, use, options));

// `key` is what the layout puts at the place `code`.
async function press(visit, key, code, more = { text: key }) {
  for (const type of ['keyDown', 'keyUp']) await visit.session.send('Input.dispatchKeyEvent', { type, key, code, ...more });
  await visit.frames();
}

async function setGravity(visit, text) {
  await visit.tap('slider.gravity.field');
  await visit.page.keyboard.type(text + '\n');
}

on('laptop', 'a letter key works on a Greek, a Russian and a Dvorak keyboard', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  for (const [key, code] of [['ψ', 'KeyC'], ['С', 'KeyC'], ['c', 'KeyI']]) {
    await press(visit, 'j', 'KeyC');
    assert.equal(await visit.find('scene.lesson'), null, "Dvorak's J is not a C");
    await press(visit, key, code);
    assert.ok(await visit.find('scene.lesson'), `${key} opens the scene's page`);
    await visit.page.keyboard.press('Escape');
    await visit.frames();
  }
});

on('laptop', 'Ctrl+V pastes wherever the layout has it', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  for (const [key, code, gravity] of [['v', 'KeyV', 1], ['v', 'Period', 2], ['м', 'KeyV', 3]]) {
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), String(gravity));
    await visit.tap('slider.gravity.field');
    await press(visit, key, code, { modifiers: CONTROL, windowsVirtualKeyCode: 'V'.charCodeAt(0) });
    await visit.page.keyboard.press('Enter');
    const { bytes } = await visit.download(() => visit.page.keyboard.press('Control+s'));
    assert.equal(JSON.parse(bytes).gravity, gravity);
  }
});

on('laptop', 'the address keeps a link through play, and loses it with the first change', async (open) => {
  for (const link of [linkTo(ONE_BALL), '#lesson=cradle', '#lesson=cradel']) {
    const visit = await open(link);
    await visit.tap('time.play', 'time.restart');
    assert.equal(visit.page.url(), ADDRESS + link);
    await visit.tap('slider.restitution');
    await until('the link is gone', () => visit.page.url() === ADDRESS);
    await visit.page.evaluate(() => localStorage.clear());
  }
});

on('laptop', 'a link that is followed again undoes the changes to its scene', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  await setGravity(visit, '2');
  await visit.titled('*');
  await visit.page.evaluate((link) => (location.hash = link), linkTo(ONE_BALL));
  await until('the scene is as it came', async () => (await visit.page.title()).startsWith('One ball'));
});

on('tablet', 'an iPad is not put into the full screen that a drag would end', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  await visit.choose('header.full-screen');
  await visit.says(/Add to Home Screen/);
  assert.equal(await visit.page.evaluate(() => document.fullscreenElement), null);
  assert.equal(await visit.page.getAttribute('meta[name=apple-mobile-web-app-capable]', 'content'), 'yes');
}, IPAD);

on('whiteboard', 'from a frame on an iPad, full screen opens the present set-up in a tab', async (open, context) => {
  const page = await context.newPage();
  await context.route('https://school.example/**', (route) => route.fulfill(route.request().url().endsWith('.html')
    ? { path: PAGE_FILE }
    : { contentType: 'text/html', body: `<iframe src="carom.html${linkTo(ONE_BALL)}" allow="fullscreen"
        style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>` }));
  await page.goto('https://school.example/course');
  const frame = page.frames()[1];
  await until('the program starts', () => frame.evaluate(() => 'caromLocate' in window));
  const { x, y } = centre(await until('it is drawn', () => frame.evaluate(() => window.caromLocate('slider.gravity.field'))));
  await page.touchscreen.tap(x, y);
  await until('the frame has the keys', () => frame.evaluate(() => document.hasFocus()));
  await page.keyboard.type('2\n');
  await until('the scene is changed', async () => (await frame.title()).startsWith('*'));
  await page.keyboard.press('F11');
  const tab = await until('a tab opens', () => context.pages().find((other) => other.url().includes('#scene=')));
  assert.equal(sceneIn(tab.url()).gravity, 2);
  assert.equal(await page.evaluate(() => document.fullscreenElement), null);
}, IPAD);

on('laptop', 'a Mac, which an iPad calls itself, still has full screen', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  await visit.choose('header.full-screen');
  await until('it is full', () => visit.page.evaluate(() => document.fullscreenElement !== null));
}, IPAD);
