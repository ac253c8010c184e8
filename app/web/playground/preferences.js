// What belongs to the reader and not to a document or an address, so that Back does not undo it.

/**
 * @typedef {{id?: string, guess?: string, isShown?: boolean, isDone?: boolean}} Progress  `id` is its edited document
 * @typedef {{version: 1, language: string, lesson: number, progress: Record<number, Progress>}} Preferences
 */

const key = 'pgncheck preferences';
/** @type {Preferences} */
let current = { version: 1, language: '', lesson: 1, progress: {} };
let isStored = true;

/** Another tab may have changed them. */
export function preferences() {
  try {
    if (isStored) current = { ...current, ...JSON.parse(localStorage.getItem(key) ?? '{}') };
  } catch {
    isStored = false;
  }
  return current;
}

/** Without storage they last until the page is closed. @param {Partial<Preferences>} changes */
export function prefer(changes) {
  current = { ...preferences(), ...changes };
  try {
    localStorage.setItem(key, JSON.stringify(current));
  } catch {
    isStored = false;
  }
}

/** @type {(lesson: number) => Progress} */
export const progressIn = (lesson) => preferences().progress[lesson] ?? {};

/** @type {(lesson: number, changes: Progress) => void} */
export const noteProgress = (lesson, changes) =>
  prefer({ progress: { ...preferences().progress, [lesson]: { ...progressIn(lesson), ...changes } } });
