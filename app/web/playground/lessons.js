// The lessons and exercises of docs/lesson.md. No answer to a prediction is written here: the parser gives it.
import capturesUp from '../../../data/teaching/1-captures-up.pgn';
import numbersDown from '../../../data/teaching/2-numbers-down.pgn';
import wrongNumber from '../../../data/teaching/3-wrong-number.pgn';
import comment from '../../../data/teaching/4-comment.pgn';
import recovery from '../../../data/teaching/5-recovery.pgn';
import { translatable } from '../trace/words.js';

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} text
 * @property {string[]} [prose]  the words in that text
 * @property {boolean} [isCore]  it is in the simple dialect
 * @property {string} story
 * @property {Record<string, string[]>} shows  productions, each with some of its rules and conditions
 * @property {[symbol: string, nth: number, attribute: string]} [predict]
 * @property {string} [hint]  for a wrong prediction
 * @property {string} [question]  one to think about, which follows any prediction
 * @property {string} moral  the answer to that question, or else what the prediction teaches
 */

/** @type {Lesson[]} */
export const lessons = [
  {
    title: translatable('Lesson 1: a synthesized attribute'),
    text: capturesUp,
    isCore: true,
    story: translatable('Each non-terminal is a function, and a synthesized attribute ↑ is its result. A move ' +
      'written with x is a capture. A Move knows whether it has an x, and every other symbol adds up what its ' +
      'children return.'),
    shows: { Turn: ['Turn.capture_count'], Reply: ['Reply.capture_count'], Move: ['Move.capture_count'] },
    predict: ['Turn', 2, 'capture_count'],
    hint: translatable("A Turn holds White's Move and the Reply, which holds Black's. Count each x in them."),
    moral: translatable('No counter is ever incremented. The count reaches Game only as a return value.'),
  },
  {
    title: translatable('Lesson 2: an inherited attribute'),
    text: numbersDown,
    prose: [translatable('a gambit')],
    isCore: true,
    story: translatable('An inherited attribute ↓ is an argument. A Turn cannot tell from its own text whether its ' +
      "number is right. Its caller tells it what to expect, and it passes that on to Reply, where Black's number " +
      'must repeat it.'),
    shows: { Turns: ['Turn.expected'], Turn: ['Reply.expected', 'Turn.next'], Reply: ['Reply.number'] },
    predict: ['Reply', 2, 'expected'],
    hint: translatable('It is a number. The first Turn expects 1, and each Turn hands its own number to its Reply.'),
    moral: translatable('Every inherited value comes from above or from the left. That makes the grammar ' +
      'L-attributed, so a parser that reads from left to right has each argument ready.'),
  },
  {
    title: translatable('Lesson 3: a failing condition'),
    text: wrongNumber,
    isCore: true,
    story: translatable('This text fits the productions, which allow any number. The condition N = Turn.expected ' +
      'rejects it, and recovery must then choose a number to go on with.'),
    shows: { Turns: ['Turn.expected'], Turn: ['turn_number', 'Turn.next'] },
    predict: ['Turn', 3, 'expected'],
    hint: translatable('Recovery looks at the number after the 7. It then keeps its own count or adopts the 7, ' +
      'whichever makes that number right.'),
    moral: translatable('Recovery saw the 3 ahead and took the 7 for a slip. So there is one error, and not two.'),
  },
  {
    title: translatable('Lesson 4: a capture numbered inside a comment'),
    text: comment,
    prose: [translatable('with the idea'), translatable('or at once')],
    story: translatable('Moves in a comment count too, and take their numbers from the comment. Each Mention ' +
      'inherits the number in force and returns the next one. Write 3. for White and 3... for Black.'),
    shows: { Body: ['Mention.in_force'], Mention: ['Move.number', 'Move.side', 'Mention.next'] },
    predict: ['Mention', 3, 'in_force'],
    hint: translatable('It is a number with a side. Start at 2... f6, and go on by one move for each Mention.'),
    moral: translatable('Body hands each Mention what the one before it returned. A word of prose breaks the chain.'),
  },
  {
    title: translatable('Lesson 5: recovery'),
    text: recovery,
    prose: [translatable('the Scandinavian'), translatable('The next game')],
    story: translatable('A useful parser goes on after an error, so every function must still return attributes. ' +
      'The first game here has lost a }, and the second has a move that does not exist.'),
    shows: { Game: ['Game.plies'], Turns: ['Turns.plies'], Turn: ['Turn.plies'], Comment: ['brackets_balance'] },
    predict: ['Game', 1, 'plies'],
    hint: translatable('A ply is one move by one side. Recovery ends the comment where the next move number stands.'),
    moral: translatable('Recovery ends the comment where the game goes on. Comment returns as if it had been ' +
      'closed, so the moves after it count as played.'),
  },
  {
    title: translatable('Exercise 1: nested comments'),
    text: '1. e4 {or 1. d4 e5 {then dxe5} Nxe5} 1... d5 1-0\n',
    prose: [translatable('or 1. d4 e5 {then dxe5}')],
    story: translatable('A capture list joins captures with commas, each with its number if it has one. Those of ' +
      'one outermost comment stand in braces.'),
    shows: { Game: ['Game.capture_count', 'Game.capture_text'], Move: ['Move.capture_text'],
      Comment: ['Body.in_force'], Body: ['Mention.in_force', 'Comment.in_force'] },
    predict: ['Game', 1, 'capture_text'],
    hint: translatable('It has the form {a, b}. Is any number in force at the start of a comment, or after one?'),
    moral: translatable('Neither capture has a number. A comment starts with none in force, and its brackets also ' +
      'end the outer run.'),
  },
  {
    title: translatable('Exercise 2: a shift'),
    text: '1. e4 e5 7. Nf3 Nc6 8. Bb5 1-0\n',
    story: translatable('Compare this with lesson 3. Here the number after the 7 goes on from it.'),
    shows: { Turns: ['Turn.expected'], Turn: ['turn_number', 'Reply.expected', 'Turn.next'], Reply: ['Reply.number'] },
    predict: ['Turn', 3, 'expected'],
    hint: translatable('Recovery looks at the number after the 7. It then keeps its own count or adopts the 7, ' +
      'whichever makes that number right.'),
    question: translatable('So how many errors has this text?'),
    moral: translatable('Only the 7 is an error. As an 8 follows, recovery adopts the 7, and Turn.next is 8.'),
  },
  {
    title: translatable('Exercise 3: where a condition belongs'),
    text: '1. e4 e5 2. Nc3 3. f4 1-0\n',
    isCore: true,
    story: translatable("Only the last turn may lack Black's move. Each Turn tells its caller whether Black moved."),
    shows: { Turns: ['black_moved'], Turn: ['Turn.black_moved'], Reply: ['Reply.moved'] },
    predict: ['Turn', 2, 'black_moved'],
    hint: translatable('It is true or false. Does the Reply of that turn hold a Move?'),
    question: translatable('Why is that a condition of Turns, and not of Turn or Reply?'),
    moral: translatable('A Turn does not know whether another follows it. It passes black_moved up, and Turns ' +
      'checks that when the lookahead starts another Turn.'),
  },
  {
    title: translatable('Exercise 4: one token of lookahead'),
    text: numbersDown,
    prose: [translatable('a gambit')],
    isCore: true,
    story: translatable('The parser chooses by one token of lookahead. N. and N... are two different tokens.'),
    shows: { Turns: [], Turn: [], Reply: [] },
    question: translatable('Suppose that a number and its dots were separate tokens. Would Reply still be LL(1)?'),
    moral: translatable("No. A number would start Black's part of Reply and also be in FOLLOW(Reply), as the start " +
      'of the next Turn. Only the second token would decide.'),
  },
  {
    title: translatable('Exercise 5: without inherited attributes'),
    text: wrongNumber,
    isCore: true,
    story: translatable('These rules check the numbers with the inherited attribute expected.'),
    shows: { Turns: ['Turn.expected'], Turn: ['turn_number', 'Move.number', 'Turn.next'] },
    question: translatable('Could the numbering be checked with synthesized attributes alone? What would be lost?'),
    moral: translatable('Yes: each Turn returns the number that it read, and Turns compares neighbours. But the ' +
      'error would come only after the whole turn, and Move would not know its number.'),
  },
  {
    title: translatable('Exercise 6: a variation'),
    text: '1. e4 e5 (1... c5 2. Nf3) 2. d4 *\n',
    story: translatable('A variation replaces the move before it, and has a Turns of its own.'),
    shows: { Game: ['Turns.side'], Reply: ['Variation.replaces'], Variation: ['Turns.expected', 'Turns.side'] },
    predict: ['Turns', 2, 'side'],
    hint: translatable('It is white or black. Whose move does the variation replace?'),
    question: translatable('Why does 2. d4 hold, although a turn 2 has been read?'),
    moral: translatable("The variation's numbers are arguments of other calls, and only captures come back from " +
      "it. So the main line's Turn.next is untouched. A global counter would have to be saved and restored."),
  },
];
