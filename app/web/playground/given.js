// The texts that the page brings. They are saved only once someone has changed them.
import captures from '../../../data/teaching/rules/captures.ag';
import checks from '../../../data/teaching/rules/checks.ag';
import depth from '../../../data/teaching/rules/depth.ag';
import example from './example.pgn';
import { tr, translatable } from '../trace/words.js';
import { isBlank, newDocument, toText } from './document.js';
import { lessons } from './lessons.js';
/** @import { Text } from '@codemirror/state' */
/** @import { Doc } from './document.js' */

/** @type {Record<string, string>} */
export const exampleRules = { 'checks.ag': checks, 'depth.ag': depth, 'captures.ag': captures };
const proseInRules = [
  translatable('checks: the moves of the main line that are written with + or #.'),
  translatable("Every symbol has the attribute. Where no equation is written, it is the sum of the children's."),
  translatable('depth: the deepest nesting of comments. It is 0 in a game without any.'),
  translatable('In the default dialect, parentheses inside braces are text, and a variation is no comment.'),
  translatable('With --dialect simple, every bracket opens one.'),
  translatable('The solution of the assignment: captures come up, and move numbers go down.'),
  translatable('see the end of this file'),
  translatable("only the last turn may lack Black's move"),
  translatable('expected move '),
  translatable(', found move '),
  translatable("Black's number must repeat "),
  translatable('Every other symbol adds up the counts of its children, by the default rule.'),
  translatable('Beyond the assignment: in the default dialect, a variation and a game with a FEN tag need ' +
    'not start at move 1,'),
  translatable('so their numbers are left to the parser.'),
];

const firstVisit = {
  text: example,
  prose: [translatable('Club night'), translatable('Home team'), translatable('Visitors'),
    translatable('The Berlin. After 5. Re1 Nd6 6. Nxe5 White has the pawn back.')],
};

/** @type {(given: {text: string, prose?: string[]}) => Text} */
const inLanguage = ({ text, prose = [] }) =>
  toText(prose.reduce((all, english) => all.replaceAll(english, tr(english)), text));

/** @param {number} lesson  or 0 for the example */
export const givenText = (lesson) => inLanguage(lessons[lesson - 1] ?? firstVisit);

/** @param {string} name */
export const givenRules = (name) => inLanguage({ text: exampleRules[name], prose: proseInRules });

/** @param {number} lesson */
export const lessonDocument = (lesson) => newDocument({ lesson, text: givenText(lesson),
  options: { legal: false, dialect: lessons[lesson - 1].isCore ? 'simple' : 'standard', pieces: 'en' } });

/** @param {Doc} doc */
export const hasGivenText = ({ name, text, lesson }) =>
  !name && [givenText(lesson), toText((lessons[lesson - 1] ?? firstVisit).text)].some((one) => one.eq(text));

/** The example that they are, if any. @param {Text} rules */
const nameOfRules = (rules) =>
  Object.keys(exampleRules).find((name) => rules.eq(givenRules(name)) || rules.toString() === exampleRules[name]);

/** @param {Text} rules */
export const areOwnRules = (rules) => !isBlank(rules) && !nameOfRules(rules);

/** @param {Doc} doc */
export const hasOwnText = (doc) => !isBlank(doc.text) && !hasGivenText(doc);

/**
 * Calls `changeLanguage`, and gives the document with any given texts in the new language.
 * @type {(doc: Doc, changeLanguage: () => void) => Doc}
 */
export function acrossLanguages(doc, changeLanguage) {
  const [isGiven, name] = [hasGivenText(doc), nameOfRules(doc.rules)];
  changeLanguage();
  const [text, rules] = [isGiven ? givenText(doc.lesson) : doc.text, name ? givenRules(name) : doc.rules];
  if (text.eq(doc.text) && rules.eq(doc.rules)) return doc;
  return { ...doc, text, rules };
}
