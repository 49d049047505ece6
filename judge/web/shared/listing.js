// A text in numbered lines, with its white space visible and the first difference marked.

import {copyButton, downloadLink} from './copy.js';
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

/** Without its <br>, a blank line would be missing from a selection. */
export function linesView(lines, {firstLine, totalLines}) {
  const view = html('div', {class: 'lines'}, lines.map(({parts, isMarked}, i) => html('div',
      {class: isMarked ? 'line differs' : 'line', 'data-number': firstLine + i},
      html('span', {}, parts || html('br')))));
  view.style.setProperty('--digits', String(totalLines).length);
  return view;
}

function numberedLines(excerpt, show) {
  const lines = excerpt.text.split('\n').map((text) => ({text}));
  if ('rest' in excerpt) {
    const [end, ...later] = excerpt.rest.split('\n');
    lines.at(-1).marked = markedEnd(end, later.length === 0);
    lines.push(...later.map((text) => ({text})));
  }
  if (!lines.at(-1).text && !lines.at(-1).marked) lines.pop();
  return linesView(lines.map(({text, marked}) =>
    ({parts: (text || marked) && [show(text), marked], isMarked: marked})), excerpt);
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

/** A part of a text is no use in a clipboard. One that is cut short may come with all its bytes. */
export function listing(title, excerpt, show = withBlanksShown) {
  const {text, rest = '', base64, shownBytes, totalBytes} = excerpt;
  const button = shownBytes < totalBytes ?
      base64 && downloadLink(`${title.toLowerCase()}.txt`, base64, 'All of it') :
      totalBytes > 0 && copyButton(title, {text: text + rest, base64});
  return textBlock(title, extentText(excerpt), numberedLines(excerpt, show), button);
}

/** An input, and where there is something to compare, the answer beside the output. */
export function caseTexts({input, answer, output, oneOfMany, dialogue = ''}) {
  const isCompared = !dialogue && answer.totalBytes + output.totalBytes > 0;
  return html('div', {class: 'texts'},
      listing('Input', input),
      isCompared && html('div', {class: 'comparison'},
          listing(oneOfMany ? 'Jury\'s answer' : 'Answer', answer), listing('Output', output)));
}

/** What a solution said, to an interactor and on standard error. */
export function caseLogs({dialogue = '', errors}) {
  return [
    log('Dialogue of a second run (< to the solution, > from it)', dialogue),
    log('Standard error', errors),
  ];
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
