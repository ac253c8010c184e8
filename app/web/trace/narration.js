// One sentence that says what a step does.
import { byId, make } from '#trace/dom.js';
import { callOf, freshCells, sourceText } from '#trace/model.js';
import { phrase, tr } from '#trace/words.js';
/** @import { Step, View } from '#trace/model.js' */

/** @param {Step} step */
function valuePhrases(step) {
  const fresh = freshCells(step);
  const main = fresh.filter((cell) => cell.attribute.drawn);
  return (main.length > 0 ? main : fresh).flatMap((cell, index) => [
    index ? ', ' : '',
    make('b', cell.attribute.kind, `${cell.attribute.name} = ${cell.shown}`),
  ]);
}

/**
 * @param {Step} step
 * @returns {[string, ...(Node | string)[]]} a class, and the words
 */
function sentenceOf(step) {
  const call = callOf(step);
  const name = make('b', '', call.name);
  const recovery = make('b', 'recovery', tr('Recovery'));
  const values = make('span', '', ...valuePhrases(step));
  const [caller, text] = [call.parent?.name, step.text ?? ''];
  switch (step.kind) {
    case 'enter':
      if (!caller) return ['faint', ...phrase('The parser starts in %1, and sees %2. Press → to step.', name, text)];
      if (!values.firstChild) return ['inherited', ...phrase('%1 sees %2 and calls %3', caller, text, name)];
      return ['inherited', ...phrase('%1 sees %2 and calls %3, passing down %4', caller, text, name, values)];
    case 'exit':
      if (!caller) return ['synthesized', ...phrase('%1 is done, with %2', name, values)];
      return ['synthesized', ...phrase('%1 returns to %2, passing up %3', name, caller, values)];
    case 'token':
      if (!step.supplied) return ['faint', ...phrase('%1 takes %2', name, text)];
      return ['recovery', ...phrase('%1 supplies the missing %2, and %3 goes on', recovery, step.terminal ?? '', name)];
    case 'skip': {
      const skipped = sourceText(step.node, step.node, 80);
      return ['recovery', ...phrase("%1 skips '%2', and %3 goes on", recovery, skipped, name)];
    }
    case 'decision':
      return ['recovery', recovery, ` ${text}`];
    case 'condition': {
      const verdict = step.holds ? 'holds' : 'fails';
      const meaning = call.production?.conditions.find((condition) => condition.name === step.name)?.meaning;
      const lead = step.holds ? tr('✓ A condition of %1 holds', call.name) : tr('✗ A condition of %1 fails', call.name);
      return [verdict, make('b', verdict, lead), `: ${meaning}`, text ? ` (${text})` : ''];
    }
    default: {
      const severity = step.severity ?? '';
      return [severity, make('b', severity, `${severity}: `), `${step.text} `, make('span', 'faint', `[${step.name}]`)];
    }
  }
}

/** @param {View} view */
export function showNarration({ step }) {
  const [className, ...words] = sentenceOf(step);
  byId('narration').className = className;
  byId('narration').replaceChildren(make('span', '', ...words));
}
