// What the npm package exports: the JavaScript API, and beside it the command line as `run`.
import { load as loadApi } from './bindings/js/api.js';
import { commandRunner } from './cli/node/run.js';
/** @import { Pgncheck } from './bindings/js/package/api.d.mts' */

/** @returns {Promise<Pgncheck>} */
export const load = async () => ({ ...await loadApi(), run: await commandRunner() });
