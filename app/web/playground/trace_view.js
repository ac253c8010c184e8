// The page of `trace --html`, in a frame.
import { byId } from '../trace/dom.js';
import { tr } from '../trace/words.js';
import { ask, askAbout } from './engine.js';
import { say } from './status.js';
import { state, update, watch } from './store.js';
import { editor } from './text_pane.js';
/** @import { Doc } from './document.js' */

export const longestWholeTrace = 20_000;
let version = 0;

/** @type {(doc: Doc) => Promise<{text: string, lacks_rules: boolean}>} The text is empty if it would be too large. */
async function traceOf(doc) {
  const [title, rules] = [doc.name || 'PGN', doc.rules.toString()];
  const whole = doc.text.length <= longestWholeTrace && await askAbout('trace', doc, { title, rules });
  if (whole?.text) return whole;
  const { current } = await ask('look', { cursor: editor.placeOf(editor.cursor) });
  return askAbout('trace', doc, { title: tr('%1, game %2', title, current), game: current, rules });
}

async function showTrace() {
  const asked = ++version;
  byId('trace-view').replaceChildren();
  if (state.view !== 'trace') return;
  const { text, lacks_rules: lacksRules } = await traceOf(state.doc);
  if (asked !== version) return;
  if (lacksRules) say(tr('The rules have errors, so the trace does not show them.'));
  if (!text) {
    say(tr('This game is too large to trace.'));
    return;
  }
  // A new frame each time, since loading into an old one would add to the history.
  const frame = Object.assign(document.createElement('iframe'), { name: state.step, title: tr('Trace') });
  frame.sandbox.add('allow-scripts', 'allow-forms');
  frame.srcdoc = text;
  frame.addEventListener('load', () => frame.focus());
  byId('trace-view').replaceChildren(frame);
}

addEventListener('message', ({ source, data }) => {
  if (source && source === document.querySelector('iframe')?.contentWindow) update({ step: String(data) });
});
watch(({ doc, language, visit }) => [doc.text, doc.options, language, visit], showTrace);
