// The page as assistive technology meets it: by roles and names, with clicks and values sent straight to elements.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const axe = require('axe-core');
const { centre, launch, linkTo, onDevice, until } = require('./page_rig');

const ONE_BALL = { format: 1, title: 'One ball', balls: [{ position: [1, 1], velocity: [1, 0], radius: 0.2 }] };

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const on = (device, name, use) => test(name, () => onDevice(browser, device, use));
const find = (visit, role, name) => visit.page.getByRole(role, { name, exact: true });
const focused = (visit) => visit.page.evaluate(() => document.activeElement.dataset.id);
const reads = (visit, pattern) => until(`the page reads ${pattern}`, async () => pattern.test(await visit.page.getByRole('main').ariaSnapshot()));

async function click(visit, role, name) {
  await find(visit, role, name).dispatchEvent('click');
  await visit.frames();
}

// The whole value at once, as dictation gives it.
async function fill(visit, name, text) {
  await find(visit, 'textbox', name).first().fill(text);
  await visit.page.keyboard.press('Enter');
  await visit.frames();
}

// ---- Every screen and page ----

// As the ids that shell/frame.c gives them.
function placesOfTheProgram() {
  const header = fs.readFileSync(path.join(__dirname, '../../src/app/core/screens.h'), 'utf8');
  const listed = (kind) => header.match(new RegExp(`(?<=^    )${kind}_\\w+(?=,)`, 'gm'));
  return new Map(['SCREEN', 'PAGE'].flatMap((kind) => listed(kind).map((name, index) => [`${kind.toLowerCase()}.${index}`, name])));
}

// Each step is a control's id. A walk also takes in every tab that it meets, and "menu" every page that the menu offers.
const WALKS = [
  ['', 'menu', 'header.build', 'tool.physics', 'tool.scene', 'scene.title', 'pad.cancel',
   'slider.gravity.field', 'key.2', 'pad.set', 'header.export', 'export.qr-code'],
  ['', 'panel.back', 'header.calculator', 'calculator.plane', 'header.lab', 'lab.example'],
  ['#lesson=equal-masses', 'time.next', 'measure.table', 'table.1.name', 'header.save', 'lesson.reveal'],
  ['#lesson=cradle', 'header.lessons', 'gallery.sets', 'sets.add-present', 'sets.key', 'sets.back', 'sets.share'],
  ['#lesson=energy-against-e', 'results.record', 'results.range'],
  ['#set=practice&variant=7', 'pupil.lesson.3', 'lesson.typed', 'key.1', 'pad.unit.m/s', 'pad.set', 'lesson.check', 'lesson.reveal'],
  [linkTo({ ...ONE_BALL, notes: 'Watch it.' }), 'header.notes', 'header.write'],
];

async function check(visit, unseen, where) {
  const { faults, places } = await visit.page.evaluate(async () => {
    const { violations } = await window.axe.run({ rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'] });
    const twice = [...document.querySelectorAll('[role=radiogroup], [role=tablist]')]
      .filter((group) => group.querySelectorAll(':checked, [aria-selected=true]').length > 1);
    return {
      faults: [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...twice.map((group) => `two are on: ${group.firstChild.outerHTML}`)],
      places: [...document.querySelectorAll('main[data-id], main > [data-id]')].map(({ dataset }) => dataset.id),
    };
  });
  places.forEach((id) => unseen.delete(id));
  return faults.map((fault) => `after ${where}, ${fault}`);
}

on('laptop', 'axe finds no violation on any screen or page', async (open) => {
  const unseen = placesOfTheProgram();
  const met = new Set();
  const faults = [];
  for (const [link, ...steps] of WALKS) {
    const visit = await open(link);
    const ids = (selector) => visit.page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.id));
    const press = async (id) => {
      if (id.startsWith('header.') && (await ids(`[data-id="${id}"]`)).length === 0) await press('header.menu');
      await visit.page.locator(`[data-id="${id}"]`).first().dispatchEvent('click');
      await (id === 'time.next' ? visit.rect('inspector.list') : visit.frames());
    };
    const look = async (where) => {
      faults.push(...(await check(visit, unseen, where)));
      // The last first, as a tab's own tabs follow it.
      const tab = (await ids('main [role=tab][aria-selected=false]')).findLast((id) => !met.has(id));
      if (tab) await press(tab).then(() => met.add(tab)).then(() => look(tab));
    };
    await visit.page.evaluate(axe.source);
    await look(`opening "${link}"`);
    for (const step of steps) {
      await press(step === 'menu' ? 'header.menu' : step);
      await look(step);
      for (const id of step === 'menu' ? await ids('main :is([data-id^="header."][aria-pressed], [data-id="header.language"])') : []) await press(id).then(() => look(id));
    }
    await visit.page.goto('about:blank'); // which leaves any unsaved work for the next page to offer
  }
  assert.deepEqual(faults, []);
  // The browser has its own dialog for files, and English alone needs no menu of languages.
  const translated = fs.readdirSync(path.join(__dirname, '../../po')).some((name) => name.endsWith('.po'));
  assert.deepEqual([...unseen.values()], ['SCREEN_BROWSER', 'PAGE_NONE', ...(translated ? [] : ['PAGE_LANGUAGE'])]);
});

