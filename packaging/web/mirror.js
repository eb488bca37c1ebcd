// The window's widgets and text as unseen HTML over the canvas, for screen readers, magnifiers and voice control. The
// browser's focus and the program's are one, and what is done to an element is done to its widget.
/* exported openMirror */
/* global SLIDER_STEPS, middleOf, showNodes, structureOf */

const REFRESH_MS = 500; // while the picture moves by itself
const MOST_ERASED = 40; // characters, one by one
const CHOSEN_BY_CLICK = ['button', 'toggle', 'tab', 'checkbox', 'radio', 'field'];

// Typing, dictation and a phone's corrections all just change the value.
function sendText(page, field) {
  const { value, typed, node } = field;
  if (value === (typed ?? node).value && !(typed?.end > typed?.start)) return;
  const tail = typed?.value.slice(typed.end);
  const [before, now] = typed ? [[...typed.value.slice(0, typed.start)], [...value.slice(0, value.length - tail.length)]] : [[], []];
  const differs = before.findIndex((letter, index) => letter !== now[index]);
  const erased = differs < 0 ? 0 : before.length - differs;
  const added = now.slice(before.length - erased).join('');
  // The pad erases more than one character of a number at a time.
  const most = field.localName === 'textarea' ? MOST_ERASED : 0;
  if (typed && value.endsWith(tail) && erased <= most && (added !== '' || erased > 0)) {
    for (let i = 0; i < erased; i++) page.call('key', 'Backspace', 'Backspace', false, false, false, false);
    page.call('type', added);
  } else {
    page.call('fill', node.id, value);
  }
  if (typed) field.typed = { value, start: field.selectionStart, end: field.selectionEnd };
}

// A swipe moves a slider by one step of its element, which is to be one step of the program's.
function sendSlide(page, slider) {
  const steps = slider.value - Math.round(SLIDER_STEPS * slider.node.place);
  const key = steps > 0 ? 'Right' : 'Left';
  page.call('focus', slider.node.id);
  if (Math.abs(steps) === 1) page.call('key', key, key, false, false, false, false);
  else page.call('slide', slider.node.id, slider.value / SLIDER_STEPS);
}

function sendClick(page, element) {
  const row = element.closest('[aria-selected][role=row]')?.node;
  const density = page.screen.density();
  if (CHOSEN_BY_CLICK.includes(element.node.kind)) page.call('choose', element.node.id, 0, 0);
  else if (row) page.call('choose', row.list, middleOf(row.box).x * density, middleOf(row.box).y * density);
  page.frameNow();
}

function openMirror(page, readText, prepareField) {
  const root = document.getElementById('mirror');
  const said = document.getElementById('said');
  let items = [];
  let statuses = new Map();
  let shownAt = -Infinity;
  let stirred = false; // the user has done something since
  let focus = null;
  let following = false;
  let pressed = false; // the program has had the press of the click that is to come

  function speak() {
    const now = new Map(items.filter(({ kind }) => kind === 'status').map(({ id, label }) => [id, label]));
    const news = [...now].filter(([id, label]) => label !== '' && label !== statuses.get(id));
    if (news.length > 0) said.replaceChildren(news.map(([, label]) => label).join(' '));
    statuses = now;
  }

  // Where the focused widget has gone, the screen's title says where one is.
  function followFocus() {
    const element = root.querySelector(`[tabindex="0"][data-id="${CSS.escape(focus)}"]`) ?? root.querySelector('h1');
    if (element === document.activeElement || document.querySelector('dialog[open]')) return;
    prepareField(element);
    following = true;
    element.focus({ preventScroll: true });
    following = false;
  }

  // While the picture moves, a focused value stays as it is, or a screen reader would read it out without end.
  function refresh(moving) {
    const held = root.contains(document.activeElement) ? document.activeElement : null;
    const [hadFocus, was] = [document.hasFocus(), focus];
    items = [];
    focus = readText(page.ask('mirror'));
    const spared = moving && !stirred && ['slider', 'field', 'stage', 'handle'].includes(held?.node.kind) ? held : null;
    showNodes(root, structureOf(items), spared);
    if (hadFocus && (stirred || (held && (focus !== was || held !== document.activeElement)))) followFocus();
    speak();
    shownAt = performance.now();
    stirred = false;
  }

  const act = (name, send) => root.addEventListener(name, (event) => {
    if (!event.target.node || event.isComposing) return;
    stirred = true;
    page.wake();
    send(event.target);
  });
  act('click', (element) => pressed || sendClick(page, element));
  act('input', (element) => ({ field: sendText, slider: sendSlide })[element.node.kind]?.(page, element));
  act('compositionstart', (field) => (field.composing = true));
  act('compositionend', (field) => {
    field.composing = false;
    sendText(page, field);
  });
  root.addEventListener('focusin', ({ target }) => {
    const isNews = target.node.id !== focus || (target.node.kind !== 'field' && target.matches(':focus-visible'));
    if (!following && target.tabIndex === 0 && isNews) page.call('focus', (focus = target.node.id));
  });
  root.addEventListener('mousedown', (event) => event.preventDefault()); // the program moves the focus, and its knobs

  return {
    // The sides of the whole and then of what is in view, in the canvas's pixels.
    add(item, sides) {
      const [box, seen] = [0, 4].map((first) => {
        const [x, y, width, height] = Array.from(sides.subarray(first, first + 4), (side) => side / page.screen.density());
        return { x, y, width, height };
      });
      items.push(Object.assign(item, { box, seen }));
    },
    afterFrame: (moving) => (stirred || !moving || performance.now() > shownAt + REFRESH_MS) && refresh(moving),
    stir: (by = true) => (stirred = by),
    // A screen reader may act out a press on something that is out of view. Its click then does the work.
    takesPress({ target, pointerType, width, clientY, isTrusted }) {
      const seen = target.node?.seen;
      const astray = seen && pointerType === 'mouse' && !(seen.height > 0 && Math.abs(clientY - middleOf(seen).y) <= seen.height / 2 + 2);
      pressed = !(target.node && (astray || width === 0 || !isTrusted));
      return pressed;
    },
    endPress() {
      stirred = true;
      setTimeout(() => (pressed = false));
    },
  };
}
