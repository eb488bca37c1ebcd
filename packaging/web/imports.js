// The functions of src/platform/web/browser.h. They turn C's values into JavaScript's, and call Module.browser.
/* global HEAPU8, LibraryManager, Module, UTF8ToString, allocateUTF8, mergeInto */
mergeInto(LibraryManager.library, {
  // SDL's sound uses these without asking the linker for them.
  browser_paint__deps: ['$autoResumeAudioContext', '$dynCall'],
  browser_paint: function (pixels, left, top, width, height) {
    Module.browser.screen.paint(HEAPU8.buffer, pixels, left, top, width, height);
  },
  browser_set_title: function (title) {
    document.title = UTF8ToString(title);
  },
  browser_set_language: function (code, rightToLeft) {
    Module.browser.useLanguage(UTF8ToString(code), Boolean(rightToLeft));
  },
  browser_languages: function () {
    return allocateUTF8(navigator.languages.join(','));
  },
  browser_set_full_screen: function (full) {
    Module.browser.screen.setFull(Boolean(full));
  },
  browser_announce: function (text) {
    document.getElementById('spoken').textContent = UTF8ToString(text);
  },
  browser_mirror: function (kind, id, label, value, on, disabled, place, sides) {
    Module.browser.mirror.add({
      kind: UTF8ToString(kind), id: UTF8ToString(id), label: UTF8ToString(label), value: UTF8ToString(value),
      on: Boolean(on), disabled: Boolean(disabled), place: place,
    }, new Float64Array(HEAPU8.buffer, sides, 8));
  },
  browser_choose_files: function (endings, several) {
    Module.browser.files.choose(UTF8ToString(endings).split(' '), Boolean(several));
  },
  browser_download: function (name, bytes, size) {
    Module.browser.files.download(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size));
  },
  browser_copy: function (text) {
    Module.browser.copy(UTF8ToString(text));
  },
  browser_ask_for_cells: function () {
    Module.browser.askForCells();
  },
  browser_copy_link: function (part) {
    Module.browser.copyLink(UTF8ToString(part));
  },
  browser_page_with: function (set) {
    return allocateUTF8(Module.browser.pageWith(UTF8ToString(set)));
  },
  browser_address: function () {
    return allocateUTF8(Module.browser.ownAddress());
  },
  browser_open_link: function (part) {
    return Module.browser.openLink(UTF8ToString(part));
  },
  browser_forget_link: function () {
    Module.browser.forgetLink();
  },
  browser_post_to_worker: function (number, message, size) {
    Module.browser.workers.send(number, HEAPU8.subarray(message, message + size));
  },
  browser_terminate_worker: function (number) {
    Module.browser.workers.terminate(number);
  },
  browser_store_put: function (key, text, size) {
    return Module.browser.store.put(UTF8ToString(key), UTF8ToString(text, size));
  },
  browser_store_remove: function (key) {
    Module.browser.store.remove(UTF8ToString(key));
  },
  browser_store_get: function (key) {
    var text = Module.browser.store.get(UTF8ToString(key));
    return text === null ? 0 : allocateUTF8(text);
  },
  browser_store_list: function () {
    return allocateUTF8(Module.browser.store.list());
  },
});
