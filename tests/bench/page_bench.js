// Measures the page's frames in Chromium, in turns with the released page. docs/performance.md has the method.
// CAROM_PAGE and CAROM_RELEASED_PAGE name the two files. Arguments choose the rows that have those words.
'use strict';
const { pathToFileURL } = require('node:url');
const { ADDRESS, centre, countFrames, launch, onDevice } = require('../ports/page_rig');

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const WARM_UP_FRAMES = 150; // in which the browser optimises the program
const PAGES = [
  { address: pathToFileURL(process.env.CAROM_RELEASED_PAGE).href, balls: 'Balls', save: ['Save', 'Save this moment…'] },
  { address: ADDRESS, balls: 'slider.balls', save: ['header.save', 'save.moment'] },
];
const SCREEN_4K = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 2 };
const PILE = { format: 1, gravity: 9.81, restitution: 0.7, swarm: { count: 1000, mass_ratio: 3 } };

async function letPass(visit, frames) {
  for (let frame = 0; frame < frames; frame += 2) await visit.frames();
}

// Lets the page play for so long. The thread's own clock leaves out the time that other programs had.
async function watch(visit, seconds) {
  const read = async () => {
    const { metrics } = await visit.session.send('Performance.getMetrics');
    const frames = await visit.page.evaluate(() => window.framesAsked);
    return { frames, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  await visit.session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await read();
  await visit.page.waitForTimeout(1000 * seconds);
  const after = await read();
  const gain = (name) => after[name] - before[name];
  const ms = (name) => (1000 * gain(name)) / gain('frames');
  return { own: ms('ScriptDuration'), all: ms('ThreadTime'), fps: gain('frames') / gain('Timestamp') };
}

// From the start of a paused scene. A saved moment says how far it got.
async function playFromStart(visit, page, seconds, slowing) {
  await visit.page.keyboard.press('r');
  await letPass(visit, 20);
  await visit.session.send('Emulation.setCPUThrottlingRate', { rate: slowing });
  await visit.page.evaluate(() => addEventListener('keydown', () => (window.pressed ??= []).push(performance.now()), true));
  await visit.page.keyboard.press('Space');
  const figures = await watch(visit, seconds);
  await visit.page.keyboard.press('Space');
  await visit.session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  const [began, ended] = await visit.page.evaluate(() => window.pressed);
  await visit.choose(page.save[0]);
  const moment = JSON.parse((await visit.download(() => visit.tap(page.save[1]))).bytes);
  return { ...figures, pace: (1000 * moment.time) / (ended - began), balls: moment.balls.length };
}

async function freePlay(open, page) {
  const visit = await open('', page.address);
  await letPass(visit, WARM_UP_FRAMES);
  return watch(visit, 3);
}

async function mostBalls(open, page) {
  const visit = await open('', page.address);
  await visit.page.keyboard.press('Space');
  const slider = await visit.rect(page.balls);
  const { x, y } = centre(slider);
  await visit.page.mouse.move(x, y);
  await visit.page.mouse.down();
  await visit.page.mouse.move(slider.x + slider.width + 10, y, { steps: 2 });
  await visit.page.mouse.up();
  await letPass(visit, 60); // for the balls to arrive
  const figures = await playFromStart(visit, page, 4, 1);
  if (figures.balls !== 100000) throw new Error(`the slider gave ${figures.balls} balls`);
  return figures;
}

async function slowedPile(open, page) {
  const visit = await open('', page.address);
  await visit.drop('pile.carom', JSON.stringify(PILE));
  await visit.titled('pile.carom');
  await visit.page.keyboard.press('Space'); // A file opens paused.
  await letPass(visit, 60);
  await visit.page.keyboard.press('Space');
  return playFromStart(visit, page, 3, 4);
}

const FIGURES = {
  own: 'CPU ms a frame',
  all: "The same, with the browser's",
  fps: 'Frames a second',
  pace: 'Simulated s a second',
};
const WORK = [
  { name: 'Free play, 1366×700', run: freePlay, figures: ['own', 'all'] },
  { name: 'Free play, 4K', run: freePlay, screen: SCREEN_4K, figures: ['own', 'all'] },
  { name: "The slider's 100,000 balls", run: mostBalls, figures: ['pace', 'fps'] },
  { name: 'A pile of 1,000, slowed four times', run: slowedPile, figures: ['fps', 'pace'] },
];

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function measure(browser, work) {
  const runs = PAGES.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of PAGES.entries()) {
      const use = (open, context) => countFrames(context).then(async () => runs[index].push(await work.run(open, page)));
      await onDevice(browser, 'laptop', use, work.screen);
    }
  }
  for (const figure of work.figures) {
    const [released, now] = runs.map((each) => median(each.map((run) => run[figure])));
    const cells = [released, now, now / released].map((value) => value.toPrecision(3));
    console.log(`| ${[work.name, FIGURES[figure], ...cells].join(' | ')} |`);
  }
}

async function main(words) {
  const browser = await launch();
  try {
    console.log('| Work | Figure | Released | Now | Times released |\n|---|---|--:|--:|--:|');
    for (const work of WORK.filter(({ name }) => words.every((word) => name.includes(word)))) await measure(browser, work);
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2));
