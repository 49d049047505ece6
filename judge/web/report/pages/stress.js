// The page of a stress run: how the search went, and the smallest failure.

import {failingCaseOf, unpool} from '../../shared/detail.js';
import {html, paragraph} from '../../shared/dom.js';
import {seedText, verdictName} from '../../shared/words.js';
import {findingView} from '../findings.js';
import {places} from '../navigation.js';
import {fixedPanel} from '../panel.js';
import {limitFacts, problemNotes, report, showReport} from '../report.js';

function showStress() {
  const {problem, solution, search, remarks, doubt, inputBase64} = report;
  unpool(solution, report.pool);
  const evidence = failingCaseOf(solution)?.evidence;
  if (evidence && inputBase64) evidence.input.base64 = inputBase64;
  const outcome = solution.verdict === 'AC' ? 'no failure found' : verdictName(solution);
  const result = doubt ? solution.message : outcome;
  const details =
      [problem.name, 'stress', seedText(report.seed), ...limitFacts(problem), report.isolation];
  showReport({heading: `${solution.name}: ${result}`, details},
      problemNotes(problem),
      search && html('div', {class: 'card search'},
          [search, ...remarks].map((line) => paragraph(line))),
      doubt ? findingView(doubt) : fixedPanel(solution));
  places.start();
}

showStress();
