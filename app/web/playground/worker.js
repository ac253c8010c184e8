// Runs the parser beside the page, one request after another.
import createEngine from 'pgncheck-engine';
import { ask, runOn } from '../calls.js';

const loading = createEngine();

addEventListener('message', async ({ data: { id, question, words, text } }) => {
  try {
    const engine = await loading;
    if (question) return postMessage({ id, answer: ask(engine, question, text) });
    const { status, stdout, stderr } = runOn(engine, words, text);
    postMessage({ id, answer: { status, stdout: new TextDecoder().decode(stdout), stderr } });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
});
