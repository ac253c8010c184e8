// The language of a page. Each text is looked up by its English, as in the program.

/** @type {Record<string, string>} */
let translations = {};
/** @type {Map<Node, string>} The English that the page came with, noted before any text from a file is in it. */
const originals = new Map();
for (const element of document.body.querySelectorAll(':not(script, noscript)')) {
  const labels = ['title', 'aria-label'].map((name) => element.getAttributeNode(name));
  for (const node of [...element.childNodes, ...labels]) {
    if (node?.nodeValue?.trim()) originals.set(node, node.nodeValue);
  }
}

/**
 * "%1" is the first of `parts`.
 * @param {string} english
 * @param {...(Node | string | number)} parts
 */
export function phrase(english, ...parts) {
  const [first, ...rest] = (Object.hasOwn(translations, english) ? translations[english] : english).split('%');
  return [first, ...rest.flatMap((piece) => {
    const part = parts[Number(piece[0]) - 1];
    return part === undefined ? [`%${piece}`] : [part instanceof Node ? part : String(part), piece.slice(1)];
  })];
}

/** @type {(english: string, ...parts: (string | number)[]) => string} */
export const tr = (english, ...parts) => phrase(english, ...parts).join('');

/** Marks a text in a table, which is translated where it is shown. @type {(english: string) => string} */
export const translatable = (english) => english;

/** @param {{code: string, translations: Record<string, string>}} language */
export function speak(language) {
  translations = language.translations;
  document.documentElement.lang = language.code;
  for (const [node, text] of originals) node.nodeValue = text.replace(text.trim(), () => tr(text.trim()));
}
