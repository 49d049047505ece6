// The organiser's page.

import {html, warning} from '../shared/dom.js';
import {address, ask, get, queryOf, saveFile} from './api.js';
import {acting, actionButton, checkbox, chooser, labelled, outlet} from './forms.js';
import {linkTo, panelCard, tableOr} from './parts.js';
import {invitationsCard, membersCard} from './people.js';
import {roundsCard} from './rounds.js';

function problemSettingsCard(/** @type {any[]} */ problems) {
  const place = outlet();
  const showsFailures = ({name, shows_failures: shows}) =>
    checkbox(
      'Show failing cases',
      {
        change: acting(place, async ({target}) => {
          const {checked} = /** @type {HTMLInputElement} */ (target);
          await ask('PUT', address`problems/${name}/settings`, {shows_failures: checked});
          return `Members now see ${checked ? 'every failing case' : 'only the samples'} of ${name}.`;
        }),
      },
      shows,
    );
  const judgeAgain = async (/** @type {string} */ name) => {
    await ask('POST', address`problems/${name}/rejudge`);
    return `The submissions to ${name} are being judged again.`;
  };
  return panelCard(
    'Problems',
    tableOr(
      'Problems',
      [
        {
          title: 'Problem',
          kind: 'name',
          cell: ({name, fault}) => [linkTo(address`#problem/${name}`, name), warning(fault)],
        },
        {title: '', kind: 'bare', cell: showsFailures},
        {
          title: '',
          kind: 'bare',
          cell: ({name}) => actionButton('Judge again', place, () => judgeAgain(name)),
        },
      ],
      problems,
      'No problem is served.',
    ),
    place,
  );
}

async function exportCard() {
  const {rounds} = await get('rounds');
  const place = outlet();
  const round = chooser({}, [['', 'all problems'], ...rounds.map(({id, name}) => [id, name])], '');
  const saveStandings = () =>
    saveFile(`standings.csv${queryOf({round: round.value})}`, 'standings.csv');
  const storeSolutions = async () =>
    tableOr(
      'Exported solutions',
      [
        {title: 'Author', kind: 'name', cell: ({author}) => author},
        {
          title: 'Stored as',
          kind: 'prose',
          cell: ({problem, stored_as: file, error}) =>
            file ? html('span', {class: 'file'}, file) : `not stored, for ${problem}: ${error}`,
        },
      ],
      (await ask('POST', `export${queryOf({round: round.value})}`)).solutions,
      'No solution is accepted yet.',
    );
  return panelCard(
    'Export',
    html('p', {class: 'quiet'}, "The best solutions are each problem's shortest in each language."),
    labelled('Of', round),
    html(
      'div',
      {class: 'row'},
      actionButton('Download the standings as CSV', place, saveStandings),
      actionButton('Store the best in solutions/', place, storeSolutions),
    ),
    place,
  );
}

export async function organisePage() {
  const [members, invitations, rounds, exports, {problems}] = await Promise.all([
    membersCard(),
    invitationsCard(),
    roundsCard(),
    exportCard(),
    get('problems'),
  ]);
  return {
    title: 'Organise',
    body: [
      html(
        'header',
        {class: 'heading'},
        html('h1', {}, 'Organise'),
        linkTo('#submissions?everyone=1', "Everyone's submissions"),
      ),
      html(
        'div',
        {class: 'columns'},
        html('div', {}, invitations, members),
        html('div', {}, rounds, problemSettingsCard(problems), exports),
      ),
    ],
  };
}
