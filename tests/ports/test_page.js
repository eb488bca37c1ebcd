// The web page from end to end. tools/test-web runs it.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { ADDRESS, PAGE_FILE, centre, countFrames, launch, linkTo, onDevice, sceneIn, until } = require('./page_rig');


// A ball is shaded, so it is known by its hue.
function isOrange(colour) {
  const [red, green] = [16, 8].map((shift) => ((colour >> shift) & 0xff) - (colour & 0xff));
  return red > 115 && Math.abs(green - (red * 159) / 230) < 8;
}

const TWO_BALLS = {
  format: 1,
  title: 'Two balls',
  show: [],
  balls: [{ position: [1, 1], radius: 0.2, mass: 3 }, { position: [3, 1], radius: 0.2 }],
};

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const on = (device, name, use, options) => test(name, () => onDevice(browser, device, use, options));
const near = (got, wanted, tolerance) => assert.ok(Math.abs(got - wanted) <= tolerance, `${got} is not ${wanted}`);

async function saved(visit) {
  return JSON.parse((await visit.download(() => visit.page.keyboard.press('Control+s'))).bytes);
}

async function copiedLink(visit) {
  await visit.choose('header.export');
  await visit.tap('export.link');
  await visit.says(/Copied a link/);
  return until('the clipboard has a link', async () => /.*#scene=.*/.exec(await visit.clipboard())?.[0]);
}

async function typeGravity(visit, text) {
  await visit.tap('slider.gravity.field');
  await visit.page.keyboard.type(text + '\n');
}

on('laptop', 'the page is under 6 MB, plays with no network, and shows its notices', async (open) => {
  assert.ok(fs.statSync(PAGE_FILE).size < 6e6);
  const visit = await open();
  await visit.titled('Free play');
  await until('the picture changes', async () => {
    const picture = () => visit.page.evaluate(() => document.querySelector('canvas').toDataURL());
    return (await picture()) !== (await visit.frames().then(picture));
  });
  await visit.page.goto(ADDRESS + '#notices');
  assert.match(await visit.page.locator('dialog[open] textarea').inputValue(), /Open Font License[^]*FreeType[^]*Emscripten Authors/i);
});

on('tablet', 'two fingers drag two balls while a third moves a slider, and the page stays put', async (open) => {
  const visit = await open(linkTo(TWO_BALLS));
  const slider = await visit.rect('slider.gravity');
  const from = [await visit.place(1, 1), await visit.place(3, 1), { ...centre(slider), x: slider.x + 12 }];
  const to = [await visit.place(0.5, 1.5), await visit.place(3.5, 0.5), { ...centre(slider), x: slider.x + slider.width }];
  for (const count of [1, 2, 3]) await visit.fingers('touchStart', from.slice(0, count));
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const between = (start, end) => ({ x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) });
    await visit.fingers('touchMove', from.map((start, index) => between(start, to[index])));
  }
  await until('the first ball is under its finger', async () => isOrange(await visit.colourAt(await visit.place(0.5, 1.62))));
  await visit.fingers('touchEnd', []);
  assert.deepEqual(await visit.page.evaluate(() => [visualViewport.scale, scrollX, scrollY]), [1, 0, 0]);
  const scene = await saved(visit);
  [0.5, 1.5, 3.5, 0.5].forEach((wanted, index) => near(scene.balls.flatMap((ball) => ball.position)[index], wanted, 0.02));
  assert.equal(scene.gravity, 25);
});

on('phone', 'the canvas fills the page in its own pixels, through rotation and a change of density', async (open, context) => {
  await countFrames(context);
  const visit = await open(linkTo(TWO_BALLS));
  for (const [width, height, density] of [[390, 750, 3], [750, 390, 3], [1125, 585, 2], [800, 700, 1.5], [800, 700, 2]]) {
    await visit.rests();
    await visit.setScreen(width, height, density);
    const wanted = [width * density, height * density, width, height].join();
    await until(`the canvas is ${wanted}`, async () => wanted === await visit.page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      return [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight].join();
    }));
    assert.ok(isOrange(await visit.colourAt(await visit.place(1, 1.12))));
    assert.ok((await visit.rect('time.restart')).height >= 43.9, 'a button is still as large as a finger');
  }
});

