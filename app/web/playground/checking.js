// Asks the engine about the text whenever that or the cursor changes, and hands the answers to the panes.
import { showBoard } from './board_pane.js';
import { showDiagnostics } from './diagnostics_pane.js';
import { ask } from './engine.js';
import { showGames } from './games_pane.js';
import { state, watch } from './store.js';
import { oneAtATime } from './tasks.js';
import { editor } from './text_pane.js';
/** @import { Verdict } from './engine.js' */

/** @type {Verdict | undefined} About the text as it is now. */
let verdict;
let version = 0;

const colour = oneAtATime(async () => {
  const [asked, { from, to }] = [version, editor.view.viewport];
  const { marks } = await ask('marks', { from: editor.placeOf(from), to: editor.placeOf(to) });
  if (asked === version) editor.colour(marks);
});

const refresh = oneAtATime(async () => {
  const asked = version;
  /** @type {[Verdict, any]} */
  const [found, { current, board }] = await Promise.all([verdict ?? ask('problems'),
    ask('look', { cursor: editor.placeOf(editor.cursor) })]);
  if (asked !== version) return;
  if (!verdict) {
    verdict = found;
    editor.underline(found.diagnostics);
    showDiagnostics(found);
  }
  if (state.view !== 'check') return;
  showGames(found, current);
  await showBoard(board, found);
});

watch(({ doc, language }) => [doc.text, doc.options, language], () => {
  ++version;
  verdict = undefined;
  refresh();
  colour();
});
watch(({ cursor, view }) => [cursor, view], refresh);
editor.onScroll = colour;
