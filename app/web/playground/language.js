// The page's language, and the lists of choices that the engine names in it.
import { byId, inputById } from '../trace/dom.js';
import { speak, tr } from '../trace/words.js';
import { configure } from './engine.js';
import { acrossLanguages } from './given.js';
import { prefer, preferences } from './preferences.js';
import { state, update } from './store.js';

/** @type {(id: string, choices: string[][], value: string) => void} */
export function fill(id, choices, value) {
  byId(id).replaceChildren(...choices.map(([code, name]) => new Option(name, code, false, code === value)));
}

export const pieceLetters = () => [...byId('pieces').querySelectorAll('option')].map(({ value }) => value);

/** Speaks the chosen language, or else the browser's. */
export async function useLanguage() {
  const wished = preferences().language || navigator.language;
  const { language, languages, pieces } = await configure(state.doc.options, wished);
  const doc = acrossLanguages(state.doc, () => speak(language));
  const nameOf = (/** @type {string} */ code) => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  fill('lang', languages.map((code) => [code, nameOf(code)]), language.code);
  const letters = [...pieces, ['auto', tr('Each game its own')]];
  fill('pieces', letters.map(([code, name]) => [code, `${name} (${code})`]), doc.options.pieces);
  inputById('query').placeholder = tr('Query, such as %1', 'WhiteElo >= 2000');
  update({ language: language.code, doc });
}

/** @param {string} language */
export function chooseLanguage(language) {
  prefer({ language });
  return useLanguage();
}
