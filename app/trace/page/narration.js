// One sentence that says what a step does.
import { byId, make } from './dom.js';
import { callOf, freshCells, sourceText } from './model.js';
/** @import { Step, View } from './model.js' */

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
  const recovery = make('b', 'recovery', 'Recovery');
  const values = valuePhrases(step);
  switch (step.kind) {
    case 'enter':
      if (!call.parent) return ['faint', 'The parser starts in ', name, `, and sees ${step.text}. Press → to step.`];
      if (values.length > 0) values.unshift(', passing down ');
      return ['inherited', `${call.parent.name} sees ${step.text} and calls `, name, ...values];
    case 'exit':
      if (!call.parent) return ['synthesized', name, ' is done, with ', ...values];
      return ['synthesized', name, ` returns to ${call.parent.name}, passing up ` , ...values];
    case 'token':
      if (!step.supplied) return ['faint', name, ` takes ${step.text}`];
      return ['recovery', recovery, ` supplies the missing ${step.terminal}, and `, name, ' goes on'];
    case 'skip':
      return ['recovery', recovery, ` skips '${sourceText(step.node, step.node, 80)}', and `, name, ' goes on'];
    case 'decision':
      return ['recovery', recovery, ` ${step.text}`];
    case 'condition': {
      const verdict = step.holds ? 'holds' : 'fails';
      const meaning = call.production?.conditions.find((condition) => condition.name === step.name)?.meaning;
      const lead = make('b', verdict, `${step.holds ? '✓' : '✗'} A condition of ${call.name} ${verdict}`);
      return [verdict, lead, `: ${meaning}`, step.text ? ` (${step.text})` : ''];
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
