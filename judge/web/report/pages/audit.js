// The page of an audit, of one problem or of a whole contest.

import {badge, facts, html, linkTo, paragraph} from '../../shared/dom.js';
import {table} from '../../shared/table.js';
import {counted, seedText} from '../../shared/words.js';
import {auditView} from '../audit_view.js';
import {mistakesView} from '../findings.js';
import {chapter, limitFacts, report, showReport} from '../report.js';

const detailsOf = ({problem, seed, isolation}) =>
  [counted(problem.cases.length, 'case'), seedText(seed), ...limitFacts(problem), isolation];

/** Not every browser opens the disclosure that holds what a link leads to. */
function revealHole() {
  const hole = document.getElementById(location.hash.slice(1));
  if (!hole?.matches('.hole')) return;
  hole.closest('details').open = true;
  hole.scrollIntoView();
}

function showOne(audit) {
  const [outcome, ...more] = audit.conclusion.split('; ');
  showReport({heading: `${audit.problem.name}: ${outcome}`, details: ['audit', ...detailsOf(audit)]},
      paragraph(more.join('; ')),
      auditView(audit, '', chapter));
}

function outcomeBadge({passed, couldTell}) {
  if (!passed) return badge('surprise', '✕ not to be trusted');
  return couldTell ? badge('passed', '✓ none found') : badge('expected', 'could not tell');
}

function showContest({conclusion, audits, refused_problems: refused}) {
  const idOf = (audit) => `problem-${audits.indexOf(audit)}`;
  const section = (title, parts) => parts.length > 0 && [html('h3', {}, title), parts];
  showReport({heading: conclusion, details: ['audit']},
      html('div', {class: 'card checks'}, table('Problems', [
        {title: 'Problem', kind: 'bare', cell: (one) => linkTo(`#${idOf(one)}`, one.problem.name)},
        {title: 'Outcome', kind: 'bare', cell: outcomeBadge},
        {title: 'Conclusion', kind: 'prose', cell: (one) => one.conclusion},
      ], audits)),
      refused.map(({name, errors}) => chapter(`${name}: refused`, [mistakesView(errors)])),
      audits.map((audit) => html('section', {class: 'audited', id: idOf(audit)},
          html('h2', {}, audit.problem.name),
          facts(...detailsOf(audit)),
          auditView(audit, `${idOf(audit)}-`, section))));
}

if (report.audits.length === 1 && report.refused_problems.length === 0) {
  showOne(report.audits[0]);
} else {
  showContest(report);
}
addEventListener('hashchange', revealHole);
revealHole();
