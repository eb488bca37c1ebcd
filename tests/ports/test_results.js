// An investigation in the page: a range is run, and its table outlasts a reload. tools/test-web runs it.
'use strict';
const assert = require('node:assert/strict');
const { after, before, test } = require('node:test');
const { launch, onDevice, until } = require('./page_rig');

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function copiedRows(visit) {
  await visit.tap('results.copy');
  return (await visit.clipboard()).trim().split('\n').slice(1).map((line) => line.split('\t').map(Number));
}

test('a range fills the table, which is there after a reload', () => onDevice(browser, 'laptop', async (open) => {
  const visit = await open('#lesson=energy-against-e');
  await visit.tap('results.range', 'range.random', 'range.start');
  const rows = await until('every run is done', async () => {
    const copied = await copiedRows(visit);
    return copied.length === 500 && copied.every((row) => row[3] > 0) && copied;
  });
  for (const [, e, , heat] of rows) assert.ok(Math.abs(heat - (1 - e * e)) < 1e-8);
  await visit.page.goto('about:blank');
  assert.deepEqual(await copiedRows(await open('#lesson=energy-against-e')), rows);
}));