on('whiteboard', 'a lesson opens from a link, from a new link in the same page, and from the gallery', async (open) => {
  const titles = Object.fromEntries(native('lessons', '--json').map((lesson) => [lesson.name, lesson.title]));
  const visit = await open('#lesson=cradle');
  await visit.titled(titles.cradle);
  await visit.page.evaluate(() => (location.hash = 'lesson=burst'));
  await visit.titled(titles.burst);
  await visit.tap('header.lessons', 'gallery.equal-masses');
  await visit.titled(titles['equal-masses']);
  assert.equal(visit.page.url(), ADDRESS, 'the address no longer names the scene that was left');
});

on('whiteboard', 'a copied link opens the same set-up in another page', async (open) => {
  const teacher = await open(linkTo({ ...TWO_BALLS, title: 'Stoß № 1', restitution: 0.1 + 0.2 }));
  await typeGravity(teacher, '1,62');
  const link = await copiedLink(teacher);
  assert.ok(link.startsWith(ADDRESS + '#'));
  const { gravity, restitution } = sceneIn(link);
  assert.deepEqual([gravity, restitution], [1.62, 0.1 + 0.2]);
  const pupil = await open(link.slice(ADDRESS.length));
  await pupil.titled('Stoß № 1');
  assert.deepEqual(await saved(pupil), sceneIn(link));
});

on('laptop', 'a lesson that is as it came gets a short link, however many balls it has', async (open) => {
  const visit = await open('#lesson=two-gases');
  await visit.choose('header.export');
  await visit.tap('export.link');
  await until('the link names the lesson', async () => (await visit.clipboard()) === ADDRESS + '#lesson=two-gases');
});

on('laptop', 'a damaged link gets a clear message, and the scene stays', async (open) => {
  const visit = await open(linkTo(TWO_BALLS).slice(0, -9));
  await visit.says(/link is damaged, or was cut short/);
  await visit.titled('Free play');
  await visit.page.goto(ADDRESS + linkTo(TWO_BALLS));
  await visit.titled('Two balls');
  await visit.page.goto(ADDRESS + '#lesson=cradel');
  await visit.says(/did it mean "cradle"/);
  await visit.page.goto(ADDRESS + linkTo({ format: 1, gravty: 1 }));
  await visit.says(/the link.*gravty/);
  await visit.titled('Two balls');
});

on('laptop', 'text from a link or a file stays text', async (open) => {
  const markup = '</title><img src=x id=made>';
  const visit = await open(linkTo({ ...TWO_BALLS, title: markup }));
  await visit.titled(markup);
  await visit.drop(markup.slice(8) + '.carom', '{');
  await visit.says(/Not opened.*<img src=x id=made>/);
  assert.equal(await visit.page.locator('#made').count(), 0);
});

on('laptop', 'a scene opens from the chooser or a drop, even after a chooser was left', async (open) => {
  const visit = await open();
  await Promise.all([visit.page.waitForEvent('filechooser'), visit.choose('header.open')]);
  await visit.upload(() => visit.choose('header.open'), 'Übung.carom', JSON.stringify(TWO_BALLS));
  await visit.titled('Übung.carom');
  await visit.drop('dropped.carom', JSON.stringify({ ...TWO_BALLS, gravity: 2 }));
  await visit.titled('dropped.carom');
  assert.equal((await saved(visit)).gravity, 2);
});

on('laptop', 'the lab finds e in a file of positions, and its results are downloaded', async (open) => {
  // Carts at 1 and 0 m/s meet at 1 s and part at 0.2 and 0.8 m/s, so e is 0.6.
  const rows = Array.from({ length: 101 }, (_, row) => {
    const [time, since] = [row / 50, Math.max(0, row / 50 - 1)];
    return [time, time - 0.8 * since, 1.2 + 0.8 * since].map((value) => value.toFixed(4)).join(',');
  });
  const visit = await open(linkTo(TWO_BALLS));
  await visit.choose('header.lab');
  await visit.upload(() => visit.page.keyboard.press('Control+o'), 'Läufe.csv', ['t (s),x1 (m),x2 (m)', ...rows].join('\r\n'));
  const { bytes } = await visit.download(() => visit.tap('lab.csv'));
  const [headings, run] = bytes.toString().split(/\r?\n/).map((line) => line.split(','));
  assert.match(run[0], /Läufe/);
  near(Number(run[headings.indexOf('restitution')]), 0.6, 1e-3);
});

