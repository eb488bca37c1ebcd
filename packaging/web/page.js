// Starts the program, and gives it frames for as long as anything moves. src/platform/web/page.h has its calls.
/* global _, guessLanguage, useLanguage */
/* global attempt, copyText, listenToKeys, listenToPointers, listenToWheel, openComposing, openFiles,
   openMirror, openWorkers, openPaste, openScreen, openStore, openText, serveJobs, showSheet, startProgram */

function showNotice(text) {
  Object.assign(document.getElementById('notice'), { textContent: text, hidden: text === '' });
}

function connect(program, address) {
  let stopped = false;
  let due = false;
  let resting = true;

  function ask(name, ...values) {
    if (stopped) return 0;
    // Texts go on the heap, as a link may be larger than the stack.
    const texts = values.map((value) => (typeof value === 'string' ? program.allocateUTF8(value) : 0));
    try {
      return program[`_page_${name}`](address, ...values.map((value, index) => texts[index] || Number(value)));
    } catch (error) {
      stopped = true;
      showNotice(_('Carom has stopped: %s. Reload the page to go on.', error.message ?? error));
      throw error;
    } finally {
      texts.forEach((text) => program._free(text));
    }
  }

  function frame() {
    page.screen.fit();
    resting = !ask('frame', resting);
    page.mirror.afterFrame(!resting);
    if (!resting) page.wake();
  }

  const page = {
    ask,
    // The same, for a call that may change the picture.
    call(name, ...values) {
      page.wake();
      return ask(name, ...values);
    },
    wake() {
      if (due) return;
      due = true;
      requestAnimationFrame(() => {
        due = false;
        frame();
      });
    },
    // A browser allows dialogs, the clipboard, sound and full screen only while it handles a tap or a key.
    frameNow: () => ask('has_requests') && frame(),
    // Time in a hidden tab does not count.
    rest: () => (resting = true),
    memory: () => program.HEAPU8,
  };
  return page;
}

const ownAddress = () => location.href.split('#')[0];
const forgetLink = () => attempt(() => history.replaceState(null, '', ownAddress()));

function copyLink(page, part) {
  copyText(`${ownAddress()}#${part}`);
  if (location.protocol === 'file:') {
    const news = _('Copied a link. It leads to this file, so a class needs the page on a shared drive or a web site.');
    queueMicrotask(() => page.call('tell', news));
  }
}

function openLink(part) {
  return Boolean(attempt(() => window.open(`${ownAddress()}#${part}`)));
}

// The browser writes the set out, and so escapes whatever would be markup.
function pageWith(original, set) {
  const copy = original.cloneNode(true);
  copy.querySelector('#set').content.textContent = set;
  return `<!DOCTYPE html>\n${copy.outerHTML}\n`;
}

// No browser says how far it has zoomed. But zooming changes the density and leaves the window its pixels, as moving it
// to another screen does not.
function followSystem(page) {
  const light = matchMedia('(prefers-color-scheme: light)');
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  let [zoom, density, pixels] = [1, devicePixelRatio, innerWidth * devicePixelRatio];
  const tell = () => page.call('follow_system', light.matches, calm.matches, zoom);
  addEventListener('resize', () => {
    if (Math.abs((innerWidth * devicePixelRatio) / pixels - 1) < 0.02) zoom *= devicePixelRatio / density;
    [density, pixels] = [devicePixelRatio, innerWidth * devicePixelRatio];
    tell();
  });
  for (const wish of [light, calm]) wish.addEventListener('change', tell);
  tell();
}

// The one address that is the page's own, and not the program's.
function takeLink() {
  if (location.hash !== '#notices') return location.hash.slice(1);
  showSheet(_('Notices'), document.getElementById('notices').content.textContent);
  forgetLink();
  return '';
}

async function start(script) {
  const original = document.documentElement.cloneNode(true); // before anything is changed
  guessLanguage();
  const store = await openStore();
  const browser = { store, copy: copyText, forgetLink, openLink, text: openText(), useLanguage };
  const program = await startProgram({ browser });
  const address = program._page_create();
  if (!address) throw new Error(_('there is not enough memory'));
  const page = connect(program, address);
  browser.ownAddress = ownAddress;
  browser.pageWith = (set) => pageWith(original, set);
  browser.copyLink = (part) => copyLink(page, part);
  browser.files = page.files = openFiles(page);
  browser.askForCells = openPaste(page);
  browser.workers = openWorkers(program, page, script);
  browser.screen = page.screen = openScreen(page);
  browser.mirror = page.mirror = openMirror(page, program.UTF8ToString, openComposing(page));
  const failure = page.call('start', store.name, takeLink(), document.getElementById('set').content.textContent);
  if (failure) throw new Error(program.UTF8ToString(failure));
  followSystem(page);
  page.screen.fit();
  listenToPointers(page, page.screen);
  listenToWheel(page, page.screen);
  listenToKeys(page);
  addEventListener('hashchange', () => page.call('follow_link', takeLink()));
  addEventListener('pagehide', () => page.call('keep_work'));
  document.addEventListener('visibilitychange', () => {
    page.rest();
    page.call('keep_work');
  });
  showNotice('');

  // For tests, which cannot see into a canvas: where a control is, in the page's own pixels.
  window.caromLocate = (name) => {
    const found = page.ask('locate', name) / Float64Array.BYTES_PER_ELEMENT;
    const [x, y, width, height] = program.HEAPF64.slice(found, found + 4).map((n) => n / page.screen.density());
    return found ? { x, y, width, height } : null;
  };
}

function showFailure(error) {
  const tooOld = typeof WebAssembly !== 'object' || typeof DecompressionStream !== 'function' || /CompileError/.test(error);
  showNotice(tooOld ? _('This browser cannot run Carom. It needs at least Chrome 97, Firefox 113 or Safari 16.4.')
                    : _('Carom could not start: %s', error.message ?? error));
}

if (typeof document === 'undefined') serveJobs();
else start(document.currentScript.textContent).catch(showFailure);
