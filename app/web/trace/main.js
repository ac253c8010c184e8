// The controls, and the one state from which every pane is drawn.
import { readAddress, writeAddress } from '#trace/address.js';
import { boardOf } from '#trace/board.js';
import { forgetBoxes, forgetFolds, unfoldAbove } from '#trace/boxes.js';
import { byId, inputById, make } from '#trace/dom.js';
import { showInspector } from '#trace/inspector.js';
import { boards, callOf, faults, grammar, isPosition, steps, trace } from '#trace/model.js';
import { showNarration } from '#trace/narration.js';
import { showRules } from '#trace/rules.js';
import { buildSource, showSource } from '#trace/source.js';
import { showStack } from '#trace/stack.js';
import { forgetSizes, showTree } from '#trace/tree.js';
import { speak, tr } from '#trace/words.js';
/** @import { Cell, TreeNode, View } from '#trace/model.js' */

// In the playground's frame, the playground keeps the address.
const isFramed = window !== parent && location.href === 'about:srcdoc';
const switches = ['fold', 'all', 'wide'];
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

/** @param {View} view */
function showBoard({ step, selected }) {
  const isChosen = selected && isPosition(selected);
  const fen = (isChosen ? selected.shown : boards[step.index]) || boards.find(Boolean);
  byId('board-pane').hidden = !fen;
  if (fen) byId('board').replaceChildren(boardOf(fen));
}

// "40", or "40,fold,wide" with the switches that are not as the page starts.
function tellPlace() {
  const changed = switches.filter((id) => inputById(id).checked !== inputById(id).defaultChecked);
  const place = [state.step.index + 1, ...changed].join();
  if (isFramed) parent.postMessage(place, '*');
  else writeAddress(place);
}

/** @param {string} place */
function goToPlace(place) {
  for (const id of switches) inputById(id).checked = place.split(',').includes(id) !== inputById(id).defaultChecked;
  forgetBoxes();
  state.go((parseInt(place, 10) || 1) - 1);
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
  for (const show of [showNarration, showInspector, showBoard, showSource, showRules, showStack]) show(state);
  showTree(state, opened);
  const successor = focusedPane?.querySelector(`[data-cell="${focused.dataset.cell}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  tellPlace();
}

function drawAnew() {
  forgetBoxes();
  forgetSizes();
  draw();
}

/** A phone has room for one of three panes. @param {string | undefined} id */
function showOnPhone(id) {
  for (const button of byId('panes').querySelectorAll('button')) {
    button.ariaPressed = String(button.dataset.pane === id);
    byId(button.dataset.pane ?? '').classList.toggle('away', button.dataset.pane !== id);
  }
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
  playTimer = plays ? setTimeout(advance, Number(inputById('speed').value)) : 0;
}

/** @param {number} factor */
function scaleText(factor) {
  zoom = Math.max(0.5, Math.min(zoom * factor, 2.5));
  document.documentElement.style.setProperty('--zoom', String(zoom));
  drawAnew();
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
  const isOnControl = event.target instanceof Element && event.target.matches('button, select, [type=checkbox]');
  if (!action || (event.key === ' ' && isOnControl)) return;
  event.preventDefault();
  action();
});

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
for (const id of switches) byId(id).addEventListener('change', drawAnew);
byId('panes').addEventListener('click', ({ target }) => {
  showOnPhone(/** @type {HTMLElement} */ (target).dataset.pane ?? 'tree-pane');
  drawAnew();
});
byId('fold').addEventListener('click', forgetFolds);
byId('scrubber').addEventListener('input', () => state.go(Number(inputById('scrubber').value)));
addEventListener('resize', drawAnew);

speak(JSON.parse(byId('language-data').textContent));
document.title = `${trace.title} – pgncheck trace`;
byId('title').textContent = trace.title;
byId('title').title = tr('%1 (%2 dialect)', trace.title, grammar.dialect);
inputById('scrubber').max = String(lastIndex);
inputById('fault').disabled = faults.length === 0;
for (const step of faults) {
  byId('marks').appendChild(make('i', step.severity ?? '')).style.left = `${(100 * step.index) / lastIndex}%`;
}
const darkness = matchMedia('(prefers-color-scheme: dark)');
darkness.addEventListener('change', () => setDark(darkness.matches));
setDark(darkness.matches);
buildSource(state.go);
showOnPhone('tree-pane');

if (isFramed) {
  goToPlace(window.name);
} else {
  addEventListener('hashchange', () => goToPlace(readAddress()));
  goToPlace(readAddress());
}
