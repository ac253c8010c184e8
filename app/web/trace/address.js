// Keeps a page's state after the "#" of its address, so that a reload, Back and a copied link find it.

// Browsers refuse to change the address more than about 100 times in 30 seconds.
const burst = 25;
const pause = 400;
const waitingKey = `pgncheck ${location.pathname}`;

let allowance = burst;
let lastChange = 0;
let addressTimer = 0;

/** @param {(storage: Storage) => string | null | void} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;  // The reader has turned it off, which costs at most the last moment before a reload.
  }
}

/**
 * Where a link is pasted into text, as on GitHub, a "*" may start emphasis and a last sign is taken for punctuation.
 * @param {string} state
 */
function forPasting(state) {
  const escaped = (/** @type {string} */ sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  const safe = state.replaceAll('*', escaped);
  return [...'?!.,:;_~-\'")'].some((sign) => safe.endsWith(sign)) ? safe.slice(0, -1) + escaped(safe.slice(-1)) : safe;
}

/**
 * @param {string} state  as in a URL, so that whoever reads it takes "%2A" for "*"
 * @param {boolean} isNewEntry  whether Back should return to the state before
 */
export function writeAddress(state, isNewEntry = false) {
  clearTimeout(addressTimer);
  allowance = Math.min(burst, allowance + (Date.now() - lastChange) / pause);
  lastChange = Date.now();
  if (allowance < 1 && !isNewEntry) {
    withStorage((storage) => storage.setItem(waitingKey, `${location.hash}\n${state}`));
    addressTimer = setTimeout(() => writeAddress(state), pause);
    return;
  }
  withStorage((storage) => storage.removeItem(waitingKey));
  const hash = `#${forPasting(state)}`;
  if (hash === location.hash) return;
  --allowance;
  history[isNewEntry ? 'pushState' : 'replaceState'](null, '', hash);
}

export function readAddress() {
  clearTimeout(addressTimer);
  const [from, waiting] = withStorage((storage) => storage.getItem(waitingKey))?.split('\n') ?? [];
  return from === location.hash ? waiting : location.hash.slice(1);
}
