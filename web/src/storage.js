// Named texts in local storage, and which tab has claimed which.

const TEXTS = "baby-shark/";
const CLAIMS = "baby-shark-claim/";
/** In session storage, which outlasts a reload: the names that this tab has written and not given up. */
const OWN = "baby-shark-own/";
const ROLL_CALL_MILLISECONDS = 1000;

/**
 * Where storage is forbidden, even looking at it throws. Only a write has to say so.
 * @template T
 * @param {() => T} use
 * @returns {T | null}
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @type {(name: string) => string | null} */
export const readText = (name) => ifAllowed(() => localStorage.getItem(TEXTS + name));

/** @type {(name: string, text: string) => void} */
export const writeText = (name, text) => {
  localStorage.setItem(TEXTS + name, text);
  ifAllowed(() => sessionStorage.setItem(OWN + name, ""));
};

/** @type {(name: string) => void} */
export const removeText = (name) => {
  ifAllowed(() => localStorage.removeItem(TEXTS + name));
};

/**
 * Full storage has no room for two copies, so the old one goes first.
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
export function renameText(from, to) {
  const text = localStorage.getItem(TEXTS + from) ?? "";
  localStorage.removeItem(TEXTS + from);
  try {
    localStorage.setItem(TEXTS + to, text);
  } catch (error) {
    localStorage.setItem(TEXTS + from, text);
    throw error;
  }
}

/**
 * @param {string} start
 * @returns {string[]}
 */
export function listTexts(start) {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  const names = keys.filter((key) => key.startsWith(TEXTS + start)).map((key) => key.slice(TEXTS.length));
  // This tab's own come first, so that after a reload it gets its own draft back.
  const isOwn = (/** @type {string} */ name) => ifAllowed(() => sessionStorage.getItem(OWN + name)) !== null;
  return names.sort().sort((first, second) => Number(isOwn(second)) - Number(isOwn(first)));
}

/**
 * Holds a lock of that name until the tab is closed or crashes.
 * @param {string} tab
 * @returns {Promise<(string | undefined)[]>} The tabs that are alive.
 */
async function announce(tab) {
  await new Promise((granted, refused) => {
    navigator.locks.request(tab, () => new Promise(() => granted(null))).catch(refused);
  });
  const { held = [] } = await navigator.locks.query();
  return held.map((lock) => lock.name);
}

/**
 * The same without HTTPS, where there are no locks: it asks, and the tabs that are alive answer.
 * @param {string} tab
 * @returns {Promise<string[]>}
 */
async function callTheRoll(tab) {
  const channel = new BroadcastChannel(CLAIMS);
  /** @type {string[]} */
  const living = [];
  channel.onmessage = ({ data }) => (data === null ? channel.postMessage(tab) : living.push(data));
  channel.postMessage(null);
  await new Promise((answered) => setTimeout(answered, ROLL_CALL_MILLISECONDS));
  return living;
}

/**
 * The game cannot wait for a lock, so the living tabs are asked for once. A claim that turns up
 * later was made by a tab that was alive then.
 * @returns {Promise<{claim: (name: string) => boolean, release: (name: string) => void}>}
 */
export async function makeClaims() {
  const tab = `baby-shark-tab-${Math.random()}`;
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  const holders = keys.filter((key) => key.startsWith(CLAIMS)).map((key) => localStorage.getItem(key));
  /** @type {unknown[]} */
  const living = await announce(tab).catch(() => callTheRoll(tab));
  const gone = holders.filter((holder) => !living.includes(holder));
  // The game lets go of everything as the page is left, and a reload has to know what was its own.
  let isLeaving = false;
  addEventListener("pagehide", (event) => (isLeaving = !event.persisted));
  return {
    claim(name) {
      const holder = ifAllowed(() => localStorage.getItem(CLAIMS + name));
      const isFree = holder === null || gone.includes(holder);
      if (isFree) {
        ifAllowed(() => localStorage.setItem(CLAIMS + name, tab));
      }
      return isFree;
    },
    release(name) {
      ifAllowed(() => localStorage.removeItem(CLAIMS + name));
      if (!isLeaving) {
        ifAllowed(() => sessionStorage.removeItem(OWN + name));
      }
    },
  };
}
