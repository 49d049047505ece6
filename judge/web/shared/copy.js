// Copying a text exactly as the judge had it.

import {fill, html} from './dom.js';

/**
 * @typedef {object} Copyable
 * @property {string} text as it is shown
 * @property {string} [base64] its bytes, where those are not just `text`
 */

/** @param {string} base64 */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/**
 * @param {Copyable} copyable
 * @return {string | null} null if no clipboard can hold its bytes
 */
function exactText({text, base64}) {
  if (!base64) return text;
  const bytes = fromBase64(base64);
  if (bytes.includes(0)) return null;
  try {
    return new TextDecoder('utf-8', {fatal: true, ignoreBOM: true}).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * @param {Copyable} copyable
 * @param {string} ending plain ASCII
 * @return {Copyable}
 */
export function withEnding({text, base64}, ending) {
  return {text: text + ending, base64: base64 && btoa(atob(base64) + ending)};
}

/**
 * A page served over plain HTTP, as CI systems often do, has no `navigator.clipboard`.
 * @param {string} text
 * @return {Promise<boolean>} whether the browser allowed it
 */
async function copyToClipboard(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', supply);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', supply);
  return isCopied;
}

/**
 * @param {string} name of the file
 * @param {string} base64
 * @param {string} title
 */
export function downloadLink(name, base64, title) {
  return html('a', {
    class: 'copy', download: name.split('/').at(-1), title,
    href: `data:application/octet-stream;base64,${base64}`,
  }, 'Download');
}

/**
 * @param {string} name of what is copied, and of its file if it must be downloaded instead
 * @param {Copyable} copyable
 * @param {string} [caption]
 * @return {HTMLElement}
 */
export function copyButton(name, copyable, caption = 'Copy') {
  const text = exactText(copyable);
  if (text === null) {
    return downloadLink(name, copyable.base64, 'A clipboard cannot hold these bytes');
  }
  const click = async () => {
    fill(button, await copyToClipboard(text) ? 'Copied' : 'The browser refused');
    setTimeout(() => fill(button, caption), 2000);
  };
  const button = html('button', {class: 'copy', title: `Copy: ${name}`, click}, caption);
  return button;
}
