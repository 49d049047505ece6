// One submission's outcome, and the list of them.

import {detailView, failingCaseOf, unpool} from '../shared/detail.js';
import {facts, fill, html, quiet} from '../shared/dom.js';
import {revealEvidence, textBlock} from '../shared/listing.js';
import {scoreText} from '../shared/scores.js';
import {badge, counted, durationText, memoryText, withCommas} from '../shared/words.js';
import {address, get, queryOf, saveFile, send} from './api.js';
import {actionButton, errorView, outlet} from './forms.js';
import {followJob, linkTo, problemHeader, tableOr, timeView} from './parts.js';

/** A mark for each case, in order. Those after a failure were not run. */
function caseMarks({cases, cases_total: total, passed}) {
  if (cases.length === 0) return null;
  const marks =
    total > 2000
      ? []
      : [
          ...cases.map(({id, verdict}) =>
            html('span', {class: verdict === 'AC' ? 'pass' : 'fail', title: `${id}: ${verdict}`}),
          ),
          ...Array.from({length: total - cases.length}, () => html('span')),
        ];
  return html(
    'div',
    {},
    html('div', {'class': 'marks', 'aria-hidden': 'true'}, marks),
    quiet(`${withCommas(passed)} of ${counted(total, 'case')} passed`),
  );
}

function standingNote({problem, is_ranked: isRanked, is_in_time: isInTime, is_stale: isStale}) {
  return html(
    'p',
    {},
    isStale && 'The cases have changed, so it will be judged again. ',
    !isInTime && 'It came outside its round, so it is not ranked. ',
    isRanked && linkTo(address`#board/${problem}`, 'See the board'),
  );
}

/**
 * Shows the progress in `place`, and returns the view of the verdict, which is that of a report.
 * @param {number | string} id
 * @param {HTMLElement} place
 */
export async function followSubmission(id, place) {
  const submission = await followJob(address`submissions/${id}?page`, place);
  if (!submission) return null;
  const {solution, pool} = submission;
  unpool(solution, pool);
  const whyNoEvidence = 'Its input and output are not shown.';
  const [heading, ...rest] = detailView(solution, failingCaseOf(solution), [], whyNoEvidence);
  return html(
    'div',
    {class: 'card detail'},
    heading,
    rest.shift(),
    caseMarks(solution),
    rest,
    solution.verdict === 'AC' &&
      facts(`slowest case ${durationText(solution.slowestMs)}`, memoryText(solution.memoryKib)),
    standingNote(submission),
  );
}

async function sourceCard(/** @type {string} */ id, /** @type {string} */ name) {
  const path = address`submissions/${id}/source`;
  const text = await (await send('GET', path)).text();
  const place = outlet();
  return html(
    'div',
    {class: 'card'},
    textBlock(
      'Source',
      name,
      html('pre', {}, text),
      actionButton('Download', place, () => saveFile(path, name), {class: 'copy'}),
    ),
    place,
  );
}

export async function submissionPage(/** @type {string} */ id) {
  const {problem, author, submitted, solution: name} = await get(address`submissions/${id}`);
  const place = outlet();
  const body = [
    html('h1', {}, `Submission ${id}`),
    html(
      'p',
      {class: 'quiet'},
      'To ',
      linkTo(address`#problem/${problem}`, problem),
      `, by ${author}, `,
      timeView(submitted),
    ),
    place,
    await sourceCard(id, name),
  ];
  const onShown = async () =>
    revealEvidence(fill(place, await followSubmission(id, place).catch(errorView)));
  return {title: `Submission ${id}`, body, onShown};
}

/** Another member's code, once its round has ended. */
export async function sourcePage(/** @type {string} */ id, /** @type {URLSearchParams} */ query) {
  const title = `Submission ${id}`;
  return {
    title,
    body: [html('h1', {}, title), await sourceCard(id, query.get('file') ?? 'source')],
  };
}

function verdictBadge({verdict}) {
  if (!verdict) return html('span', {class: 'badge skipped'}, 'waiting');
  return badge({verdict, as_expected: verdict === 'AC'});
}

/**
 * @param {string} name of a problem; empty for all
 * @param {URLSearchParams} query
 */
export async function submissionsPage(name, query) {
  const everyone = query.get('everyone');
  const {submissions, before} = await get(
    `submissions${queryOf({problem: name, everyone, before: query.get('before')})}`,
  );
  const title = everyone ? "Everyone's submissions" : 'My submissions';
  return {
    title,
    body: [
      name
        ? problemHeader(await get(address`problems/${name}`), 'submissions')
        : html('h1', {}, title),
      html(
        'div',
        {class: 'card'},
        tableOr(
          title,
          [
            {
              title: 'Submission',
              kind: 'name',
              cell: ({id, solution}) => linkTo(`#submission/${id}`, `${id}: ${solution}`),
            },
            {title: 'Verdict', kind: 'bare', cell: verdictBadge},
            everyone && {title: 'Author', kind: 'prose', cell: ({author}) => author},
            !name && {title: 'Problem', kind: 'fact', cell: ({problem}) => problem},
            {title: 'Language', kind: 'fact', cell: ({language}) => language},
            submissions.some(({score}) => score !== null) && {
              title: 'Score',
              kind: 'fact number',
              cell: scoreText,
            },
            {title: 'Bytes', kind: 'fact number', cell: ({bytes}) => withCommas(bytes)},
            {title: 'Chars', kind: 'fact number', cell: ({chars}) => withCommas(chars)},
            {
              title: 'Time',
              kind: 'fact number',
              cell: ({verdict, time_ms: ms}) => verdict === 'AC' && durationText(ms),
            },
            {title: 'When', kind: 'bare', cell: ({submitted}) => timeView(submitted)},
          ],
          submissions,
          'Nothing has been submitted yet.',
        ),
        before &&
          html(
            'p',
            {},
            linkTo(address`#submissions/${name}` + queryOf({everyone, before}), 'Earlier ones'),
          ),
      ),
    ],
  };
}
