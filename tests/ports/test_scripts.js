// Other languages and scripts in the page: the browser's text engine, input methods and a phone's keyboard.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after, before, test } = require('node:test');
const { launch, linkTo, onDevice, until } = require('./page_rig');

const ENGINE = fs.readFileSync(path.join(__dirname, '../../packaging/web/text.js'), 'utf8');

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const on = (device, name, use, options) => test(name, () => onDevice(browser, device, use, options));
const keys = (visit, property) => visit.page.evaluate((name) => document.activeElement[name], property);

async function editTitle(open) {
  const visit = await open(linkTo({ format: 1 }));
  await visit.choose('header.write');
  await visit.tap('author.title');
  return visit;
}

// `english` is how the message starts.
function translated(code, english) {
  const lines = fs.readFileSync(path.join(__dirname, `../../po/${code}.po`), 'utf8').split('\n');
  return /^msgstr "(.+)"$/.exec(lines[lines.findIndex((line) => line.startsWith(`msgid "${english}`)) + 1])[1];
}

on('laptop', "the page speaks the browser's language until a link names another, and so does a worker", async (open) => {
  const visit = await open('#lesson=equal-masses');
  const speaks = async (code, direction) => {
    await visit.page.getByRole('button', { name: translated(code, 'Next collision"'), exact: true }).waitFor({ state: 'attached' });
    const own = await visit.page.evaluate(() => [document.documentElement.lang, document.dir, document.querySelector('dialog button').textContent]);
    assert.deepEqual(own, [code, direction, translated(code, 'Close"')]);
  };
  await speaks('zh', 'ltr');
  await visit.titled(translated('zh', 'Equal masses"'));

  const tooFast = linkTo({ format: 1, track: true, swarm: { count: 10000, speed: 10000 } });
  await visit.page.evaluate((link) => (location.hash = link), `${tooFast}&language=ar`);
  await speaks('ar', 'rtl');
  await visit.page.evaluate(() => {
    let milliseconds = performance.now();
    performance.now = () => (milliseconds += 100); // so the first step seems slow, and the second goes to a worker
    window.Worker = class extends Worker {
      constructor(address) {
        super(address);
        this.addEventListener('message', ({ data }) => (window.reply = new TextDecoder().decode(data)));
      }
    };
  });
  const refusal = translated('ar', 'So many balls are too fast');
  await visit.page.keyboard.press('Space');
  await until('the step is refused', async () => (await visit.page.textContent('#spoken')).includes(refusal));
  await visit.page.keyboard.press('Space');
  await until('a worker refuses it too', () => visit.page.evaluate((words) => window.reply?.includes(words), refusal));
}, { locale: 'zh-CN' });

on('laptop', 'the browser says where lines and letters end, and where a caret stands', async (open, context) => {
  const page = await context.newPage();
  await page.addScriptTag({ content: ENGINE });
  const ask = (name, ...values) => page.evaluate(([call, list]) => window.openText()[call](...list), [name, values]);
  const pieces = async (text, clusters) => {
    const places = [0, ...(await ask('breaks', text, clusters))];
    return places.map((from, index) => Buffer.from(text).subarray(from, places[index + 1]).toString()).join('|');
  };
  assert.equal(await pieces('球撞，动（和）了。好', false), '球|撞，|动|（和）|了。|好');
  assert.equal(await pieces('كرة ثقيلة 12 kg', false), 'كرة |ثقيلة |12 |kg');
  assert.equal(await pieces('كُرَة a\u0301', true), 'كُ|رَ|ة| |a\u0301');

  const line = '\u202b\u200fكرة \u202a−1.5 m\u202c\u200f هنا\u200f';
  const places = [];
  for (const word of ['هن', '−', '1.5', 'm', 'كر']) places.push(await ask('caret', line, 20, false, line.indexOf(word) + word.length));
  assert.ok(places.every((x, index) => x > (places[index - 1] ?? 0)), `${places}`);
});

on('laptop', 'a picture has Chinese in a font, and not as boxes', async (open) => {
  const pictures = [];
  for (const title of ['一一', '撞撞']) {
    const visit = await open(linkTo({ format: 1, title }));
    await visit.choose('header.export');
    pictures.push((await visit.download(() => visit.tap('export.png'))).bytes);
  }
  assert.ok(pictures[1].length > pictures[0].length + 200);
});

on('laptop', 'an input method composes in a field over the entry, and Done accepts what it has', async (open) => {
  const visit = await editTitle(open);
  const entry = await visit.rect('pad.text');
  const compose = async (text) => {
    await visit.session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await visit.frames();
  };
  const [start, top] = [await keys(visit, 'offsetLeft'), await keys(visit, 'offsetTop')];
  assert.ok(Math.abs(start - entry.x) <= 1 && Math.abs(top - entry.y) <= 1);
  await compose('pengzhuang');
  assert.equal(await keys(visit, 'selectionEnd'), 'pengzhuang'.length, "the browser's caret moves on");
  await visit.session.send('Input.insertText', { text: '碰撞' });
  await compose('공');
  await visit.tap('pad.set');
  await until('the title is set', async () => /^\*?碰撞공 - /.test(await visit.page.title()));
});

on('tablet', "a tap on the text brings the device's keyboard, until the typing is done", async (open) => {
  const visit = await editTitle(open);
  assert.equal(await keys(visit, 'inputMode'), 'none');
  await visit.tap('pad.text');
  assert.equal(await keys(visit, 'inputMode'), 'text');
  await visit.session.send('Input.insertText', { text: 'تصادم' });
  await visit.tap('pad.set');
  await visit.titled('تصادم');
  assert.equal(await keys(visit, 'inputMode'), 'none');
});
