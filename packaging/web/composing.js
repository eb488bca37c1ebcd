// Input methods and phones' keyboards. Both work on the text entry's element, which lies over the drawn one.
/* exported openComposing */

const TEXT_ENTRY = '[data-id="pad.text"]';

// Returns a function to call on an element before it is given the focus.
function openComposing(page) {
  const { room } = page.screen;
  let byFinger = matchMedia('(pointer: coarse)').matches;

  // Losing the focus is what makes a browser accept a composition, or look at inputmode again.
  function refocus(field, inputMode) {
    field.blur();
    field.inputMode = inputMode;
    field.focus({ preventScroll: true });
  }

  room.addEventListener('compositionupdate', (event) => page.call('compose', event.data));
  room.addEventListener('compositionend', () => page.call('compose', ''));
  // Before the program hears of the tap, which may be on Done.
  addEventListener('pointerdown', (event) => {
    const field = document.activeElement;
    byFinger = event.pointerType !== 'mouse';
    if (field.composing && room.contains(event.target)) refocus(field, field.inputMode);
  }, { capture: true });
  // A finger has the program's own letters, and gets the device's keyboard by tapping the text. A screen reader clicks.
  const offerKeyboard = (element) => element?.matches(TEXT_ENTRY) && refocus(element, 'text');
  room.addEventListener('pointerup', (event) => offerKeyboard(document.elementFromPoint(event.clientX, event.clientY)));
  room.addEventListener('click', (event) => offerKeyboard(event.target));

  return function prepareField(element) {
    if (element.matches(TEXT_ENTRY) && !byFinger) element.inputMode = 'text';
  };
}
