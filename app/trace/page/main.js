// The controls, and the one state from which every pane is drawn.
import { forgetFolds } from './boxes.js';
import { byId, inputById, make } from './dom.js';
import { showInspector } from './inspector.js';
import { callOf, faults, grammar, steps, trace } from './model.js';
import { showNarration } from './narration.js';
import { showRules } from './rules.js';
import { buildSource, showSource } from './source.js';
import { showStack } from './stack.js';
import { showTree } from './tree.js';
/** @import { View } from './model.js' */

const lastIndex = steps.length - 1;
const turnStarts = steps.filter((step) => step.kind === 'enter' && step.name === 'Turn').map((step) => step.index);
let playTimer = 0;
let zoom = 1;

/** @type {View} */
const state = {
  step: steps[0],
  selected: undefined,
  allAttributes: false,
  folds: true,
  go(index) {
    setPlaying(false);
    moveTo(index);
  },
  select(cell) {
    setPlaying(false);
    state.selected = cell;
    draw(true);
  },
  redraw: () => draw(false),
};

/** @param {boolean} follows */
function draw(follows) {
  // The panes are made anew, so the keyboard's place in them is carried over.
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const focusedPane = focused.closest('section');
  state.allAttributes = inputById('all').checked;
  state.folds = inputById('fold').checked;
  document.querySelector('main')?.classList.toggle('wide', inputById('wide').checked);
  inputById('scrubber').value = String(state.step.index);
  byId('counter').textContent = `${state.step.index + 1} / ${steps.length}`;
  for (const show of [showNarration, showSource, showRules, showStack, showInspector]) show(state);
  showTree(state, follows);
  const successor = focusedPane?.querySelector(`[data-cell="${focused.dataset.cell}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @param {number} index */
function moveTo(index) {
  state.step = steps[Math.max(0, Math.min(index, lastIndex))];
  state.selected = undefined;
  draw(true);
}

/** @param {boolean} plays */
function setPlaying(plays) {
  clearTimeout(playTimer);
  byId('play').textContent = plays ? 'Pause' : 'Play';
  const advance = () => {
    moveTo(state.step.index + 1);
    setPlaying(state.step.index < lastIndex);
  };
  playTimer = plays ? setTimeout(advance, Number(inputById('speed').value)) : 0;
}

/** @param {number} factor */
function scaleText(factor) {
  zoom = Math.max(0.5, Math.min(zoom * factor, 2.5));
  document.documentElement.style.setProperty('--zoom', String(zoom));
  draw(true);
}

/** @param {boolean} isDark */
function setDark(isDark) {
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
}

/** @type {Record<string, () => void>} By the id of their button. */
const actions = {
  first: () => state.go(0),
  back: () => state.go(state.step.index - 1),
  forward: () => state.go(state.step.index + 1),
  last: () => state.go(lastIndex),
  play() {
    const plays = playTimer === 0;
    if (plays) moveTo(state.step.index === lastIndex ? 0 : state.step.index + 1);
    setPlaying(plays);
  },
  out() {
    const call = callOf(state.step);
    state.go(state.step.kind === 'exit' ? (call.parent ?? call).last : call.last);
  },
  turn: () => state.go(turnStarts.find((index) => index > state.step.index) ?? lastIndex),
  fault: () => state.go((faults.find((step) => step.index > state.step.index) ?? faults[0] ?? state.step).index),
  smaller: () => scaleText(1 / 1.1),
  larger: () => scaleText(1.1),
  theme: () => setDark(document.documentElement.dataset.theme !== 'dark'),
  help: () => /** @type {HTMLDialogElement} */ (byId('keys')).showModal(),
};

/** @type {Record<string, (() => void) | undefined>} Page Up and Page Down are what a presenter's clicker sends. */
const keys = {
  ArrowRight: actions.forward,
  ArrowLeft: actions.back,
  PageDown: actions.forward,
  PageUp: actions.back,
  ShiftArrowRight: actions.turn,
  ShiftArrowLeft: () => state.go(turnStarts.filter((index) => index < state.step.index).pop() ?? 0),
  Home: actions.first,
  End: actions.last,
  Escape: () => state.select(undefined),
  ' ': actions.play,
  o: actions.out,
  e: actions.fault,
  d: actions.theme,
  f: () => byId('fold').click(),
  a: () => byId('all').click(),
  w: () => byId('wide').click(),
  '+': actions.larger,
  '=': actions.larger,
  '-': actions.smaller,
  '?': actions.help,
};

document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || byId('keys').hasAttribute('open')) return;
  const action = keys[event.key.length === 1 ? event.key.toLowerCase() : (event.shiftKey ? 'Shift' : '') + event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
// Some browsers press the focused button when Space comes up.
document.addEventListener('keyup', (event) => event.key === ' ' && event.preventDefault());

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
for (const id of ['fold', 'all', 'wide']) byId(id).addEventListener('change', () => draw(true));
byId('fold').addEventListener('click', forgetFolds);
byId('scrubber').addEventListener('input', () => state.go(Number(inputById('scrubber').value)));
addEventListener('resize', () => draw(true));

document.title = `${trace.title} – pgncheck trace`;
byId('title').textContent = trace.title;
byId('title').title = `${trace.title} (${grammar.dialect} dialect)`;
inputById('scrubber').max = String(lastIndex);
inputById('fault').disabled = faults.length === 0;
for (const step of faults) {
  byId('marks').appendChild(make('i', step.severity ?? '')).style.left = `${(100 * step.index) / lastIndex}%`;
}
const darkness = matchMedia('(prefers-color-scheme: dark)');
darkness.addEventListener('change', () => setDark(darkness.matches));
setDark(darkness.matches);
buildSource(state.go);

// FILE.html#40 opens at step 40, so that slides can link to one.
const moveToHash = () => state.go((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener('hashchange', moveToHash);
moveToHash();
