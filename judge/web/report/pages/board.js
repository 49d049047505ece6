// The page of the board: the authors' totals, then each problem's ranking. It holds no source.

import {hasScores, scoreColumn, sizeColumns, totalColumns} from '../../shared/columns.js';
import {badge, card, facts, fileName, html, quiet} from '../../shared/dom.js';
import {column, figure, table} from '../../shared/table.js';
import {counted, durationText, kindOf} from '../../shared/words.js';
import {report, showReport} from '../report.js';

function languageCell(entry) {
  const {rank} = entry;
  return [kindOf(entry), ' ', rank === 1 ? badge('passed', 'record') : quiet(`#${rank}`)];
}

function problemBoard({name, record}) {
  const entries = report.entries.filter(({problem}) => problem === name)
      .sort((a, b) => a.overall_rank - b.overall_rank);
  const anyHas = (field) => entries.some((entry) => entry[field]);
  return html('section', {class: 'problem'},
      html('header', {}, html('h2', {}, name), facts(record)),
      card(table(`Ranking of ${name}`, [
        figure('Rank', 'overall_rank'),
        column('Solution', 'name', 'name', (file) => fileName(file)),
        anyHas('author') && column('Author', 'fact', 'author'),
        {title: 'Language', kind: 'bare', key: kindOf, cell: languageCell},
        hasScores(entries) && scoreColumn,
        ...sizeColumns,
        figure('Points', 'points'),
        figure('Time', 'cpu_ms', durationText),
        anyHas('submitted') && column('Date', 'fact', 'submitted', (time) => time?.slice(0, 10)),
      ], entries)));
}

function showBoard() {
  const {problems, entries, authors, remarks} = report;
  const details = [counted(problems.length, 'problem'), counted(entries.length, 'solution'),
    'points are 1,000 times the overall record over a solution’s size'];
  showReport({title: 'Board', heading: `Board by ${report.ranked_by}`, details},
      authors.length > 0 && html('div', {class: 'card authors'},
          html('h2', {}, 'Authors'), table('Authors', totalColumns, authors)),
      problems.map(problemBoard),
      remarks && html('p', {class: 'card notes file'}, remarks));
}

showBoard();
