// The page of a stress run: how the search went, and the smallest failure.

import {failingCaseOf, unpool} from '../../shared/detail.js';
import {facts, html, showPage} from '../../shared/dom.js';
import {limitFacts, problemNotes, verdictName} from '../../shared/words.js';
import {report} from '../data.js';
import {places} from '../navigation.js';
import {fixedPanel} from '../panel.js';

function showStress() {
  const {problem, solution, search, remarks, inputBase64} = report;
  unpool(solution, report.pool);
  const evidence = failingCaseOf(solution)?.evidence;
  if (evidence && inputBase64) evidence.input.base64 = inputBase64;
  const outcome = solution.verdict === 'AC' ? 'no failure found' : verdictName(solution);
  const title = `${solution.name}: ${outcome}`;
  showPage(title,
      html('header', {class: 'summary'}, html('div', {},
          html('h1', {}, title),
          facts(problem.name, 'stress', `seed ${report.seed}`, ...limitFacts(problem),
              report.isolation))),
      problemNotes(problem),
      search && html('div', {class: 'card search'},
          [search, ...remarks].map((line) => html('p', {}, line))),
      fixedPanel(solution));
  places.start();
}

showStress();
