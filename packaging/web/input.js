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
      send('release', event);
      page.frameNow();
    }
  };
  const cancel = () => {
    down.clear();
    page.call('cancel');
  };

  room.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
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

// To the browser the page has a tab stop at each end. Reaching one from outside leads to the control at that end.
// Returns a function that makes the Tab that is being handled go on from a stop, and so out of the page.
function openTabStops(page, field) {
  const [first, last] = ['first-stop', 'last-stop'].map((id) => document.getElementById(id));
  let leaving = false;
  for (const stop of [first, last]) {
    stop.addEventListener('focus', () => {
      if (leaving) return;
      field.focus({ preventScroll: true });
      page.call('tab_in', stop === last);
    });
  }
  return (back) => {
    leaving = true;
    (back ? first : last).focus({ preventScroll: true });
    leaving = false;
  };
}

// Text goes through an unseen field, which is what makes accents, other scripts and pasting work. It takes the focus
// only when a real key is pressed, so that a tablet shows no keyboard.
function listenToKeys(page) {
  const field = document.getElementById('keys');
  const tabOut = openTabStops(page, field);
  const sendText = () => {
    const text = field.value;
    field.value = '';
    if (text !== '') page.call('type', text);
  };

  addEventListener('keydown', (event) => {
    if (event.target.closest?.('dialog') || event.isComposing || !event.key) return;
    field.focus({ preventScroll: true });
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey && !command && event.key.length > 1) return; // Alt+Left is the browser's
    page.files.giveUp();
    // WebKitGTK cannot identify Shift+Tab.
    const name = { Enter: 'Return', ' ': 'Space', Unidentified: event.code }[event.key] ?? event.key.replace(/^Arrow/, '');
    const place = event.code.replace(/^Key/, '');
    if (page.call('key', name, place, event.shiftKey, command, event.altKey, event.repeat)) {
      if (event.key !== ' ') event.preventDefault(); // a space is text as well
      page.frameNow();
    } else if (name === 'Tab') {
      tabOut(event.shiftKey);
    }
  });
  field.addEventListener('input', (event) => event.isComposing || sendText());
  field.addEventListener('compositionend', sendText);
}
