// A problem's board, how its records fell, and the totals by person.

import {html, quiet, warning} from '../shared/dom.js';
import {scoreText} from '../shared/scores.js';
import {counted, durationText, withCommas} from '../shared/words.js';
import {address, get, queryOf, session} from './api.js';
import {upheldCard} from './challenges.js';
import {chooser, labelled} from './forms.js';
import {linkTo, panelCard, problemHeader, tableOr, timeView} from './parts.js';

/** @typedef {import('../shared/table.js').Column<any>} Column */

/** What each board goes by, after the score. Less is better. */
const boardMeasures = {
  bytes: {of: ({bytes}) => bytes, text: (value) => counted(value, 'byte')},
  chars: {of: ({chars}) => chars, text: (value) => counted(value, 'char')},
  time: {of: (entry) => entry.cpu_ms ?? entry.time_ms, text: durationText},
  score: {of: () => 0, text: () => ''},
};

/** A chooser for one part of the page's query. */
function viewChooser(
  /** @type {string} */ title,
  /** @type {string} */ key,
  choices,
  /** @type {URLSearchParams} */ query,
) {
  const change = () => {
    query.set(key, select.value);
    location.hash = `${location.hash.split('?')[0]}?${query}`;
  };
  const select = chooser({id: `choose-${key}`, change}, choices, query.get(key));
  return labelled(title, select);
}

function inBoardOrder(entries, measure) {
  const behind = ({score, objective}) => (objective === 'min' ? 1 : -1) * (score ?? 0);
  return [...entries].sort(
    (a, b) => behind(a) - behind(b) || measure.of(a) - measure.of(b) || a.submission - b.submission,
  );
}

function entryLinks(entry, problem) {
  const isPrivy = entry.author === session.member.name || session.member.is_organiser;
  return html(
    'span',
    {class: 'links'},
    isPrivy
      ? linkTo(`#submission/${entry.submission}`, 'Code')
      : problem.shows_code &&
          linkTo(address`#source/${entry.submission}?file=${entry.solution}`, 'Code'),
    problem.takes_challenges &&
      linkTo(address`#challenge/${problem.name}?submission=${entry.submission}`, 'Challenge'),
  );
}

function boardTable(entries, problem, /** @type {string} */ sort) {
  return tableOr(
    'Board',
    [
      {title: 'Rank', kind: 'fact number', cell: (_, index) => index + 1},
      {
        title: 'Name',
        kind: 'name',
        cell: ({author}) => (author === session.member.name ? html('strong', {}, author) : author),
      },
      {
        title: 'Language',
        kind: 'bare',
        cell: (entry) => [entry.language_name, entry.style === 'function' && quiet(' function')],
      },
      problem.is_scored && {title: 'Score', kind: 'fact number', cell: scoreText},
      {title: 'Bytes', kind: 'fact number', cell: ({bytes}) => withCommas(bytes)},
      {title: 'Chars', kind: 'fact number', cell: ({chars}) => withCommas(chars)},
      {title: 'Time', kind: 'fact number', cell: ({cpu_ms: ms}) => durationText(ms)},
      ['bytes', 'chars'].includes(sort) && {
        title: 'Points',
        kind: 'fact number',
        cell: ({points}) => withCommas(points),
      },
      {title: 'When', kind: 'bare', cell: ({submitted}) => timeView(submitted)},
      {title: '', kind: 'bare', cell: (entry) => entryLinks(entry, problem)},
    ],
    inBoardOrder(entries, boardMeasures[sort]),
    'No solution is accepted yet.',
  );
}

