// A lesson: its story, the productions that it needs, and the check of a student's prediction against the trace.
import { byId, inputById, make, makeButton } from '../trace/dom.js';
import { arrows } from '../trace/values.js';
import { phrase, tr } from '../trace/words.js';
import { learnWords, means, shownValue } from './answers.js';
import { ask, askAbout } from './engine.js';
import { hasGivenText, lessonDocument } from './given.js';
import { fill } from './language.js';
import { lessons } from './lessons.js';
import { refill } from './lists.js';
import { openLesson, replaceDocument, visit } from './navigation.js';
import { noteProgress, progressIn } from './preferences.js';
import { state, watch } from './store.js';
import { oneAtATime } from './tasks.js';
import { showPlace } from './text_pane.js';
import { longestWholeTrace } from './trace_view.js';
/** @import { Place } from '../../bindings/js/package/api.d.mts' */
/** @import { Production } from '../trace/model.js' */
/** @import { Value } from './answers.js' */
/** @import { Lesson } from './lessons.js' */

/**
 * @typedef {Place & {event: string, depth: number, symbol?: string, inherited?: Record<string, Value>,
 *                    synthesized?: Record<string, Value>}} TraceEvent
 * @typedef {{value: Value, step: number, start: Place}} Call  an attribute's value in it, and the step that gives that
 */

/** @type {(events: TraceEvent[], symbol: string, attribute: string) => Call[]} */
const callsIn = (events, symbol, attribute) => events.flatMap((start, entry) => {
  if (start.event !== 'enter' || start.symbol !== symbol) return [];
  const exit = events.findIndex((one, index) => index > entry && one.event === 'exit' && one.depth === start.depth);
  const { synthesized = {} } = events[exit];
  return [attribute in synthesized ? { value: synthesized[attribute], step: exit + 1, start }
    : { value: start.inherited?.[attribute] ?? null, step: entry + 1, start }];
});

/** @type {(production: Production, wanted: string[]) => HTMLElement} */
function productionItem({ symbol, alternatives, conditions, rules }, wanted) {
  return make('li', '', make('b', '', `${symbol} → ${alternatives.join(' | ')}`),
    ...conditions.filter(({ name }) => wanted.includes(name)).map(({ formula }) => make('p', '', `✓ ${formula}`)),
    ...rules.filter(({ target }) => wanted.includes(target)).map(({ kind, target, formula }) =>
      make('p', '', make('span', kind, `${arrows[kind]} ${target}`), ` = ${formula}`)));
}

function showProgress() {
  const done = lessons.map((_, index) => progressIn(index + 1).isDone);
  fill('lesson', lessons.map(({ title }, index) => [String(index + 1), `${tr(title)}${done[index] ? ' ✓' : ''}`]),
    String(state.doc.lesson));
  byId('progress').textContent = tr('Done: %1 of %2', done.filter(Boolean).length, lessons.length);
}

/** @param {import('./preferences.js').Progress} changes */
async function answer(changes) {
  noteProgress(state.doc.lesson, changes);
  await showLesson();
  byId('outcome').scrollIntoView({ block: 'nearest' });
  byId('outcome').firstElementChild?.scrollIntoView({ block: 'nearest' });
}

/** What the lesson teaches, or else a question to think about, whose answer that is. @param {Lesson} lesson */
function moralOf({ question, predict, moral }) {
  if (!question) return [make('p', '', tr(moral))];
  const details = make('details', '', make('summary', '', tr('The answer')), tr(moral));
  const { lesson } = state.doc;
  details.addEventListener('toggle', () => {
    if (!predict) noteProgress(lesson, { isDone: true });
    showProgress();
    details.scrollIntoView({ block: 'nearest' });
  });
  return [make('p', '', make('b', '', tr(question))), details];
}

