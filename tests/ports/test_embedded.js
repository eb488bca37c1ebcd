// test_embedded.js BROWSER: the page in a frame on another site, put there as the manual says. tools/test-web runs it.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { after, before, test } = require('node:test');
const browsers = require('./browsers');
const { PAGE_FILE, centre, until } = require('./page_rig');

const NAME = process.argv[2];
const MANUAL = fs.readFileSync(path.join(__dirname, '../../docs/install.md'), 'utf8');
const [, SNIPPET, LESSON] = /```html\n([^`]*#lesson=([\w-]+)[^`]*)```/.exec(MANUAL);

// 127.0.0.1 and localhost count as two sites.
const coursePage = (port) => `<!DOCTYPE html><title>Course</title><body style="margin: 10px 60px; height: 3000px">
  <input id="before">${SNIPPET.replace(/https:[^#]*/, `http://localhost:${port}/carom.html`)}<input id="after">`;

async function serve(defer) {
  const server = http.createServer(({ url }, answer) => {
    const text = { '/course': coursePage(server.address().port), '/carom.html': fs.readFileSync(PAGE_FILE) }[url];
    answer.writeHead(text ? 200 : 404, { 'Content-Type': 'text/html' }).end(text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  defer(() => (server.close(), server.closeAllConnections()));
  return server.address().port;
}

const endings = [];
let browser;

before(async () => {
  const defer = (ending) => endings.unshift(ending);
  const port = await serve(defer);
  browser = await browsers[NAME](defer, port);
  await browser.go(`http://127.0.0.1:${port}/course`);
  await until('the program starts', () => browser.inner(() => 'caromLocate' in window));
});

after(async () => {
  for (const ending of endings) await ending();
});

const find = (name) => browser.inner((wanted) => window.caromLocate(wanted), name);
const scrolled = () => browser.outer(() => scrollY);
const focused = () => browser.outer(() => document.activeElement.id || document.activeElement.localName);
const focusIs = (name) => until(`the focus is on "${name}"`, async () => name === await focused());
const rectOf = (selector) => browser.outer((wanted) => document.querySelector(wanted).getBoundingClientRect().toJSON(), selector);

// In the course page's view. With no name, the box that the balls are in.
async function placeOf(name) {
  const { x, y } = centre(await until(`there is a control named "${name}"`, () => find(name)));
  const frame = await rectOf('iframe');
  return { x: frame.x + x, y: frame.y + y };
}

async function tapOutside(id) {
  await browser.tap(centre(await rectOf(`#${id}`)));
  await focusIs(id);
  // Where the frame has its own process, the next tap could overtake this news.
  if (NAME !== 'WebKit') await until('the page has lost the focus', () => browser.inner(() => !document.hasFocus()));
}

async function tapInside(name) {
  const at = await placeOf(name);
  await tapOutside('before');
  await browser.tap(at);
  await focusIs('iframe');
}

test(`${NAME} opens the lesson of the link, and plays it`, async () => {
  const lessons = JSON.parse(execFileSync(path.join(process.env.CAROM_NATIVE, 'carom'), ['lessons', '--json']));
  const { title } = lessons.find(({ name }) => name === LESSON);
  await until('the lesson is open', () => browser.inner((wanted) => document.title.includes(wanted), title));
  await tapInside('time.play');
  const pictures = new Set();
  await until('the picture keeps changing', async () => {
    const picture = () => document.querySelector('canvas').toDataURL('image/jpeg', 0.1);
    return pictures.add(await browser.inner(picture)).size > 4;
  });
  await browser.key('Space');
});

test(`in ${NAME} a tap brings the keyboard, and a change takes the link out of the address`, async () => {
  assert.equal(await browser.inner(() => location.hash), `#lesson=${LESSON}`);
  await tapInside('slider.restitution.field');
  for (const key of ['0', 'Enter']) await browser.key(key);
  await until('the scene is changed', () => browser.inner(() => document.title.startsWith('*') && location.hash === ''));
  assert.equal(await browser.outer(() => document.getElementById('before').value), '');
  if (NAME === 'Chromium') { // Its window is a private one, where a frame from another site has no storage.
    await until('the page says so', () => browser.inner(() => /switched off/.test(document.getElementById('spoken').textContent)));
  } else {
    await until('a copy is kept', () => browser.inner(() => /"restitution": ?0(?!\.\d*[1-9])/.test(Object.values(localStorage).join())));
  }
});

test(`in ${NAME} Tab enters at either end, and leaves at either end`, async () => {
  for (const [side, inwards, outwards] of [['before', 'Tab', 'Shift+Tab'], ['after', 'Shift+Tab', 'Tab']]) {
    await tapOutside(side);
    await browser.key(inwards);
    await focusIs('iframe');
    await until('the page has the keys', () => browser.inner(() => document.activeElement.matches('#mirror *')));
    for (const key of [inwards, inwards, inwards, outwards, outwards, outwards]) {
      await browser.key(key);
      assert.equal(await focused(), 'iframe');
    }
    await browser.key(outwards);
    await focusIs(side);
  }
});

test(`in ${NAME} the wheel scrolls a list that has further to go, and else the course page`, async () => {
  await browser.outer(() => scrollTo(0, 0));
  await tapInside('header.measure');
  await tapInside('measure.show');
  const top = async () => (await find('show.velocity'))?.y;
  const at = await placeOf('show.velocity');
  const start = await top();
  await browser.wheel(at, 1);
  await until('the list scrolls', async () => (await top()) !== start);
  assert.equal(await scrolled(), 0);
  await until('the course page scrolls from the end of the list', () => browser.wheel(at, 1).then(scrolled));
  const reached = await scrolled();
  await until('it scrolls back from over the balls', async () => {
    const { x, y } = await placeOf('');
    await browser.wheel({ x, y: Math.max(y, 5) }, -1);
    return (await scrolled()) < reached;
  });
});