/** With no language, those that took the overall record. The latest comes first. */
function recordTable(records, /** @type {string | null} */ language, measure) {
  const before = new Map();
  const lines = records
    .filter((record) => (language ? record.language === language : record.took_overall_record))
    .map((record) => {
      const contest = language && record.style;
      const gain = before.has(contest) ? measure.of(before.get(contest)) - measure.of(record) : 0;
      before.set(contest, record);
      return {...record, gain};
    });
  return tableOr(
    'Records',
    [
      {title: 'Name', kind: 'name', cell: ({author}) => author},
      {
        title: 'Record',
        kind: 'bare',
        cell: (line) => [
          [line.score !== null && `${scoreText(line)} points`, measure.text(measure.of(line))]
            .filter(Boolean)
            .join(', '),
          line.gain > 0 && quiet(`, by ${measure.text(line.gain)}`),
        ],
      },
      {
        title: 'Language',
        kind: 'bare',
        cell: (line) => [line.language, line.style === 'function' && quiet(' function')],
      },
      {title: 'When', kind: 'bare', cell: ({submitted}) => timeView(submitted)},
    ],
    lines.reverse(),
    'There is no record yet.',
  );
}

function staleWarning({stale}) {
  return (
    stale > 0 &&
    warning(`the cases have changed. ${counted(stale, 'submission')} must be judged again.`)
  );
}

export async function boardPage(/** @type {string} */ name, /** @type {URLSearchParams} */ query) {
  const problem = await get(address`problems/${name}`);
  const sorts = [...(problem.is_scored ? ['score'] : []), 'bytes', 'chars', 'time'];
  const sort = sorts.includes(query.get('sort')) ? query.get('sort') : sorts[0];
  const language = query.get('language');
  const [board, {records}, {challenges}] = await Promise.all(
    [
      `board${queryOf({problem: name, sort, language})}`,
      address`problems/${name}/records?sort=${sort}`,
      address`problems/${name}/challenges`,
    ].map(get),
  );
  const languages = problem.languages.filter(({id}) =>
    records.some((record) => record.language === id),
  );
  return {
    title: `Board of ${problem.title}`,
    body: [
      problemHeader(problem, 'board'),
      staleWarning(board),
      html(
        'div',
        {class: 'card'},
        html(
          'div',
          {class: 'row'},
          viewChooser(
            'By',
            'sort',
            sorts.map((key) => [key, key === 'chars' ? 'characters' : key]),
            query,
          ),
          viewChooser(
            'Language',
            'language',
            [['', 'all'], ...languages.map(({id, name}) => [id, name])],
            query,
          ),
        ),
        boardTable(board.entries, problem, sort),
      ),
      html(
        'div',
        {class: 'columns history'},
        panelCard('How the record fell', recordTable(records, language, boardMeasures[sort])),
        problem.takes_challenges && upheldCard(challenges),
      ),
    ],
  };
}

export async function standingsPage(/** @type {string} */ _, /** @type {URLSearchParams} */ query) {
  const [board, {rounds}] = await Promise.all(
    [`board${queryOf({round: query.get('round'), sort: query.get('sort')})}`, 'rounds'].map(get),
  );
  /** @type {(title: string, key: string) => Column} */
  const tally = (title, key) => ({
    title,
    kind: 'fact number',
    cell: (total) => withCommas(total[key]),
    key: (total) => -total[key],
  });
  return {
    title: 'Standings',
    body: [
      html('h1', {}, 'Standings'),
      html(
        'p',
        {class: 'quiet'},
        'A best solution gets 1,000 points times the record over its size.',
      ),
      staleWarning(board),
      html(
        'div',
        {class: 'card'},
        html(
          'div',
          {class: 'row'},
          viewChooser(
            'By',
            'sort',
            [
              ['bytes', 'bytes'],
              ['chars', 'characters'],
            ],
            query,
          ),
          viewChooser(
            'Round',
            'round',
            [['', 'all problems'], ...rounds.map(({id, name}) => [String(id), name])],
            query,
          ),
        ),
        tableOr(
          'Standings',
          [
            {title: 'Rank', kind: 'fact number', cell: ({rank}) => rank, key: ({rank}) => rank},
            {title: 'Name', kind: 'name', cell: ({author}) => author},
            tally('Points', 'points'),
            board.entries.some(({score}) => score !== null) && tally('Score', 'score'),
            tally('Problems', 'problems'),
            tally('Records', 'records'),
            tally('Challenges', 'challenges'),
          ],
          board.authors,
          'No solution is accepted yet.',
        ),
      ),
    ],
  };
}
