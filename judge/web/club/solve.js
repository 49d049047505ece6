// The page on which a problem is read, tried and submitted.

import {detailCard, fill, html, outcome, paragraph, warning} from '../shared/dom.js';
import {listing, log, revealEvidence} from '../shared/listing.js';
import {durationText, memoryText, verdictNames} from '../shared/words.js';
import {address, ask, get} from './api.js';
import {SourceEditor} from './editor.js';
import {actionButton, errorView, inputArea, labelled, outlet} from './forms.js';
import {followJob, problemPage} from './parts.js';
import {besideStatement, roundTimes} from './problems.js';
import {followSubmission} from './submissions.js';

function tryView({verdict, message, details, output, stderr, time_ms: ms, memory_kib: kib}) {
  const hasEndedWell = verdict === 'AC';
  return detailCard(
    outcome(
      hasEndedWell ? '' : 'failed',
      hasEndedWell ? 'It ran, and its output was not checked' : verdictNames[verdict],
      message,
      output && `${durationText(ms)} · ${memoryText(kib)}`,
    ),
    log('Compiler messages', details),
    output && [listing('Output', output), log('Standard error', stderr)],
  );
}

function workbench(problem, /** @type {HTMLElement} */ place) {
  if (problem.languages.length === 0)
    return warning("the server has none of this problem's languages.");
  const editor = new SourceEditor(problem);
  const input = inputArea(4);
  const example = problem.examples[0]?.input;
  if (example && example.shownBytes === example.totalBytes) input.value = example.text;

  // Only the latest job's outcome is shown. An earlier one goes on, and is among the submissions.
  const start = async (/** @type {string} */ kind, /** @type {object} */ fields, follow) => {
    const {id} = await ask('POST', address`problems/${problem.name}/${kind}`, {
      ...editor.fields(),
      ...fields,
    });
    const own = html('div');
    fill(place, own);
    follow(id, own)
      .catch(errorView)
      .then((/** @type {any} */ view) => {
        fill(own, view);
        if (own.isConnected) own.scrollIntoView({block: 'nearest'});
        revealEvidence(own);
      });
  };
  const followTry = async (id, own) => {
    const result = await followJob(`tries/${id}`, own);
    return result && tryView(result);
  };
  const submit = actionButton('Submit', place, () => start('submissions', {}, followSubmission), {
    class: 'primary',
  });
  editor.bind({
    'Ctrl-Enter': () => submit.click(),
    'Cmd-Enter': () => submit.click(),
    'Esc': () => submit.focus(),
  });
  return html(
    'section',
    {'class': 'card workbench', 'aria-label': 'Your solution'},
    editor.node,
    html('div', {}, submit),
    problem.takes_tries && [
      problem.takes_input && labelled('Your own input', input),
      html(
        'div',
        {},
        actionButton('Try it', place, () =>
          start('tries', {input: problem.takes_input ? input.value : ''}, followTry),
        ),
      ),
    ],
  );
}

export async function solvePage(/** @type {string} */ name) {
  const [problem, {rounds}] = await Promise.all([address`problems/${name}`, 'rounds'].map(get));
  const round = rounds.find(({id}) => id === problem.round);
  const place = outlet();
  return problemPage(
    problem,
    'problem',
    problem.title,
    round && paragraph(`${round.name} · `, roundTimes(round)),
    besideStatement(problem, workbench(problem, place), place),
  );
}
