// Fingers, pens, the mouse and the keyboard.
/* exported listenToPointers, listenToKeys */

const UNITS_A_LINE = [50, 3, 0.1]; // of the wheel, by the event's deltaMode

function listenToPointers(page, screen) {
  const { room } = screen;
  const down = new Set();
  const send = (name, event) => {
    const finger = event.pointerType === 'mouse' ? -1 : event.pointerId >>> 0;
    const density = screen.density();
    page.call(name, finger, event.clientX * density, event.clientY * density, event.timeStamp / 1000);
  };
  const release = (event) => {
    if (down.delete(event.pointerId)) {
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
  room.addEventListener('wheel', (event) => {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    page.call('wheel', event.deltaY / UNITS_A_LINE[event.deltaMode]);
  }, { passive: false });
  // Safari zooms, and shows its magnifier, whatever touch-action says.
  for (const name of ['touchstart', 'touchmove', 'gesturestart', 'contextmenu']) {
    room.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
}

// Text goes through an unseen field, which is what makes accents, other scripts and pasting work. It takes the focus
// only when a real key is pressed, so that a tablet shows no keyboard.
function listenToKeys(page) {
  const field = document.getElementById('keys');
  const sendText = () => {
    const text = field.value;
    field.value = '';
    if (text !== '') page.call('type', text);
  };

  addEventListener('keydown', (event) => {
    if (event.target.closest?.('dialog') || event.isComposing || !event.key) return;
    field.focus({ preventScroll: true });
    const command = event.ctrlKey || event.metaKey;
    const pastes = command && event.code === 'KeyV';
    if (pastes || (event.altKey && !command && event.key.length > 1)) return; // Alt+Left is the browser's
    page.files.giveUp();
    const name = { Enter: 'Return', ' ': 'Space' }[event.key] ?? event.key.replace(/^Arrow/, '');
    const place = event.code.replace(/^Key/, '');
    if (page.call('key', name, place, event.shiftKey, command, event.altKey, event.repeat)) {
      if (event.key !== ' ') event.preventDefault(); // a space is text as well
      page.frameNow();
    }
  });
  field.addEventListener('input', (event) => event.isComposing || sendText());
  field.addEventListener('compositionend', sendText);
}
