// A set goes from a teacher's window to a pupil's new profile, by QR code and in a copy of the page. tools/test-web runs it.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { pathToFileURL } = require('node:url');
const jsQR = require('jsqr');
const { launch, linkTo, onDevice, until } = require('./page_rig');

const SITE = 'https://school.example/carom.html'; // only written into the code, and never visited
const TITLE = '</template></script><!-- <img src=x onerror=alert(1)> &amp; "Stoß"';
// A cart at 2 m/s sticks to one of 1 kg.
const CARTS = {
  format: 1,
  title: 'Carts',
  track: true,
  restitution: 0,
  balls: [{ position: [1, 1], velocity: [2, 0], mass: 2 }, { position: [1.5, 1], mass: 1 }],
};

let browser;
let folder;
const shared = {};
before(async () => {
  browser = await launch();
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'carom-set-'));
});
after(async () => {
  fs.rmSync(folder, { recursive: true });
  await browser.close();
});

async function enter(visit, name, text) {
  await visit.tap(name);
  await visit.page.keyboard.type(text + '\n');
  await visit.frames();
}

async function copied(visit, name, pattern) {
  await visit.page.evaluate(() => navigator.clipboard.writeText(''));
  return until(`"${name}" copies ${pattern}`, async () => {
    await visit.tap(name);
    const text = await visit.clipboard();
    return pattern.test(text) && text;
  });
}

// What another program reads from the pixels on the screen.
async function scan(visit) {
  const { bytes, width, height } = await visit.page.evaluate(() => {
    const canvas = document.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return { bytes: btoa(new TextDecoder('latin1').decode(data.filter((_, at) => at % 4 === 1).map((green) => green >> 1))), width: canvas.width, height: canvas.height };
  });
  const greens = Buffer.from(bytes, 'base64');
  const pixels = new Uint8ClampedArray(4 * greens.length).map((_, at) => greens[at >> 2] << 1);
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('a teacher writes a problem, puts it in a set, and gets its key, its code and its page', () =>
  onDevice(browser, 'laptop', async (open) => {
    const visit = await open(linkTo(CARTS));
    await visit.choose('header.write');
    await enter(visit, 'author.question', 'A has {balls.0.mass}. How fast does B move?');
    await visit.tap('author.tab.numbers', 'author.add-range', 'author.pick.balls.0.mass');
    await visit.tap('author.tab.ask', 'author.ask.measure', 'author.pick.balls.1.velocity.x');
    await visit.choose('header.sets');
    await enter(visit, 'sets.title', TITLE);
    await visit.tap('sets.add-present', 'sets.key');
    const key = await copied(visit, 'key.copy', /^Class number\t/);
    [shared.mass, shared.answer] = key.split('\n').find((row) => row.startsWith('7\t')).split('\t').slice(1).map(Number);
    assert.ok(Math.abs(shared.answer - (2 * shared.mass) / (shared.mass + 1)) <= 5e-4); // The key has four figures.

    await visit.tap('sets.back', 'sets.share');
    await enter(visit, 'share.address', SITE);
    shared.link = await copied(visit, 'share.link', /#set=/);
    assert.ok(shared.link.startsWith(SITE + '#set='));
    assert.equal(await scan(visit), shared.link);
    shared.page = (await visit.download(() => visit.tap('share.page'))).bytes;
    await visit.choose('header.theme');
    await visit.tap('panel.back');
    assert.equal(await scan(visit), shared.link);
  }));

test('a pupil with a new profile answers wrongly, then as the key does, and that outlasts a reload', () =>
  onDevice(browser, 'laptop', async (open) => {
    const visit = await open(shared.link.slice(SITE.length));
    await enter(visit, 'pupil.number', '7');
    await visit.tap('pupil.go-on');
    const right = `${shared.answer.toFixed(3)} m/s`;
    for (const [typed, mark] of [[`${(1.3 * shared.answer).toFixed(3)} m/s`, 'Not right yet, after 1 try'], [right, 'Right in 2 tries']]) {
      await enter(visit, 'lesson.typed', typed);
      await visit.tap('lesson.next');
      await copied(visit, 'pupil.copy', new RegExp(`${mark}: ${typed}`));
      await visit.tap('pupil.lesson.1');
    }
    await visit.page.reload();
    await enter(await visit.ready(), 'pupil.number', '7');
    const summary = (await visit.download(() => visit.tap('pupil.save'))).bytes.toString();
    assert.ok(summary.startsWith(`${TITLE}\nClass number 7\n1 of 1 done, 1 right\n`), summary);
  }));

test('the copy of the page opens its set on a phone, where the title is still text', () =>
  onDevice(browser, 'phone', async (open) => {
    const visit = await open('#set=practice&variant=12');
    await copied(visit, 'pupil.copy', /^Practice\nClass number 12\n0 of 12 done/);
    fs.writeFileSync(path.join(folder, 'set.html'), shared.page);
    await visit.page.goto(pathToFileURL(path.join(folder, 'set.html')).href);
    await enter(await visit.ready(), 'pupil.number', '3');
    assert.equal((await copied(visit, 'pupil.copy', /Class number 3/)).split('\n')[0], TITLE);
    assert.deepEqual(await visit.page.evaluate(() => [document.scripts.length, document.images.length]), [1, 0]);
  }));

test('a link gives a lesson the values of its variant, and a scene has a code of its own', () =>
  onDevice(browser, 'laptop', async (open) => {
    const lesson = { question: 'How fast?', vary: [{ key: 'balls.0.mass', from: 1, to: 5, step: 0.1 }] };
    const visit = await open(`${linkTo({ ...CARTS, lesson })}&variant=2&language=en`);
    const saved = JSON.parse((await visit.download(() => visit.page.keyboard.press('Control+s'))).bytes);
    assert.equal(saved.balls[0].mass, 1.9);
    await visit.page.evaluate(() => (location.hash = 'lesson=cradle'));
    await visit.titled('cradle');
    await visit.choose('header.export');
    await visit.tap('export.qr-code');
    await enter(visit, 'share.address', SITE);
    assert.equal(await scan(visit), `${SITE}#lesson=cradle`);
  }));
