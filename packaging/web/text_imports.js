// The functions of src/draw/system_text.h, which call Module.browser.text. Workers and tests under Node have none.
/* global HEAPU8, LibraryManager, Module, UTF8ToString, mergeInto */
mergeInto(LibraryManager.library, {
  system_text_open: function (language) {
    if (!Module.browser || !Module.browser.text) return 0;
    Module.browser.text.setLanguage(UTF8ToString(language));
    return 1;
  },
  system_text_close: function () {},
  system_text_measure: function (engine, text, size, bold) {
    return Module.browser.text.measure(UTF8ToString(text), size, bold);
  },
  system_text_caret: function (engine, text, size, bold, place) {
    return Module.browser.text.caret(UTF8ToString(text), size, bold, place ? UTF8ToString(text, place).length : 0);
  },
  system_text_paint: function (engine, text, size, bold, ink, width, height, left, baseline) {
    var pixels = Module.browser.text.paint(UTF8ToString(text), size, bold, width, height, left, baseline);
    for (var i = 0; i < width * height; i++) HEAPU8[ink + i] = pixels[4 * i + 3];
  },
  system_text_breaks: function (engine, text, clusters, starts) {
    Module.browser.text.breaks(UTF8ToString(text), clusters).forEach(function (place) {
      HEAPU8[starts + place] = 1;
    });
  },
});