// ---- A pupil's work ----

on('laptop', 'a lesson is done through roles and names', async (open) => {
  const visit = await open('#lesson=equal-masses');
  assert.equal(await visit.page.getByRole('heading', { level: 1 }).textContent(), 'Equal masses');
  assert.match(await find(visit, 'region', 'Lesson').textContent(), /What does A do next\?/);
  await click(visit, 'radio', 'Back at 0.5 m/s');
  assert.ok(await find(visit, 'radio', 'Back at 0.5 m/s').isChecked());
  await click(visit, 'button', 'Next collision');
  await reads(visit, /rowheader "A: velocity \(m\/s\)"'\s+- cell "1\.000"\s+- cell "−0\.5000"/);
  await click(visit, 'button', 'Reveal');
  await visit.page.getByRole('status').filter({ hasText: 'They swap velocities' }).waitFor({ state: 'attached' });
  assert.ok(await find(visit, 'radio', 'Back at 0.5 m/s, Correct').isChecked());
});

on('phone', 'a calculation is done through roles and names', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  await click(visit, 'button', 'Menu');
  await click(visit, 'tab', 'Calculator');
  await click(visit, 'radio', 'Stick together');
  await fill(visit, 'Mass of body 1, kg', '3');
  await fill(visit, 'Mass of body 2, kg', '1');
  await fill(visit, 'Velocity of body 1 before, m/s', '5');
  await fill(visit, 'Velocity of body 2 before, m/s', 'fast');
  assert.match(await visit.page.getByRole('dialog').getByRole('alert').textContent(), /fast/);
  await fill(visit, 'Typed number', '-3');
  await reads(visit, /rowheader "Body 1 velocity \(m\/s\)"\s+- cell "5\.000"\s+- cell "3\.000"/); // (3 × 5 − 3) / 4
});

on('laptop', 'a Lab trial is done through roles and names', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  await click(visit, 'tab', 'Lab');
  await click(visit, 'tab', 'Trials');
  for (const [name, text] of [['before, u1', '2'], ['after, v1', '0.25'], ['before, u2', '0']]) await fill(visit, `Velocity ${name}, m/s`, text);
  // On the pad's own keys, and set by going on to something else.
  await find(visit, 'textbox', 'Velocity after, v2, m/s').first().dispatchEvent('click');
  for (const key of ['1', 'Decimal mark', '7', '5']) await click(visit, 'button', key);
  await click(visit, 'tab', 'Trials');
  await reads(visit, /Result: e = 0\.75/); // (1.75 − 0.25) / 2
});

// ---- The mirror itself ----

on('laptop', 'the focus is one, and controls lie where they are drawn and take values', async (open) => {
  const visit = await open('#lesson=equal-masses');
  const slider = find(visit, 'slider', 'Restitution e');
  const [drawn, mirrored] = [centre(await visit.rect('slider.restitution')), centre(await slider.boundingBox())];
  assert.ok(Math.hypot(drawn.x - mirrored.x, drawn.y - mirrored.y) < 1.5);
  for (const [place, shown] of [['50', '0.50'], ['51', '0.51']]) {
    await slider.fill(place);
    await visit.frames();
    assert.equal(await slider.getAttribute('aria-valuetext'), shown);
  }
  await find(visit, 'button', 'Play').focus();
  await visit.page.keyboard.press('Tab');
  await until('the focus moves on', async () => (await focused(visit)) === 'time.restart');
  await find(visit, 'button', 'Measure').focus();
  await visit.page.keyboard.press('Space');
  await click(visit, 'tab', 'Show');
  await visit.page.keyboard.press('ArrowLeft');
  assert.equal(await focused(visit), 'measure.table');
  assert.ok(await find(visit, 'button', 'Play').count(), 'Space pressed the button, and did not play');

  assert.equal(await visit.find('show.gauges'), null);
  await find(visit, 'checkbox', 'Gas gauges').focus();
  await visit.rect('show.gauges');
  await visit.page.keyboard.press('Space');
  await until('it is ticked', () => find(visit, 'checkbox', 'Gas gauges').isChecked());
});

