// Fingers, pens, the mouse and the keyboard.
/* exported listenToPointers, listenToWheel, listenToKeys */

const UNITS_A_LINE = [50, 3, 0.1]; // of the wheel, by the event's deltaMode
const PINCH_UNITS = 20; // a touchpad's pinch comes as small turns with Ctrl
const WHEEL_LATCH_MS = 250;
const MOUSE = -1;

function listenToPointers(page, screen) {
  const { room } = screen;
  const down = new Set();
  const send = (name, event) => {
    const finger = event.pointerType === 'mouse' ? MOUSE : event.pointerId >>> 0;
    const density = screen.density();
    page.call(name, finger, event.clientX * density, event.clientY * density, event.timeStamp / 1000);
  };
  // A touch whose default is prevented moves no focus, so a frame would never get the keys. Safari lets a frame from
  // another site take the focus only once the finger lifts.
  const takeFocus = () => document.hasFocus() || room.focus({ preventScroll: true });
  const release = (event) => {
    if (down.delete(event.pointerId)) {
      takeFocus();
      page.mirror.endPress();
      send('release', event);
      page.frameNow();
    }
  };
  const cancel = () => {
    if (down.size > 0) page.mirror.endPress();
    down.clear();
    page.call('cancel');
  };

  room.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !page.mirror.takesPress(event)) return;
    page.files.giveUp();
    takeFocus();
    room.setPointerCapture(event.pointerId);
    down.add(event.pointerId);
    send('press', event);
  });
  room.addEventListener('pointermove', (event) => {
    if ((event.buttons & 1) === 0) release(event); // with another button down, that is all the word there is
    if (down.has(event.pointerId) || event.pointerType === 'mouse') send('move', event);
  });
  room.addEventListener('pointerup', release);
  room.addEventListener('pointercancel', (event) => down.has(event.pointerId) && cancel());
  addEventListener('blur', cancel);
  // Safari zooms, and shows its magnifier, whatever touch-action says.
  for (const name of ['touchstart', 'touchmove', 'gesturestart', 'contextmenu']) {
    room.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}

// In a frame, the wheel scrolls the page around it unless it scrolls something here. As in the browser's own lists, a
// turn that reaches the end does not run on into that page. With Ctrl it zooms the box, or elsewhere the browser.
function listenToWheel(page, screen) {
  let latchedUntil = 0;
  screen.room.addEventListener('wheel', (event) => {
    const framed = window !== top && !document.fullscreenElement;
    if (framed && !event.cancelable) return; // that page is scrolling already
    const density = screen.density();
    page.call('move', MOUSE, event.clientX * density, event.clientY * density, event.timeStamp / 1000);
    const lines = event.deltaY / (event.ctrlKey && event.deltaMode === 0 ? PINCH_UNITS : UNITS_A_LINE[event.deltaMode]);
    if (page.call('wheel', lines, event.ctrlKey, framed)) latchedUntil = event.timeStamp + WHEEL_LATCH_MS;
    if (!(framed || event.ctrlKey) || event.timeStamp < latchedUntil) event.preventDefault();
  }, { passive: false });
}

// The arrows go round a group of tabs or radio buttons, as on any page.
function moveInGroup({ target, key }) {
  const rightToLeft = document.dir === 'rtl';
  const way = { ArrowRight: rightToLeft ? -1 : 1, ArrowLeft: rightToLeft ? 1 : -1, ArrowDown: 1, ArrowUp: -1 }[key];
  const group = way && target.matches?.('[role=tablist] > *, [role=radiogroup] > *') ? [...target.parentNode.children] : [];
  group.at((group.indexOf(target) + way) % group.length)?.focus({ preventScroll: true });
  return group.length > 0;
}

// Makes the Tab that is being handled go on from one end of the page, and so out of it. The end is a tab stop
// meanwhile, or the browser would go round to the first control.
function tabOut(back) {
  const end = document.getElementById(back ? 'first-stop' : 'last-stop');
  end.tabIndex = 0;
  end.addEventListener('blur', () => (end.tabIndex = -1), { once: true });
  end.focus({ preventScroll: true });
}

// The program has the keys first, and so also moves the focus. Text goes into an open field as the browser puts it
// there, which is what makes accents, other scripts and pasting work.
function listenToKeys(page) {
  addEventListener('keydown', (event) => {
    if (event.target.closest?.('dialog') || event.isComposing || event.keyCode === 229 || !event.key) return;
    const command = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (event.altKey && !command && event.key.length > 1) return; // Alt+Left is the browser's
    page.files.giveUp();
    if (moveInGroup(event) || (event.key === ' ' && !event.repeat && page.call('press_button'))) {
      event.preventDefault();
      page.mirror.stir();
      page.frameNow();
      return;
    }
    // WebKitGTK cannot identify Shift+Tab.
    const name = { Enter: 'Return', ' ': 'Space', Unidentified: event.code }[event.key] ?? event.key.replace(/^Arrow/, '');
    const place = event.code.replace(/^Key/, '');
    const taken = page.call('key', name, place, event.shiftKey, command, event.altKey, event.repeat);
    const isText = !command && [...event.key].length === 1;
    const isTyped = isText && !event.target.typed;
    if (isTyped) page.call('type', event.key);
    if (isTyped || (taken && !isText)) event.preventDefault();
    if (taken || isTyped) {
      page.mirror.stir();
      page.frameNow();
    } else if (name === 'Tab') {
      page.mirror.stir(false);
      tabOut(event.shiftKey);
    }
  });
  // Firefox clicks a button as Space comes up, whatever became of the press.
  addEventListener('keyup', (event) => event.key === ' ' && event.target.node && event.preventDefault());
}