on('whiteboard', 'exports are downloaded', async (open) => {
  const visit = await open(linkTo(TWO_BALLS));
  await visit.choose('header.export');
  const picture = await visit.download(() => visit.tap('export.png'));
  assert.equal(picture.name, 'Two balls.png');
  assert.equal(picture.bytes.toString('latin1', 1, 4), 'PNG');
  assert.match((await visit.download(() => visit.tap('export.svg'))).bytes.toString(), /<svg[^]*<circle/);
  await visit.tap('export.length.3');
  await visit.page.mouse.move(visit.tapped.x, visit.tapped.y);
  await visit.scrollTo('export.gif');
  assert.equal((await visit.download(() => visit.tap('export.gif'))).bytes.toString('latin1', 0, 6), 'GIF89a');
});

on('laptop', 'unsaved work survives a reload, and is not offered to a page that is open beside it', async (open) => {
  const visit = await open(linkTo(TWO_BALLS));
  await typeGravity(visit, '3.7');
  await until('a copy is kept', () => visit.page.evaluate(() => Object.values(localStorage).join().includes('3.7')));
  assert.equal(await (await open()).find('copies.restore.1'), null);
  await visit.page.bringToFront();
  await typeGravity(visit, '4.5');
  await visit.page.reload();
  await (await visit.ready()).tap('copies.restore.1');
  await visit.titled('*');
  assert.equal((await saved(visit)).gravity, 4.5);
});

on('laptop', 'with storage and the clipboard refused, the page says so and carries on', async (open, context) => {
  await context.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, { get: () => { throw new DOMException('no', 'SecurityError'); } });
    }
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('no', 'NotAllowedError'));
    document.execCommand = () => false;
  });
  const visit = await open(linkTo(TWO_BALLS));
  await typeGravity(visit, '2');
  await visit.says(/No spare copy.*storage/);
  await visit.choose('header.export');
  await visit.tap('export.link');
  assert.equal(sceneIn(await visit.page.locator('dialog[open] textarea').inputValue()).gravity, 2);
});

on('laptop', 'full screen follows both the button and the browser', async (open) => {
  const visit = await open(linkTo(TWO_BALLS));
  const isFull = () => visit.page.evaluate(() => document.fullscreenElement !== null);
  for (let round = 0; round < 2; round++) {
    await visit.choose('header.full-screen');
    await until('it is full', isFull);
    await visit.page.evaluate(() => document.exitFullscreen());
    await visit.frames();
  }
});

on('laptop', 'an impact clicks from its own side once that is switched on', async (open, context) => {
  await context.addInitScript(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...values) {
      const node = create.apply(this, values);
      const listen = ({ outputBuffer }) => {
        const [left, right] = [0, 1].map((ear) => outputBuffer.getChannelData(ear));
        window.heard ||= left.some((level, i) => Math.abs(level - right[i]) > 0.01);
      };
      queueMicrotask(() => node.addEventListener('audioprocess', listen)); // after the program's own
      return node;
    };
  });
  const visit = await open();
  await visit.tap('header.measure', 'measure.show');
  const { x, y } = centre(await visit.rect('show.velocity'));
  await visit.page.mouse.move(x, y);
  await visit.scrollTo('show.click');
  await visit.tap('show.click');
  await until('a click is heard', () => visit.page.evaluate(() => window.heard));
});

on('laptop', "the page follows the system's theme and reduced motion, and the browser's zoom", async (open, context) => {
  await countFrames(context);
  const visit = await open();
  await visit.rests();
  const isLight = async () => ((await visit.colourAt({ x: 2, y: 2 })) & 0xff) > 0x80;
  assert.ok(await isLight());
  await visit.page.emulateMedia({ colorScheme: 'dark' });
  await until('it turns dark', async () => !(await isLight()));

  const { height } = await visit.rect('header.menu');
  const zoomed = { width: 960, height: 540, deviceScaleFactor: 2, mobile: false };
  await visit.session.send('Emulation.setDeviceMetricsOverride', zoomed);
  await until('it is laid out anew', async () => (await visit.rect('header.menu')).x < zoomed.width);
  near((await visit.rect('header.menu')).height, height, 0.5); // in the page's pixels, which are now twice as large
}, { colorScheme: 'light', reducedMotion: 'reduce', viewport: { width: 1920, height: 1080 } });

on('laptop', 'a paused page asks for no frames', async (open, context) => {
  await countFrames(context);
  await (await open(linkTo(TWO_BALLS))).rests();
});

function native(...words) {
  return JSON.parse(execFileSync(path.join(process.env.CAROM_NATIVE, 'carom'), words));
}

