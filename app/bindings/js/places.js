// Makes the places in an answer fit the string that was given.

/** @typedef {Record<string, unknown>} Placed */

/**
 * Gives `offset` to all in `value` that has a line and a column, and `end_offset` to all that has an end. The engine
 * does not count a byte order mark, which a string holds as a character.
 * @type {(value: unknown, text: string) => void}
 */
export function addOffsets(value, text) {
  const lineStarts = [0];
  for (let at = 0; at < text.length; ++at) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) lineStarts.push(at + 1);
  }
  const mark = text.startsWith('\uFEFF') ? 1 : 0;
  // Variations nest too deep for recursion.
  for (const rest = [value]; rest.length > 0;) {
    const each = /** @type {Placed} */ (rest.pop());
    for (const [name, part] of Object.entries(each)) {
      if (part !== null && typeof part === 'object' && name !== 'tags') rest.push(part);
    }
    for (const side of ['', 'end_']) {
      const [line, column] = [each[`${side}line`], each[`${side}column`]];
      if (typeof line !== 'number' || typeof column !== 'number') continue;
      const counted = column + (line === 1 ? mark : 0);
      Object.assign(each, { [`${side}column`]: counted, [`${side}offset`]: lineStarts[line - 1] + counted - 1 });
    }
  }
}
