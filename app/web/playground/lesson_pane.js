// A lesson, and the check of a student's prediction against the trace.
import { byId, inputById, make, makeButton } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { lessons } from './lessons.js';
/** @import { Lesson } from './lessons.js' */

/** @typedef {{event: string, depth: number, symbol?: string, inherited?: object, synthesized?: object}} TraceEvent */

/**
 * The value of an attribute in the nth call of a symbol, and the step that computes it.
 * @param {TraceEvent[]} events
 * @param {NonNullable<Lesson['predict']>} wanted
 */
function valueIn(events, [symbol, nth, attribute]) {
  const entry = events.filter((one) => one.event === 'enter' && one.symbol === symbol)[nth - 1];
  if (!entry) return undefined;
  const exit = events.slice(events.indexOf(entry)).find((one) => one.event === 'exit' && one.depth === entry.depth);
  const event = exit && attribute in (exit.synthesized ?? {}) ? exit : entry;
  /** @type {any} */
  const value = Object.entries(event.synthesized ?? event.inherited ?? {}).find(([name]) => name === attribute)?.[1];
  const shown = value?.side ? `${value.number}${value.side === 'white' ? '.' : '...'}` : String(value ?? 'none');
  return { shown, step: events.indexOf(event) + 1 };
}

/** @type {(text: string) => string} */
const plain = (text) => [...text.toLowerCase().replace('…', '...')].filter((one) => !' []\'"'.includes(one)).join('');

/** @param {number} number  from 1 */
export function showLesson(number) {
  const { story, predict, moral } = lessons[number - 1];
  const choice = /** @type {HTMLSelectElement} */ (byId('lesson'));
  choice.replaceChildren(...lessons.map(({ title }, index) => new Option(tr(title), String(index + 1))));
  choice.value = String(number);
  byId('story').textContent = tr(story);
  byId('prediction').hidden = !predict;
  inputById('guess').value = '';
  if (predict) byId('question').textContent = tr('Predict %1.%3 in call %2 of %1:', ...predict);
  const answer = make('details', '', make('summary', '', tr('The answer')), tr(moral));
  byId('outcome').replaceChildren(predict ? '' : answer);
}

/**
 * @param {number} number
 * @param {TraceEvent[]} events
 * @param {(step: number) => void} showStep
 */
export function judgePrediction(number, events, showStep) {
  const { predict, moral } = lessons[number - 1];
  const found = predict && valueIn(events, predict);
  if (!found) return byId('outcome').replaceChildren(tr('The text, as it is now, has no such call.'));
  const inWords = { white: tr('white'), black: tr('black'), none: tr('none') }[found.shown] ?? found.shown;
  const isRight = [found.shown, inWords].map(plain).includes(plain(inputById('guess').value));
  byId('outcome').replaceChildren(
    make('b', isRight ? 'holds' : 'fails', isRight ? tr('✓ Right. ') : tr('✗ Not quite. ')),
    tr('The parser computes %1.', found.shown), make('p', '', tr(moral)),
    makeButton('', () => showStep(found.step), tr('See that step in the trace')));
}
