// The page of an audit: what each check found, and the holes marked in the sources.

import {
  badge, detailCard, disclosure, html, linkTo, outcome, paragraph, quiet, remark,
} from '../../shared/dom.js';
import {caseLogs, caseTexts, linesView, textBlock} from '../../shared/listing.js';
import {table} from '../../shared/table.js';
import {counted, firstLine, seedText, withCommas} from '../../shared/words.js';
import {chapter, limitFacts, problemNotes, report, showReport} from '../report.js';

/** A case's first hole has the address of the whole case. */
const holeId = (index, place) => `missing-${index}${place > 0 ? `-${place}` : ''}`;

const everyHole = report.missingCases.flatMap(({holes}, index) =>
  holes.map((hole, place) => ({...hole, address: `#${holeId(index, place)}`})));

function textsView(texts) {
  if (!texts) return null;
  const {shownBytes, totalBytes, base64} = texts.input;
  return [
    caseTexts(texts),
    shownBytes < totalBytes && !base64 && remark('This page has no room for the whole input. ' +
        '"judge case" prints that of a case, and "judge audit --json" gives that of a hole.'),
    caseLogs(texts),
  ];
}

function findingView({isFault, message, texts}) {
  return detailCard(
      isFault ? outcome('failed', 'Fault', message) : outcome('suspicion', 'Warning', message),
      textsView(texts));
}

function checkBadge({name, findings}) {
  const hasHoles = name === 'cases' && everyHole.some((hole) => !hole.isClosed);
  if (hasHoles || findings.some((finding) => finding.isFault)) {
    return badge('surprise', hasHoles ? '✕ holes' : '✕ fault');
  }
  if (findings.length > 0) return badge('expected', 'warning');
  const wereClosed = name === 'cases' && everyHole.length > 0;
  return badge('passed', wereClosed ? '✓ closed' : '✓ none');
}

function checksView() {
  const tried = ({name, summary}) =>
    [summary, name === 'cases' && report.fates && `: ${report.fates}`];
  return html('div', {class: 'card checks'}, table('Checks', [
    {title: 'Check', kind: 'bare', cell: ({name}) => name},
    {title: 'Findings', kind: 'bare', cell: checkBadge},
    {title: 'What was tried', kind: 'prose', cell: tried},
  ], report.checks));
}

const linesOfFiles = report.files.map(({text}) => text.replace(/\n$/, '').split('\n'));

/** A golfed line is cut to the part about the change. */
function changeView(mutant) {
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

function missingCaseView({holes, texts, savedAs}, index) {
  const holeView = (hole) => [
    paragraph(hole.line ? linkTo(`#line-${hole.file}-${hole.line}`, hole.message) : hole.message),
    changeView(hole),
    outcome('failed', '', hole.reason),
  ];
  const otherView = (hole, i) =>
    html('div', {class: 'hole', id: holeId(index, i + 1)}, holeView(hole));
  const [first, ...others] = holes;
  return html('section', {class: 'card detail', id: holeId(index, 0)},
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

/** Not every browser opens the disclosure that holds what a link leads to. */
function revealHole() {
  const hole = document.getElementById(location.hash.slice(1));
  if (!hole?.matches('.hole')) return;
  hole.closest('details').open = true;
  hole.scrollIntoView();
}

function markedSource({name}, file) {
  const holes = everyHole.filter((hole) => hole.file === file && hole.line);
  const survivors = report.survivors.filter((survivor) => survivor.file === file);
  if (holes.length + survivors.length === 0) return null;
  const byLine = linesOfFiles[file].map(() => []);
  for (const mutant of [...holes, ...survivors]) byLine[mutant.line - 1].push(mutant);

  const marked = linesOfFiles[file].map((line, i) =>
    ({parts: line && markedLine(line, byLine[i]), isMarked: byLine[i][0]?.address}));
  const lines = linesView(marked, {firstLine: 1, totalLines: marked.length});
  for (const line of lines.children) line.id = `line-${file}-${line.dataset.number}`;

  const survivorView = (survivor) => [
    paragraph(survivor.name, ' ', quiet(`passed ${counted(survivor.tried, 'input')}`)),
    changeView(survivor),
  ];
  return detailCard(
      textBlock(name, `${counted(holes.length, 'hole')}, in boxes; ` +
          `${withCommas(survivors.length)} perhaps harmless, underlined`, lines),
      survivors.length > 0 && disclosure('Perhaps harmless', survivors.map(survivorView)));
}

function showAudit() {
  const {problem, conclusion, checks, missingCases, files} = report;
  const details = ['audit', counted(problem.cases.length, 'case'), seedText(report.seed),
    ...limitFacts(problem), report.isolation];
  showReport({heading: `${problem.name}: ${conclusion}`, details},
      problemNotes(problem),
      checksView(),
      checks.map(({name, findings}) => chapter(`Findings: ${name}`, findings.map(findingView))),
      chapter('Holes in the cases', missingCases.map(missingCaseView)),
      report.savedToo.length > 0 &&
          paragraph(`Saved too, for mistakes like these: ${report.savedToo.join(', ')}`),
      chapter('Changes that pass every case', files.map(markedSource).filter(Boolean)));
  addEventListener('hashchange', revealHole);
  revealHole();
}

showAudit();
