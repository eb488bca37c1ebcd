// Preferences and unsaved work, in the browser's local storage. Any use of it may throw, as in a private window.
/* exported attempt, openStore */

const STORE_PREFIX = 'carom:';

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

// Each open page holds a lock under its own name, so that another does not offer to restore its work.
async function otherOpenPages(own) {
  const earlier = attempt(() => sessionStorage.getItem(STORE_PREFIX + 'page'), null);
  attempt(() => sessionStorage.setItem(STORE_PREFIX + 'page', own));
  // The page that this one replaces may not have let go yet.
  const replaced = performance.getEntriesByType('navigation')[0]?.type === 'reload' ? earlier : null;
  try {
    const { held } = await navigator.locks.query();
    navigator.locks.request(STORE_PREFIX + own, () => new Promise(() => {})).catch(() => {});
    const names = held.filter(({ name }) => name.startsWith(STORE_PREFIX)).map(({ name }) => name.slice(STORE_PREFIX.length));
    return names.filter((name) => name !== replaced);
  } catch {
    return []; // plain http has no locks
  }
}

async function openStore() {
  const hex = (number) => number.toString(16).padStart(8, '0');
  const name = [Math.floor(Date.now() / 1000), ...crypto.getRandomValues(new Uint32Array(2))].map(hex).join('');
  const others = await otherOpenPages(name);
  const keys = () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(STORE_PREFIX))
      .map((key) => key.slice(STORE_PREFIX.length))
      .filter((key) => /^[a-z0-9-]+$/.test(key) && !others.some((other) => key.includes(other)));
  return {
    name,
    put: (key, text) => attempt(() => (localStorage.setItem(STORE_PREFIX + key, text), true), false),
    get: (key) => attempt(() => localStorage.getItem(STORE_PREFIX + key), null),
    remove: (key) => attempt(() => localStorage.removeItem(STORE_PREFIX + key)),
    list: () => attempt(() => keys().map((key) => key + '\n').join(''), ''),
  };
}
