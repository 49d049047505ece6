// One problem's audit: what each check found, and the holes marked in the sources.

import {
  badge, detailCard, disclosure, html, linkTo, outcome, paragraph, quiet,
} from '../shared/dom.js';
import {linesView, textBlock} from '../shared/listing.js';
import {table} from '../shared/table.js';
import {counted, firstLine, withCommas} from '../shared/words.js';
import {findingView, textsView} from './findings.js';
import {problemNotes} from './report.js';

/** A case's first hole has the address of the whole case. */
const holeId = ({prefix}, index, place) =>
  `${prefix}missing-${index}${place > 0 ? `-${place}` : ''}`;
const lineId = ({prefix}, file, line) => `${prefix}line-${file}-${line}`;

function checkBadge({everyHole}, {name, findings}) {
  const hasHoles = name === 'cases' && everyHole.some((hole) => !hole.isClosed);
  if (hasHoles || findings.some((finding) => finding.isFault)) {
    return badge('surprise', hasHoles ? '✕ holes' : '✕ fault');
  }
  if (findings.length > 0) return badge('expected', 'warning');
  const wereClosed = name === 'cases' && everyHole.length > 0;
  return badge('passed', wereClosed ? '✓ closed' : '✓ none');
}

function checksView(audit) {
  const tried = ({name, summary}) =>
    [summary, name === 'cases' && audit.fates && `: ${audit.fates}`];
  return html('div', {class: 'card checks'}, table('Checks', [
    {title: 'Check', kind: 'bare', cell: ({name}) => name},
    {title: 'Findings', kind: 'bare', cell: (check) => checkBadge(audit, check)},
    {title: 'What was tried', kind: 'prose', cell: tried},
  ], audit.checks));
}

/** A golfed line is cut to the part about the change. */
function changeView({linesOfFiles}, mutant) {
  if (!mutant.line) return null;
  const context = 60;
  const chars = [...linesOfFiles[mutant.file][mutant.line - 1]];
  const lead = [...chars.slice(0, mutant.lead).join('').trimStart()];
  const tail = mutant.from.includes('\n') ? [] : chars.slice(mutant.lead + [...mutant.from].length);
  return html('pre', {class: 'change'},
      lead.length > context && '…', lead.slice(-context).join(''),
      html('del', {}, mutant.from), mutant.to && html('ins', {}, mutant.to),
      tail.slice(0, context).join(''), tail.length > context && '…');
}

function missingCaseView(audit, {holes, texts, savedAs}, index) {
  const holeView = (hole) => [
    paragraph(hole.line ?
        linkTo(`#${lineId(audit, hole.file, hole.line)}`, hole.message) : hole.message),
    changeView(audit, hole),
    outcome('failed', '', hole.reason),
  ];
  const otherView = (hole, i) =>
    html('div', {class: 'hole', id: holeId(audit, index, i + 1)}, holeView(hole));
  const [first, ...others] = holes;
  return html('section', {class: 'card detail', id: holeId(audit, index, 0)},
      html('h3', {}, `Missing case ${index + 1} `,
          savedAs && badge('passed', `✓ saved as ${savedAs}`)),
      holeView(first),
      textsView(texts),
      others.length > 0 &&
          disclosure(`It proves ${counted(others.length, 'more hole')}`, others.map(otherView)));
}

function markOf(owner, text) {
  if (!owner) return text;
  if (!owner.address) return html('span', {class: 'survivor', title: owner.name}, text);
  return html('a', {href: owner.address, title: owner.name}, html('mark', {}, text));
}

/**
 * Where changes overlap, a hole is marked before a survivor, and a short one before a long one.
 * A hole that is left with no mark gets a sign after its place.
 */
function markedLine(line, mutants) {
  const chars = [...line];
  const endOf = ({lead, from}) => Math.min(lead + [...firstLine(from)].length, chars.length);
  const byPrecedence = [...mutants].sort((a, b) =>
    Number(!a.address) - Number(!b.address) || a.from.length - b.from.length);
  const owners = chars.map(() => undefined);
  for (const mutant of byPrecedence.reverse()) owners.fill(mutant, mutant.lead, endOf(mutant));
  const unmarked = mutants.filter((mutant) => mutant.address && !owners.includes(mutant));
  const signsAt = (at) => unmarked.filter((hole) => endOf(hole) === at).map(({address, name}) =>
    html('a', {class: 'also', href: address, title: name, 'aria-label': name}));
  const parts = [signsAt(0)];
  for (let start = 0, end = 1; start < chars.length; start = end++) {
    const owner = owners[start];
    while (end < chars.length && owners[end] === owner && signsAt(end).length === 0) end++;
    parts.push(markOf(owner, chars.slice(start, end).join('')), signsAt(end));
  }
  return parts;
}

function markedSource(audit, {name}, file) {
  const {everyHole, linesOfFiles} = audit;
  const holes = everyHole.filter((hole) => hole.file === file && hole.line);
  const survivors = audit.survivors.filter((survivor) => survivor.file === file);
  if (holes.length + survivors.length === 0) return null;
  const byLine = linesOfFiles[file].map(() => []);
  for (const mutant of [...holes, ...survivors]) byLine[mutant.line - 1].push(mutant);

  const marked = linesOfFiles[file].map((line, i) =>
    ({parts: line && markedLine(line, byLine[i]), isMarked: byLine[i][0]?.address}));
  const lines = linesView(marked, {firstLine: 1, totalLines: marked.length});
  for (const line of lines.children) line.id = lineId(audit, file, line.dataset.number);

  const survivorView = (survivor) => [
    paragraph(survivor.name, ' ', quiet(`passed ${counted(survivor.tried, 'input')}`)),
    changeView(audit, survivor),
  ];
  return detailCard(
      textBlock(name, `${counted(holes.length, 'hole')}, in boxes; ` +
          `${withCommas(survivors.length)} perhaps harmless, underlined`, lines),
      survivors.length > 0 && disclosure('Perhaps harmless', survivors.map(survivorView)));
}

/**
 * @param {string} prefix of its addresses, where a page has several audits
 * @param {(title: string, parts: any[]) => any} chapter
 */
export function auditView(data, prefix, chapter) {
  const {problem, checks, missingCases, savedToo, files} = data;
  const audit = {
    ...data,
    prefix,
    everyHole: missingCases.flatMap(({holes}, index) =>
      holes.map((hole, place) => ({...hole, address: `#${holeId({prefix}, index, place)}`}))),
    linesOfFiles: files.map(({text}) => text.replace(/\n$/, '').split('\n')),
  };
  return [
    problemNotes(problem),
    checksView(audit),
    checks.map(({name, findings}) => chapter(`Findings: ${name}`, findings.map(findingView))),
    chapter('Holes in the cases',
        missingCases.map((missing, index) => missingCaseView(audit, missing, index))),
    savedToo.length > 0 && paragraph(`Saved too, for mistakes like these: ${savedToo.join(', ')}`),
    chapter('Changes that pass every case',
        files.map((file, index) => markedSource(audit, file, index)).filter(Boolean)),
  ];
}
