// Fix and Format.
import { tr } from '../trace/words.js';
import { askAbout } from './engine.js';
import { say } from './status.js';
import { state } from './store.js';
import { changeOptions, editor } from './text_pane.js';
/** @import { Options } from './document.js' */

/**
 * @typedef {{text: string, remark: string, options?: Partial<Options>}} Rewritten  `options` read the new text
 * @param {() => Promise<Rewritten>} work
 */
async function rewrite(work) {
  const { text: before, options: old } = state.doc;
  say(tr('Working…'));
  const { text, remark, options } = await work();
  if (before !== state.doc.text || old !== state.doc.options) {
    return say(tr('The text has changed meanwhile, and is left as it is.'));
  }
  const isSame = text === before.toString();
  const effects = options && [changeOptions.of([{ dialect: old.dialect, pieces: old.pieces }, options])];
  if (!isSame) editor.replaceWith(text, effects);
  return say(isSame ? tr('Nothing was changed.') : tr('Done; Undo takes it back.'), remark && ` ${remark}`);
}

export const fix = () => rewrite(async () => {
  const { text, is_faulty: isFaulty } = await askAbout('fix', state.doc);
  return { text, remark: isFaulty ? tr('The errors that remain need your choice.') : '' };
});

export const format = () => rewrite(async () => {
  const { doc } = state;
  const { pieces, dialect } = doc.options;
  const { text, is_faulty: isFaulty } = await askAbout('format', doc);
  if (!isFaulty) {
    const options = { pieces: 'en', dialect: dialect === 'descriptive' ? 'standard' : dialect };
    return { text, options, remark: pieces === 'en' ? '' : tr('The piece letters are English now.') };
  }
  const remark = tr('Games with errors stay as they are.');
  if (pieces === 'en') return { text, remark };
  // A game that stays keeps its piece letters, so the others must keep theirs too.
  const kept = await askAbout('format', doc, { keeps_letters: true });
  return { text: kept.text, remark: `${remark} ${tr('So all games keep their piece letters.')}` };
});