/** @type {(lesson: Lesson, calls: Call[], call: Call) => HTMLElement[]} */
function verdictOn(lesson, calls, call) {
  const { guess = '', isShown } = progressIn(state.doc.lesson);
  const isRight = means(guess, call.value);
  if (isRight) noteProgress(state.doc.lesson, { isDone: true });
  if (isRight || isShown) {
    return [
      make('p', '', isRight ? make('b', 'holds', tr('✓ Right. ')) : '',
        ...phrase('The parser computes %1', make('code', '', shownValue(call.value)))),
      ...moralOf(lesson),
      makeButton('', () => visit({ view: 'trace', step: String(call.step) }), tr('See that step in the trace')),
    ];
  }
  if (!guess) return [];
  const other = calls.findIndex(({ value }) => means(guess, value));
  return [
    make('p', '', make('b', 'fails', tr('✗ Not quite. ')),
      other < 0 ? '' : tr('That is the value in call %1.', other + 1)),
    make('p', '', lesson.hint ? tr('Hint: %1', tr(lesson.hint)) : ''),
    makeButton('', () => answer({ isShown: true }), tr('Show the answer')),
  ];
}

/** @type {(lesson: Lesson, events: TraceEvent[]) => HTMLElement[]} */
function outcomeOf(lesson, events) {
  if (!lesson.predict) return moralOf(lesson);
  const [symbol, nth, attribute] = lesson.predict;
  const calls = callsIn(events, symbol, attribute);
  const call = calls[nth - 1];
  byId('question').textContent = tr('Predict %1.%3 in call %2 of %1:', symbol, nth, attribute);
  byId('call').replaceChildren(!call ? '' : makeButton('place', () => showPlace(call.start),
    tr('That call starts in line %1, column %2.', call.start.line, call.start.column)));
  return call ? verdictOn(lesson, calls, call) : [make('p', '', tr('The text, as it is now, has no such call.'))];
}

const showLesson = oneAtATime(async () => {
  const { doc } = state;
  const lesson = lessons[doc.lesson - 1];
  if (!lesson) return;
  /** @type {[{productions: Production[]}, {text: string} | false, void]} */
  const [{ productions }, trace] = await Promise.all([ask('grammar'),
    doc.text.length <= longestWholeTrace && askAbout('trace', doc, { rules: doc.rules.toString() }), learnWords()]);
  if (doc !== state.doc) return;
  byId('story').textContent = tr(lesson.story);
  byId('productions').replaceChildren(...productions.flatMap((production) =>
    (production.symbol in lesson.shows ? [productionItem(production, lesson.shows[production.symbol])] : [])));
  byId('prediction').hidden = !lesson.predict;
  refill(byId('outcome'), trace ? outcomeOf(lesson, JSON.parse(trace.text).events)
    : [make('p', '', tr('This game is too large to trace.'))]);
  byId('previous').hidden = doc.lesson === 1;
  byId('next').hidden = doc.lesson === lessons.length;
  byId('restore').hidden = hasGivenText(doc);
  showProgress();
});

/** @param {number} lesson */
async function turnTo(lesson) {
  await openLesson(lesson);
  await showLesson();
  byId('lesson').scrollIntoView({ block: 'nearest' });
}

byId('prediction').addEventListener('submit', (event) => {
  event.preventDefault();
  answer({ guess: inputById('guess').value, isShown: false });
});
byId('lesson').addEventListener('change', () => turnTo(Number(inputById('lesson').value)));
byId('previous').addEventListener('click', () => turnTo(Math.max(1, state.doc.lesson - 1)));
byId('next').addEventListener('click', () => turnTo(Math.min(lessons.length, state.doc.lesson + 1)));
byId('restore').addEventListener('click', () => {
  noteProgress(state.doc.lesson, { id: '' });
  replaceDocument(lessonDocument(state.doc.lesson));
});
watch(({ doc }) => [doc.lesson], ({ doc }) => {
  inputById('guess').value = progressIn(doc.lesson).guess ?? '';
  byId('outcome').replaceChildren();
});
watch(({ doc, view, language }) => [doc, view, language], ({ view }) => view === 'lessons' && showLesson());
