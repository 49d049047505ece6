// A text in numbered lines, with its white space visible and the first difference marked.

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
  return lines.map(({text, marked}, i) => html('div',
      {class: marked ? 'line differs' : 'line', 'data-number': excerpt.firstLine + i},
      html('span', {}, show(text), marked)));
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

function textBlock(title, note, body) {
  return html('figure', {class: 'text'}, html('figcaption', {}, title, ' ', quiet(note)),
      scroller(title, body));
}

function listing(title, excerpt, show = withBlanksShown) {
  const lines = html('div', {class: 'lines'}, numberedLines(excerpt, show));
  lines.style.setProperty('--digits', String(excerpt.totalLines).length);
  return textBlock(title, extentText(excerpt), lines);
}

function log(title, text) {
  return text.trim() && textBlock(title, '', html('pre', {}, text));
}

/** Brings each first difference into the view of its own box, and leaves the page where it is. */
function revealMarks(root) {
  for (const mark of root.querySelectorAll('mark')) {
    const box = mark.closest('.scroller');
    box.scrollTop = mark.offsetTop - box.clientHeight / 2;
  }
}
