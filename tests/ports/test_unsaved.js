// Work in the page outlasts a reload, and a download that never becomes a file. tools/test-web runs it.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { PAGE_FILE, centre, launch, linkTo, onDevice, sceneIn, until } = require('./page_rig');

const CART = { format: 1, title: 'Cart', balls: [{ position: [1, 1] }] };
const ASKED = /^Asked the browser to download “Cart\.carom”\. If no file comes/;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const on = (name, use, options) => test(name, () => onDevice(browser, 'laptop', use, options));
const sample = (name) => fs.readFileSync(path.join(__dirname, '../scene', name), 'utf8');

async function saved(visit) {
  return JSON.parse((await visit.download(() => visit.page.keyboard.press('Control+s'))).bytes);
}

async function reloadAndRestore(visit) {
  await visit.page.reload();
  await (await visit.ready()).tap('copies.restore.1');
  await visit.titled('*');
}

// The page fills a sandboxed frame. Both documents come from the test, and nothing from a network.
async function openInSandbox(context, allowed) {
  const course = `<body style="margin: 0"><iframe sandbox="${allowed}" src="carom.html${linkTo(CART)}"
    style="width: 100vw; height: 99vh; border: 0"></iframe>`;
  await context.route('**/*', (route) => {
    const body = route.request().url().includes('carom.html') ? fs.readFileSync(PAGE_FILE) : course;
    return route.fulfill({ contentType: 'text/html', body });
  });
  const page = await context.newPage();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.goto('http://localhost/course');
  const frame = () => page.mainFrame().childFrames()[0];
  const tap = async (name) => {
    const { x, y } = centre(await until(`there is a control named "${name}"`, () => frame().evaluate((wanted) => window.caromLocate?.(wanted), name)));
    await page.mouse.click(x, y);
  };
  const says = (pattern) => until(`the page says ${pattern}`, async () => pattern.test(await frame().textContent('#spoken')));
  return { page, frame, tap, says, downloads };
}

on('a download that the browser refuses is not called saved, and the work is there after a reload', async (open) => {
  const visit = await open(linkTo(CART));
  await visit.tap('slider.restitution');
  const [download] = await Promise.all([visit.page.waitForEvent('download'), visit.choose('header.save')]);
  assert.notEqual(await download.failure(), null);
  await visit.says(ASKED);
  await visit.titled('*Cart');
  await reloadAndRestore(visit);
  await visit.choose('header.export');
  await visit.tap('export.link');
  assert.equal(sceneIn(await until('a link is copied', () => visit.clipboard())).restitution, 0.5);
}, { acceptDownloads: false });

on('a frame that blocks downloads keeps the spare copy', async (_, context) => {
  const { page, frame, tap, says, downloads } = await openInSandbox(context, 'allow-scripts allow-same-origin');
  await tap('slider.restitution');
  await tap('header.menu');
  await tap('header.save');
  await says(ASKED);
  assert.match(await frame().title(), /^\*Cart/);
  await page.reload(); // The course's link asks for its scene again, so the work is not offered unasked.
  for (const name of ['header.menu', 'header.open', 'copies.restore.1']) await tap(name);
  await until('the work is back', async () => /^\*Cart\.carom/.test(await frame().title()));
  assert.match(await frame().evaluate(() => Object.values(localStorage).join()), /"restitution": 0\.5/);
  assert.deepEqual(downloads, []);
});

on('a frame that blocks storage too says so, and still gives the work as a link', async (_, context) => {
  const { frame, tap, says, downloads } = await openInSandbox(context, 'allow-scripts');
  await tap('slider.restitution');
  await says(/No spare copy/);
  await tap('header.menu');
  await tap('header.save');
  await says(ASKED);
  await frame().evaluate(() => void (document.execCommand = () => false)); // which leaves the link on show
  await tap('header.menu');
  await tap('header.export');
  await tap('export.link');
  assert.equal(sceneIn(await frame().locator('dialog[open] textarea').inputValue()).restitution, 0.5);
  assert.deepEqual(downloads, []);
});

on('a question that is being typed and an instrument survive a reload', async (open) => {
  const visit = await open(linkTo({ ...CART, show: [] }));
  await visit.tap('header.measure', 'measure.show', 'show.momentum', 'header.measure', 'header.build', 'scene.lesson', 'author.question');
  await visit.page.keyboard.type('Which way does the ca');
  await reloadAndRestore(visit);
  const { lesson, show } = await saved(visit);
  assert.deepEqual([lesson.question, show], ['Which way does the ca', ['momentum']]);
});

on('a link and a spare copy of release 0.1.0 open whole', async (open) => {
  const setUp = JSON.parse(sample('recovery-1-set-up.txt'));
  const assertWhole = (scene) => assert.deepEqual({ ...scene, format: 1 }, setUp);
  const visit = await open('#' + sample('link-1.txt').trim());
  assertWhole(await saved(visit));
  for (const part of ['set-up', 'moment', 'note']) {
    await visit.page.evaluate(([key, text]) => localStorage.setItem(key, text), [`carom:work-old-0-${part}`, sample(`recovery-1-${part}.txt`)]);
  }
  const later = await open();
  await later.tap('copies.restore.1');
  await later.titled('*');
  assertWhole(await saved(later));
});
