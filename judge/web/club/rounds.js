// The organiser's card for rounds.

import {html, quiet} from '../shared/dom.js';
import {ask, get} from './api.js';
import {actionButton, actionForm, checkbox, inputField} from './forms.js';
import {panelCard} from './parts.js';
import {changingPart} from './people.js';
import {roundTimes} from './problems.js';

/** As an input of type datetime-local has it. */
function localTime(/** @type {Date} */ time) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function roundForm(
  round,
  problems,
  /** @type {HTMLElement} */ place,
  /** @type {() => Promise<void>} */ redraw,
) {
  const timeField = (/** @type {string} */ title, /** @type {string} */ name) =>
    inputField(title, {name, type: 'datetime-local', value: localTime(new Date(round[name]))});
  const save = async ({name, start, deadline}, /** @type {FormData} */ form) => {
    const body = {
      name,
      start: new Date(start),
      deadline: new Date(deadline),
      problems: form.getAll('problem'),
    };
    await (round.id ? ask('PUT', `rounds/${round.id}`, body) : ask('POST', 'rounds', body));
    await redraw();
    return `The round ${name} is saved.`;
  };
  const free = problems.filter((problem) => problem.round === null || problem.round === round.id);
  return actionForm(
    [
      inputField('Name of the round', {name: 'name', value: round.name, maxlength: 100}),
      html(
        'div',
        {class: 'row'},
        timeField('Start, in your time', 'start'),
        timeField('Deadline', 'deadline'),
      ),
      html(
        'fieldset',
        {},
        html('legend', {}, 'Problems'),
        free.map(({name}) =>
          checkbox(name, {name: 'problem', value: name}, round.problems.includes(name)),
        ),
        free.length === 0 && quiet('Each problem is in a round already.'),
      ),
    ],
    'Save the round',
    save,
    place,
  );
}

export async function roundsCard() {
  return panelCard(
    'Rounds',
    await changingPart(async (place, redraw) => {
      const [{rounds}, {problems}] = await Promise.all(['rounds', 'problems'].map(get));
      const remove = async ({id, name}) => {
        if (!confirm(`Delete the round ${name}? Its problems will be open at any time.`))
          return undefined;
        await ask('DELETE', `rounds/${id}`);
        await redraw();
        return `The round ${name} is deleted.`;
      };
      const blank = {
        name: '',
        start: Date.now(),
        deadline: Date.now() + 7 * 86_400_000,
        problems: [],
      };
      return [
        html(
          'p',
          {class: 'quiet'},
          'Problems are hidden until their round starts, and code until it ends.',
        ),
        rounds.map((round) =>
          html(
            'details',
            {},
            html('summary', {}, `${round.name} · `, roundTimes(round)),
            roundForm(round, problems, place, redraw),
            actionButton('Delete the round', place, () => remove(round)),
          ),
        ),
        html(
          'details',
          {},
          html('summary', {}, 'A new round'),
          roundForm(blank, problems, place, redraw),
        ),
      ];
    }),
  );
}