on('laptop', 'a running scene replaces no element, and leaves a focused value alone', async (open) => {
  const visit = await open(linkTo(ONE_BALL));
  await click(visit, 'button', 'Play');
  await find(visit, 'slider', 'Timeline').focus();
  await visit.frames();
  const changes = await visit.page.evaluate(() => new Promise((done) => {
    const seen = [];
    new MutationObserver((records) => {
      for (const { type, target, removedNodes } of records) {
        seen.push(`${type} ${(target.dataset ?? target.parentNode.dataset).id}`);
        seen.push(...[...removedNodes].filter((node) => node.dataset?.id).map((node) => `removed ${node.dataset.id}`));
      }
      if (seen.filter((change) => change === 'characterData time.clock').length >= 2) done(seen);
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  }));
  assert.deepEqual(changes.filter((change) => /removed|time\.line/.test(change)), []);
  assert.equal(await focused(visit), 'time.line');
});

on('laptop', 'every row of a long list is reached', async (open) => {
  const balls = Array.from({ length: 30 }, (_, i) => ({ position: [0.2 + i / 10, 1], radius: 0.04, name: `b${i + 1}` }));
  const visit = await open(linkTo({ format: 1, balls }));
  await click(visit, 'button', 'Measure');
  await click(visit, 'tab', 'Table');
  assert.equal(await find(visit, 'button', 'b30').count(), 0);
  await until('the last row comes', () => click(visit, 'button', 'Later rows').then(() => find(visit, 'button', 'b30').count()));
  assert.deepEqual(await visit.page.getByRole('columnheader').allTextContents(), ['Mass (kg)', 'vx (m/s)', 'vy (m/s)']);
  await visit.page.getByRole('row').last().dispatchEvent('click');
  await until('its ball is chosen', () => find(visit, 'button', 'b30').getAttribute('aria-current'));
});

on('laptop', "users' text stays text, and is edited in a real field", async (open) => {
  const title = '<img src=x> & <b>é</b>';
  const visit = await open(linkTo({ ...ONE_BALL, title }));
  assert.equal(await visit.page.getByRole('heading', { level: 1 }).textContent(), title);
  await visit.page.keyboard.press('c');
  await find(visit, 'textbox', 'Title').fill('né <i>');
  const entry = find(visit, 'textbox', 'Typed text');
  await until('the entry has the focus', async () => (await focused(visit)) === 'pad.text');
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'e']) await visit.page.keyboard.press(key).then(() => visit.frames());
  await visit.session.send('Input.imeSetComposition', { text: 'qiu', selectionStart: 3, selectionEnd: 3 });
  await visit.frames();
  await visit.session.send('Input.insertText', { text: '球' });
  await visit.frames();
  assert.deepEqual(await entry.evaluate(({ value, selectionStart }) => [value, selectionStart]), ['née球 <i>', 4]);
  await visit.page.keyboard.press('Enter');
  await visit.titled('née球 <i>');
  assert.equal(await visit.page.locator('#mirror :is(img, b, i)').count(), 0);
});

on('laptop', 'single-key shortcuts can be switched off for good, and numbers are still typed', async (open) => {
  const first = await open(linkTo(ONE_BALL));
  await first.page.keyboard.press('?');
  await click(first, 'checkbox', 'Single-key shortcuts');
  await until('it is stored', () => first.page.evaluate(() => /shortcuts=off/.test(Object.values(localStorage).join())));
  const visit = await open(linkTo(ONE_BALL));
  const was = await visit.page.getByRole('main').ariaSnapshot();
  await visit.page.keyboard.type('?cs+');
  await visit.frames();
  assert.equal(await visit.page.getByRole('main').ariaSnapshot(), was);
  await find(visit, 'slider', 'Gravity').focus();
  await visit.page.keyboard.type('2\n');
  await until('it is set', async () => /^2/.test(await find(visit, 'slider', 'Gravity').getAttribute('aria-valuetext')));
});
