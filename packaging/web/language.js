// The page's own words in the program's language. tools/compile_languages.py gives TRANSLATIONS.
/* global TRANSLATIONS */
/* exported _, guessLanguage, useLanguage */

let translations = {};
let originals;

// A message as it is shown, with the value in place of "%s".
function _(message, value) {
  return (translations[message] ?? message).replace(/%(1\$)?s/, () => value);
}

// The texts and labels of the HTML, each with its English.
function findOriginals() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [...document.querySelectorAll('[aria-label]')].map((element) => element.getAttributeNode('aria-label'));
  while (walker.nextNode()) {
    if (walker.currentNode.parentNode.localName !== 'script') nodes.push(walker.currentNode);
  }
  return nodes.map((node) => [node, node.nodeValue.trim()]).filter(([, english]) => english !== '');
}

function useLanguage(code, rightToLeft) {
  originals ??= findOriginals();
  translations = TRANSLATIONS[code] ?? {};
  for (const [node, english] of originals) node.nodeValue = translations[english] ?? english;
  Object.assign(document.documentElement, { lang: code, dir: rightToLeft ? 'rtl' : 'ltr' });
}

// For the time before the program has started, and in case it cannot.
function guessLanguage() {
  const first = (code) => code.toLowerCase().split(/[-_]/)[0];
  const known = ['en', ...Object.keys(TRANSLATIONS)];
  const wanted = [/[#&;]language=([\w-]+)/.exec(location.hash)?.[1] ?? '', ...navigator.languages];
  const code = wanted.map((each) => known.find((own) => first(own) === first(each))).find(Boolean) ?? 'en';
  useLanguage(code, TRANSLATIONS[code]?.['left-to-right'] === 'right-to-left');
}
