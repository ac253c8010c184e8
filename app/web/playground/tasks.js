// Work that takes a while. The page says that it is busy until all of it is done.

let running = 0;

/** @type {<T>(work: Promise<T>) => Promise<T>} */
export function whileBusy(work) {
  document.body.ariaBusy = String(++running > 0);
  return work.finally(() => (document.body.ariaBusy = String(--running > 0)));
}

/**
 * Gives a function that runs `work`. Calls that come while it runs are answered together, by one more run.
 * @type {(work: () => Promise<void>) => () => Promise<void>}
 */
export function oneAtATime(work) {
  let last = Promise.resolve();
  let isWaiting = false;
  const start = () => {
    isWaiting = false;
    return work();
  };
  return () => {
    if (!isWaiting) last = last.then(start, start);
    isWaiting = true;
    return last;
  };
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs `work` after all that was given before, so that a slow step never undoes a later one.
 * @param {() => unknown} work
 */
export function inTurn(work) {
  queue = whileBusy(queue.then(work, work));
  return queue;
}
