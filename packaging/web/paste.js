// Cells copied from a spreadsheet, for the Lab.
/* exported openPaste */

function openPaste(page) {
  const box = document.getElementById('paste-box');
  const field = box.querySelector('textarea');
  box.querySelector('button').addEventListener('click', () => box.close());
  field.addEventListener('input', (event) => event.inputType === 'insertFromPaste' && box.close());
  // A phone's keyboard may offer the clipboard as typed text, so whatever is in the box counts.
  box.addEventListener('close', () => {
    if (field.value !== '') page.call('paste', field.value);
    field.value = '';
  });

  // Text that the Lab does not take goes on to the field that has the focus.
  addEventListener('paste', (event) => {
    if (event.target.closest?.('dialog')) return;
    if (page.call('paste', event.clipboardData.getData('text/plain'))) event.preventDefault();
    page.mirror.stir();
  });

  // Plain http, a frame in another site or the user may refuse to have the clipboard read, but a field can always be
  // pasted into.
  return async function askForCells() {
    let text;
    try {
      text = await navigator.clipboard.readText();
    } catch {
      if (!box.open) box.showModal();
      return;
    }
    page.call('paste', text);
  };
}
