// Opening, dropping, downloading and copying, by the browser's own means.
/* global _ */
/* exported openFiles, showSheet, copyText */

// As host_outcome and the limits in src/app/core/host.h.
const OUTCOME = { opened: 0, dropped: 1, cancelled: 5, failed: 6, downloading: 8 };
const MOST_FILES = 64;
const MOST_MEGABYTES = 512;
const DOWNLOAD_LIFE_MS = 10 * 60 * 1000; // a browser that asks where to save reads it only then

function openFiles(page) {
  let chooser = null; // while the program waits for an answer

  async function handOver(files) {
    if (files.length > MOST_FILES) throw new Error(_('at most %s files can be opened together', MOST_FILES));
    if (files.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES * 2 ** 20) {
      throw new Error(_('that is more than the limit of %s MB', MOST_MEGABYTES));
    }
    const read = (file) =>
      file.arrayBuffer().catch(() => Promise.reject(new Error(_('cannot read %s; is it a folder?', file.name))));
    const contents = await Promise.all(files.map(read));
    files.forEach((file, index) => {
      const address = page.call('add_file', file.name, contents[index].byteLength);
      if (!address) throw new Error(_('there is not enough memory'));
      page.memory().set(new Uint8Array(contents[index]), address);
    });
  }

  function receive(files, asked) {
    handOver([...files]).then(
      () => page.call('hear', asked ? OUTCOME.opened : OUTCOME.dropped, ''),
      (error) => page.call('hear', asked ? OUTCOME.failed : OUTCOME.dropped, error.message),
    );
  }

  // Not every browser says that its chooser was closed, so any use of the page counts as that.
  function giveUp() {
    if (chooser !== null) {
      chooser = null;
      page.call('hear', OUTCOME.cancelled, '');
    }
  }

  function choose(endings, several) {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: several, hidden: true });
    // Phones and tablets grey out files whose ending they do not know.
    if (!matchMedia('(pointer: coarse)').matches) input.accept = endings.join(',');
    input.addEventListener('cancel', () => chooser === input && giveUp());
    input.addEventListener('change', () => {
      const asked = chooser === input;
      if (asked) chooser = null;
      receive(input.files, asked);
    });
    document.querySelector('input[type=file]')?.remove();
    document.body.append(input);
    chooser = input;
    input.click();
  }

  // The user may cancel it, or a sandboxed frame may block it, and the page hears of neither.
  function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
    queueMicrotask(() => {
      const named = page.call('add_file', name, 0);
      page.call('hear', named ? OUTCOME.downloading : OUTCOME.failed, named ? '' : _('there is not enough memory'));
    });
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length > 0) receive(event.dataTransfer.files, false);
  });
  return { choose, download, giveUp };
}

function showSheet(title, text) {
  const dialog = document.querySelector('dialog');
  const field = dialog.querySelector('textarea');
  dialog.querySelector('p').textContent = title;
  dialog.querySelector('button').onclick = () => dialog.close();
  field.value = text;
  if (!dialog.open) dialog.showModal();
  field.setSelectionRange(0, 0);
  field.scrollTop = 0;
  return field;
}

// Plain http has only the older way, and a frame in another site may be refused both.
function copyText(text) {
  const olderWay = () => {
    const field = showSheet(_('The browser would not copy this. Select it and copy it yourself.'), text);
    field.select();
    if (document.execCommand('copy')) field.closest('dialog').close();
  };
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(olderWay);
  else olderWay();
}
