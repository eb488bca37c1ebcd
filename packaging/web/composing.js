// Input methods and phones' keyboards. Both work on the unseen field for keys, which follows the program's caret.
/* exported openComposing */

const TEXT_ENTRY = 'pad.text';

// Returns a function to call after each frame.
function openComposing(page, locate) {
  const field = document.getElementById('keys');
  const { room } = page.screen;
  let typing = false;
  let composing = false;
  let byFinger = matchMedia('(pointer: coarse)').matches;

  // Losing the focus is what makes a browser accept a composition, or look at inputmode again.
  function refocus(inputMode) {
    field.blur();
    field.inputMode = inputMode;
    field.focus({ preventScroll: true });
  }

  function isOnEntry({ clientX, clientY }) {
    const box = locate(TEXT_ENTRY);
    return box && clientX >= box.x && clientX < box.x + box.width && clientY >= box.y && clientY < box.y + box.height;
  }

  function compose(text) {
    composing = text !== '';
    page.call('compose', text);
  }

  field.addEventListener('compositionupdate', (event) => compose(event.data));
  field.addEventListener('compositionend', () => compose(''));
  // Before the program hears of the tap, which may be on Done.
  addEventListener('pointerdown', (event) => {
    byFinger = event.pointerType !== 'mouse';
    if (composing && room.contains(event.target)) refocus(field.inputMode);
  }, { capture: true });
  // A finger has the program's own letters, and gets the device's keyboard by tapping the text.
  room.addEventListener('pointerup', (event) => {
    if (typing && (!byFinger || isOnEntry(event))) refocus('text');
  });

  return function followCaret() {
    const [left, top, , bottom] = new Int32Array(page.memory().buffer, page.ask('caret'), 4);
    const density = page.screen.density();
    const wasTyping = typing;
    typing = bottom > top;
    if (typing || wasTyping) Object.assign(field.style, { left: `${left / density}px`, top: `${top / density}px` });
    if (typing === wasTyping) return;
    // The first key must find the field focused, or it passes the input method by.
    const inputMode = typing && !byFinger ? 'text' : 'none';
    if (document.activeElement === field || (typing && document.activeElement === room)) refocus(inputMode);
    else field.inputMode = inputMode;
  };
}
