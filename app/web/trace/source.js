// The source pane: what has been read, what this step is about, and the lookahead.
import { byId, make, reveal } from '#trace/dom.js';
import { faults, steps, trace } from '#trace/model.js';
/** @import { Step, View } from '#trace/model.js' */

const readings = steps.filter((step) => step.kind === 'token' || step.kind === 'skip');

/** @type {HTMLElement[][]} A piece has one element on each of its lines. */
const pieceElements = [];
/** @type {Map<Step, HTMLElement>} The tokens that recovery supplies. */
const insertions = new Map();

/** @param {(index: number) => void} go */
export function buildSource(go) {
  const pane = byId('source');
  let number = trace.firstLine;
  const newLine = () => {
    const made = pane.appendChild(make('div', 'line'));
    made.dataset.line = String(number++);
    return made;
  };
  let line = newLine();
  // One more piece, so that what is missing at the end has a place.
  for (const [index, text] of [...trace.pieces, ''].entries()) {
    const isLastBreak = index === trace.pieces.length - 1 && text.trim() === '';
    const jump = () => go((readings.find((step) => step.to > index) ?? steps[steps.length - 1]).index);
    pieceElements.push((isLastBreak ? ' ' : text).split('\n').map((part, later) => {
      if (later) line = newLine();
      const element = line.appendChild(make('span', 'piece', part));
      element.addEventListener('click', jump);
      return element;
    }));
  }
  for (const step of readings.filter((reading) => reading.supplied)) {
    const insertion = make('ins', '', step.node.name.replaceAll('"', ''));
    pieceElements[step.from][0].before(insertion);
    insertions.set(step, insertion);
  }
  pane.style.setProperty('--gutter', `${String(number).length * 0.5 + 0.6}em`);
}

/**
 * The next token to be taken. The parser has scanned it, and decides by it.
 * @param {Step} step
 */
function lookaheadAt(step) {
  if (['enter', 'condition', 'decision'].includes(step.kind)) return step;
  return steps.find((later) => later.index > step.index && ['enter', 'token', 'skip'].includes(later.kind));
}

/** @param {View} view */
export function showSource({ step, selected }) {
  const classes = pieceElements.map(() => 'piece');
  /** @type {(range: {from: number, to: number}, name: string) => void} */
  const mark = ({ from, to }, name) => {
    for (let index = from; index < to; ++index) classes[index] += ` ${name}`;
  };
  const done = readings.filter((reading) => reading.index <= step.index);
  const ahead = lookaheadAt(step);
  mark({ from: done[done.length - 1]?.to ?? 0, to: classes.length }, 'unread');
  if (ahead) mark(ahead, 'ahead');
  if (selected) {
    mark(steps[selected.node.last], 'inside');
    for (const node of selected.sourceNodes) mark(steps[node.last], 'current');
  } else if (step.kind !== 'enter') {
    mark(step, step.kind === 'exit' ? 'inside' : 'current');
  }
  for (const fault of faults) if (fault.index <= step.index) mark(fault, fault.severity ?? '');

  for (const reading of done) if (reading.kind === 'skip') mark(reading, 'skipped');
  for (const [reading, insertion] of insertions) insertion.hidden = reading.index > step.index;
  for (const [index, elements] of pieceElements.entries()) {
    for (const element of elements) if (element.className !== classes[index]) element.className = classes[index];
  }
  const place = selected ? steps[selected.node.first].from : step.kind === 'exit' ? step.to : step.from;
  reveal(byId('source'), pieceElements[place][0]);
}
