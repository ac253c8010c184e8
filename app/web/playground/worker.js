// Runs the engine beside the page, one question after another.
import { loadEngine, textOf } from '../../bindings/js/engine.js';

const loading = loadEngine('_pgncheck_ask_for_page');

addEventListener('message', async ({ data: { question, text } }) => {
  try {
    const { bytes, ...answer } = (await loading)(question, text);
    postMessage({ answer: { ...answer, ...(question.what === 'encode' ? { bytes } : { text: textOf(bytes) }) } });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
