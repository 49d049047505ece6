// The page of the board: the authors' totals, then each problem's ranking. It holds no source.

import {facts, html, quiet, showPage} from '../../shared/dom.js';
import {table} from '../../shared/table.js';
import {counted, durationText, withCommas} from '../../shared/words.js';
import {report} from '../data.js';

/** @typedef {import('../../shared/table.js').Column<any>} Column */

/** @return {Column} */
function figureColumn(title, field, text = withCommas) {
  return {title, kind: 'fact number', key: (row) => row[field], cell: (row) => text(row[field])};
}

function authorsView() {
  if (report.authors.length === 0) return null;
  return html('div', {class: 'card authors'}, html('h2', {}, 'Authors'), table('Authors', [
    figureColumn('Rank', 'rank'),
    {title: 'Author', kind: 'name', key: ({name}) => name, cell: ({name}) => name},
    figureColumn('Points', 'points'),
    figureColumn('Problems', 'problems'),
    figureColumn('Records', 'records'),
  ], report.authors));
}

function languageCell({language, style, rank}) {
  const kind = style === 'program' ? language : `${language} ${style}`;
  const place = rank === 1 ? html('span', {class: 'badge passed'}, 'record') : quiet(`#${rank}`);
  return [kind, ' ', place];
}

function problemBoard({name, record, entries}) {
  /** @return {Column[]} none if no entry has the field */
  const ifAny = (title, field, cell = (entry) => entry[field]) =>
    entries.some((entry) => entry[field]) ?
        [{title, kind: 'fact', key: (entry) => entry[field], cell}] : [];
  return html('section', {class: 'problem'},
      html('header', {}, html('h2', {}, name), facts(record)),
      html('div', {class: 'card'}, table(`Ranking of ${name}`, [
        figureColumn('Rank', 'overallRank'),
        {
          title: 'Solution', kind: 'name', key: (entry) => entry.name,
          cell: (entry) => html('span', {class: 'file'}, entry.name),
        },
        ...ifAny('Author', 'author'),
        {
          title: 'Language', kind: 'bare', cell: languageCell,
          key: ({language, style}) => `${language} ${style}`,
        },
        ...ifAny('Score', 'score'),
        figureColumn('Bytes', 'bytes'),
        figureColumn('Chars', 'chars'),
        figureColumn('Points', 'points'),
        figureColumn('Time', 'slowestMs', durationText),
        ...ifAny('Date', 'submitted', ({submitted}) => submitted.slice(0, 10)),
      ], [...entries].sort((a, b) => a.overallRank - b.overallRank))));
}

function showBoard() {
  const {problems, unit, remarks} = report;
  const solutions = problems.reduce((count, {entries}) => count + entries.length, 0);
  showPage('Board',
      html('header', {class: 'summary'}, html('div', {},
          html('h1', {}, `Board by ${unit}s`),
          facts(counted(problems.length, 'problem'), counted(solutions, 'solution'),
              'points are 1,000 times the overall record over a solution’s size'))),
      authorsView(),
      problems.map(problemBoard),
      remarks && html('p', {class: 'card notes file'}, remarks));
}

showBoard();
