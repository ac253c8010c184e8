// How the reader wants the page: the tree's switches, the speed, the theme, the text size, and the pane of a phone.
import { byId, inputById } from '#trace/dom.js';

export const switches = ['fold', 'all', 'wide'];
const panes = ['tree', 'rules', 'stack'];
const speeds = { slow: 2000, steady: 800, fast: 120 };
const darkness = matchMedia('(prefers-color-scheme: dark)');

/** Until the reader chooses, it is the system's. @type {string | undefined} */
let theme;
let size = 100;
let pane = panes[0];

const isDark = () => (theme ? theme === 'dark' : darkness.matches);

function apply() {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
  document.documentElement.style.setProperty('--zoom', String(size / 100));
  for (const button of byId('panes').querySelectorAll('button')) {
    button.ariaPressed = String(button.value === pane);
    byId(`${button.value}-pane`).classList.toggle('away', button.value !== pane);
  }
}
darkness.addEventListener('change', apply);

export function switchTheme() {
  theme = isDark() ? 'light' : 'dark';
  apply();
}

/** @param {number} factor */
export function scaleText(factor) {
  size = Math.max(50, Math.min(Math.round(size * factor), 250));
  apply();
}

/** A phone has room for one of three panes. @param {string} name */
export function choosePane(name) {
  pane = name;
  apply();
}

/** In milliseconds. */
export const timeOfStep = () => speeds[/** @type {keyof speeds} */ (inputById('speed').value)];

/** Those that are not as the page starts, for its address. */
export function settingsAsWords() {
  const speed = inputById('speed').value;
  const plain = [...switches.filter((id) => inputById(id).checked !== inputById(id).defaultChecked),
    pane !== panes[0] && pane, speed !== 'steady' && speed, theme];
  const words = new Map(plain.flatMap((word) => (word ? [[word, '']] : [])));
  return size === 100 ? words : words.set('size', String(size));
}

/** A link that names no theme, size or speed leaves the reader's own. @param {Map<string, string>} words */
export function takeSettings(words) {
  const among = (/** @type {string[]} */ names) => names.find((name) => words.has(name));
  for (const id of switches) inputById(id).checked = words.has(id) !== inputById(id).defaultChecked;
  inputById('speed').value = among(Object.keys(speeds)) ?? inputById('speed').value;
  pane = among(panes) ?? panes[0];
  theme = among(['dark', 'light']) ?? theme;
  size = Number(words.get('size')) || size;
  scaleText(1);
}