// To the page each step then seems too slow to wait for. A worker keeps the true clock.
function makeStepsSeemSlow(context) {
  return context.addInitScript(() => {
    let milliseconds = 0;
    performance.now = () => (milliseconds += 100);
  });
}

async function assertSameBitsAsHere(open, frames) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'carom-'));
  const [start, end] = ['start.carom', 'end.carom'].map((name) => path.join(folder, name));
  try {
    native('run', 'free-play', '--time', '0', '--set', 'friction=0.3', '--set', 'gravity=2', '--save', start, '--json');
    const visit = await open(linkTo(JSON.parse(fs.readFileSync(start))));
    const moment = await until('there has been an impact', async () => {
      await visit.page.keyboard.press('Space');
      for (let frame = 0; frame < frames; frame += 2) await visit.frames();
      await visit.page.keyboard.press('Space');
      await visit.choose('header.save');
      // A worker may be slow to start, and before the first step there is no moment to offer.
      if (!(await visit.find('save.moment'))) return false;
      const reached = JSON.parse((await visit.download(() => visit.tap('save.moment'))).bytes);
      return native('run', start, '--time', String(reached.time ?? 0), '--save', end, '--json').impacts > 0 && reached;
    });
    assert.deepEqual(moment.balls, JSON.parse(fs.readFileSync(end)).balls);
    return visit;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

on('laptop', 'a chaotic scene with friction has the same bits in the browser as on this machine', (open) => assertSameBitsAsHere(open, 240));

on('laptop', 'so it has if a worker takes the steps', async (open, context) => {
  await makeStepsSeemSlow(context);
  assert.equal((await assertSameBitsAsHere(open, 60)).page.workers().length, 1);
});

on('laptop', 'and if the browser allows no worker', async (open, context) => {
  await makeStepsSeemSlow(context);
  await context.addInitScript(() => {
    window.Worker = function () { throw new DOMException('no', 'SecurityError'); };
  });
  await assertSameBitsAsHere(open, 60);
});

on('whiteboard', 'the controls work during a step that takes minutes, and another lesson ends it', async (open) => {
  const endless = { format: 1, track: true, steps_per_second: 1, swarm: { count: 10000, speed: 20 } };
  const visit = await open(linkTo(endless));
  await Promise.all([visit.page.waitForEvent('worker'), visit.page.keyboard.press('Space')]);
  const [worker] = visit.page.workers();
  await Promise.all([worker.waitForEvent('close'), visit.tap('header.lessons', 'gallery.equal-masses')]);
  await visit.titled(native('lessons', '--json').find((lesson) => lesson.name === 'equal-masses').title);
});

const drops = (rebound) => `Drop (cm)\tRebound (cm)\r\n100\t${rebound}\r\n50\t${rebound / 2}\r\n`;

async function meanOf(visit) {
  const { bytes } = await visit.download(() => visit.tap('lab.csv'));
  return Number(/^,mean,([\d.]+),/m.exec(bytes.toString())[1]).toFixed(3);
}

async function openLab(open) {
  const visit = await open();
  await visit.choose('header.lab');
  return visit;
}

on('laptop', 'cells are pasted by the keys and by the button, and are offered again after a reload', async (open) => {
  const visit = await openLab(open);
  const copy = (text) => visit.page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
  await copy(drops(64));
  await visit.page.keyboard.press('Control+v');
  assert.equal(await meanOf(visit), '0.800');
  await copy(drops(57.76));
  await visit.tap('lab.paste');
  await visit.rect('lab.file.2');
  await until('a copy is kept', () => visit.page.evaluate(() => Object.values(localStorage).join().includes('Pasted cells 2')));
  await visit.page.reload();
  await visit.ready();
  await visit.choose('header.lab');
  await visit.tap('lab.restore.1');
  assert.equal(await meanOf(visit), '0.780');
});

on('whiteboard', 'where the clipboard may not be read, the button opens a box to paste into', async (open) => {
  const visit = await openLab(open);
  await visit.page.evaluate((cells) => navigator.clipboard.writeText(cells), drops(49));
  await visit.page.evaluate(() => Object.defineProperty(navigator, 'clipboard', {})); // as on plain http
  await visit.tap('lab.paste');
  await visit.page.waitForSelector('#paste-box textarea:focus');
  await visit.page.keyboard.press('Control+v');
  assert.equal(await meanOf(visit), '0.700');
});
