// The controls, and the one state from which every pane is drawn.
import { forgetBoxes, forgetFolds, unfoldAbove } from '#trace/boxes.js';
import { byId, inputById, make } from '#trace/dom.js';
import { showInspector } from '#trace/inspector.js';
import { listenToKeys } from '#trace/keyboard.js';
import { callOf, faults, grammar, steps, trace } from '#trace/model.js';
import { showNarration } from '#trace/narration.js';
import { followPlace, tellPlace } from '#trace/place.js';
import { showPosition } from '#trace/position.js';
import { showRules } from '#trace/rules.js';
import { choosePane, scaleText, settingsAsWords, switches, switchTheme, takeSettings, timeOfStep }
  from '#trace/settings.js';
import { buildSource, showSource } from '#trace/source.js';
import { showStack } from '#trace/stack.js';
import { forgetSizes, showTree } from '#trace/tree.js';
import { speak, tr } from '#trace/words.js';
/** @import { Cell, TreeNode, View } from '#trace/model.js' */

const lastIndex = steps.length - 1;
const turnStarts = steps.filter((step) => step.kind === 'enter' && step.name === 'Turn').map((step) => step.index);
let playTimer = 0;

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
    choose(cell);
    draw();
  },
  redraw(opened) {
    forgetBoxes();
    draw(opened);
  },
};

/** @param {Cell | undefined} cell */
function choose(cell) {
  if (cell !== state.selected) forgetBoxes();
  state.selected = cell;
  unfoldAbove(cell?.node ?? state.step.node);
}

/** @param {TreeNode} [opened] */
function draw(opened) {
  // The panes are made anew, so the keyboard's place in them is carried over.
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const focusedPane = focused.closest('section');
  state.allAttributes = inputById('all').checked;
  state.folds = inputById('fold').checked;
  document.querySelector('main')?.classList.toggle('wide', inputById('wide').checked);
  inputById('scrubber').value = String(state.step.index);
  byId('counter').textContent = `${state.step.index + 1} / ${steps.length}`;
  for (const show of [showNarration, showInspector, showPosition, showSource, showRules, showStack]) show(state);
  showTree(state, opened);
  const successor = focusedPane?.querySelector(`[data-cell="${focused.dataset.cell}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  tellPlace({ step: state.step.index + 1, words: settingsAsWords() });
}

function drawAnew() {
  forgetBoxes();
  forgetSizes();
  draw();
}

/** @param {number} index */
function moveTo(index) {
  state.step = steps[Math.max(0, Math.min(index, lastIndex))];
  choose(undefined);
  draw();
}

/** @param {boolean} plays */
function setPlaying(plays) {
  clearTimeout(playTimer);
  byId('play').textContent = plays ? tr('Pause') : tr('Play');
  const advance = () => {
    moveTo(state.step.index + 1);
    setPlaying(state.step.index < lastIndex);
  };
  playTimer = plays ? setTimeout(advance, timeOfStep()) : 0;
}

/** @type {(change: () => void) => () => void} */
const redrawing = (change) => () => {
  change();
  drawAnew();
};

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
  smaller: redrawing(() => scaleText(1 / 1.1)),
  larger: redrawing(() => scaleText(1.1)),
  theme: redrawing(switchTheme),
  more: redrawing(() => (byId('more').ariaExpanded = String(byId('more').ariaExpanded !== 'true'))),
  help: () => /** @type {HTMLDialogElement} */ (byId('keys')).showModal(),
};

// Page Up and Page Down are what a presenter's clicker sends.
listenToKeys({
  ArrowRight: actions.forward,
  ArrowLeft: actions.back,
  PageDown: actions.forward,
  PageUp: actions.back,
  Space: actions.forward,
  ShiftSpace: actions.back,
  ShiftArrowRight: actions.turn,
  ShiftArrowLeft: () => state.go(turnStarts.filter((index) => index < state.step.index).pop() ?? 0),
  Home: actions.first,
  End: actions.last,
  Escape: () => state.select(undefined),
  p: actions.play,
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
});

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
for (const id of [...switches, 'speed']) byId(id).addEventListener('change', drawAnew);
for (const button of byId('panes').querySelectorAll('button')) {
  button.addEventListener('click', redrawing(() => choosePane(button.value)));
}
byId('fold').addEventListener('click', forgetFolds);
byId('scrubber').addEventListener('input', () => state.go(Number(inputById('scrubber').value)));
new ResizeObserver(drawAnew).observe(document.documentElement);

speak(JSON.parse(byId('language-data').textContent));
document.title = `${trace.title} – pgncheck trace`;
byId('title').textContent = trace.title;
byId('title').title = tr('%1 (%2 dialect)', trace.title, grammar.dialect);
inputById('scrubber').max = String(lastIndex);
inputById('fault').disabled = faults.length === 0;
for (const step of faults) {
  byId('marks').appendChild(make('i', step.severity ?? '')).style.left = `${(100 * step.index) / lastIndex}%`;
}
buildSource(state.go);
followPlace(({ step, words }) => {
  takeSettings(words);
  forgetBoxes();
  forgetSizes();
  state.go(step - 1);
});
