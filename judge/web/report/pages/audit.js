// The page of an audit: what each check found, and the holes marked in the sources.

import {
  badge, detailCard, disclosure, html, linkTo, outcome, paragraph, quiet,
} from '../../shared/dom.js';
import {caseTexts, linesView, log, textBlock} from '../../shared/listing.js';
import {table} from '../../shared/table.js';
import {counted, firstLine, seedText, withCommas} from '../../shared/words.js';
import {chapter, limitFacts, problemNotes, report, showReport} from '../report.js';

const everyHole = report.missingCases.flatMap(
    ({holes}, index) => holes.map((hole) => ({...hole, address: `#missing-${index}`})));

function textsView(texts) {
  if (!texts) return null;
  const hasOutput = texts.answer.totalBytes + texts.output.totalBytes > 0;
  return [caseTexts(texts, hasOutput), log('Standard error', texts.errors)];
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

function missingCaseView({holes, reason, texts, savedAs}, index) {
  const holeView = (hole) => [
    paragraph(hole.line ? linkTo(`#line-${hole.file}-${hole.line}`, hole.message) : hole.message),
    changeView(hole),
  ];
  const [first, ...others] = holes;
  return html('section', {class: 'card detail', id: `missing-${index}`},
      html('h3', {}, `Missing case ${index + 1} `,
          savedAs && badge('passed', `✓ saved as ${savedAs}`)),
      holeView(first),
      outcome('failed', '', reason),
      textsView(texts),
      others.length > 0 &&
          disclosure(`It proves ${counted(others.length, 'more hole')}`, others.map(holeView)));
}

/** Of changes that overlap, the first is marked: a hole before a survivor. */
function markedLine(line, mutants) {
  const chars = [...line];
  const owners = chars.map(() => undefined);
  for (const mutant of [...mutants].reverse()) {
    owners.fill(mutant, mutant.lead, mutant.lead + [...firstLine(mutant.from)].length);
  }
  const parts = [];
  for (let start = 0, end = 0; start < chars.length; start = end) {
    const owner = owners[start];
    while (end < chars.length && owners[end] === owner) end++;
    const text = chars.slice(start, end).join('');
    if (!owner) parts.push(text);
    else if (!owner.address) parts.push(html('span', {class: 'survivor', title: owner.name}, text));
    else parts.push(html('a', {href: owner.address, title: owner.name}, html('mark', {}, text)));
  }
  return parts;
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
}

showAudit();
