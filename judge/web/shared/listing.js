// A text in numbered lines, with its white space visible and the first difference marked.

import {copyButton} from './copy.js';
import {html, quiet, scroller} from './dom.js';
import {counted, withCommas} from './words.js';

/** The signs for spaces and tabs are drawn by the style sheet, so the text copies as it is. */
function withBlanksShown(text) {
  return text.split(/([ \t])/).map((part) => {
    if (part !== ' ' && part !== '\t') return part;
    return html('span', {class: part === ' ' ? 'space' : 'tab'}, part);
  });
}

/** The end of a line from its first difference on, with that word or blank marked. */
function markedEnd(text, isLastLine) {
  if (!text) return html('mark', {'data-end': isLastLine ? 'end of text' : 'end of line'});
  const [word] = text.match(/^([^ \t]+|.)/);
  return [html('mark', {}, withBlanksShown(word)), withBlanksShown(text.slice(word.length))];
}

function numberedLines(excerpt, show) {
  const lines = excerpt.text.split('\n').map((text) => ({text}));
  if ('rest' in excerpt) {
    const [end, ...later] = excerpt.rest.split('\n');
    lines.at(-1).marked = markedEnd(end, later.length === 0);
    lines.push(...later.map((text) => ({text})));
  }
  if (!lines.at(-1).text && !lines.at(-1).marked) lines.pop();
  // Without its <br>, a blank line would be missing from a selection.
  return lines.map(({text, marked}, i) => html('div',
      {class: marked ? 'line differs' : 'line', 'data-number': excerpt.firstLine + i},
      html('span', {}, show(text), marked, !text && !marked && html('br'))));
}

function extentText({text, rest = '', offset, shownBytes, totalBytes, totalLines}) {
  if (totalBytes === 0) return 'empty';
  const lines = counted(totalLines, 'line');
  if (shownBytes < totalBytes) {
    return `cut short: bytes ${withCommas(offset + 1)} to ${withCommas(offset + shownBytes)} ` +
        `of ${withCommas(totalBytes)} (${lines} in all)`;
  }
  return (text + rest).endsWith('\n') ? lines : `${lines}, no final newline`;
}

export function textBlock(title, note, body, button) {
  return html('figure', {class: 'text'},
      html('figcaption', {}, html('span', {}, title, ' ', quiet(note)), button),
      scroller(title, body));
}

/** A part of a text is no use in a clipboard, so only a whole one can be copied. */
export function listing(title, excerpt, show = withBlanksShown) {
  const lines = html('div', {class: 'lines'}, numberedLines(excerpt, show));
  lines.style.setProperty('--digits', String(excerpt.totalLines).length);
  const {text, rest = '', base64, shownBytes, totalBytes} = excerpt;
  const isWhole = totalBytes > 0 && (shownBytes === totalBytes || base64);
  return textBlock(title, extentText(excerpt), lines,
      isWhole && copyButton(title, {text: text + rest, base64}));
}

/** What a program printed. Its lines never wrap, so a caret stays under its place. */
export function log(title, text) {
  return text.trim() && textBlock(title, '', html('pre', {class: 'log'}, text.trimEnd()));
}

/**
 * @param {string} title
 * @param {import('./copy.js').Copyable | null | undefined} command
 */
export function commandBlock(title, command) {
  return command && textBlock(title, '', html('pre', {}, command.text), copyButton(title, command));
}

/** Brings each first difference, and the end of each log, into the view of its own box. */
export function revealEvidence(root) {
  // All is measured before anything moves, so that the page is laid out only once.
  const moves = [...root.querySelectorAll('mark, .log')].map((node) => {
    const box = node.closest('.scroller');
    const isLog = node.matches('.log');
    return {box, top: isLog ? box.scrollHeight : node.offsetTop - box.clientHeight / 2};
  });
  for (const {box, top} of moves) box.scrollTop = top;
}
