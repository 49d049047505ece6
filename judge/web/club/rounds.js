// The organiser's card for rounds.

import {disclosure, html, inline, remark} from '../shared/dom.js';
import {get} from './api.js';
import {actionButton, actionForm, checkbox, inputField} from './forms.js';
import {roundTimes} from './problems.js';

/** As an input of type datetime-local has it. */
function localTime(/** @type {Date} */ time) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function roundForm(round, problems, /** @type {HTMLElement} */ place, change) {
  const timeField = (/** @type {string} */ title, /** @type {string} */ name) =>
    inputField(title, {name, type: 'datetime-local', value: localTime(new Date(round[name]))});
  // A field has no seconds, so a time that was not edited goes back as it came.
  const timeOf = (/** @type {string} */ name, /** @type {string} */ value) =>
    new Date(round.id && value === localTime(new Date(round[name])) ? round[name] : value);
  const save = async ({name, start, deadline}, /** @type {FormData} */ form) => {
    const body = {
      name,
      start: timeOf('start', start),
      deadline: timeOf('deadline', deadline),
      problems: form.getAll('problem'),
    };
    await (round.id ? change('PUT', `rounds/${round.id}`, body) : change('POST', 'rounds', body));
    return `The round ${name} is saved.`;
  };
  return actionForm(
    [
      inputField('Name of the round', {name: 'name', value: round.name, maxlength: 100}),
      inline(timeField('Start, in your time', 'start'), timeField('Deadline', 'deadline')),
      html(
        'fieldset',
        {},
        html('legend', {}, 'Problems'),
        problems.map(({name}) =>
          checkbox(name, {name: 'problem', value: name}, round.problems.includes(name)),
        ),
      ),
    ],
    'Save the round',
    save,
    place,
  );
}

export async function roundsView(place, change) {
  const [{rounds}, {problems}] = await Promise.all(['rounds', 'problems'].map(get));
  const remove = async ({id, name}) => {
    if (!confirm(`Delete the round ${name}? Its problems will no longer wait for it.`))
      return undefined;
    await change('DELETE', `rounds/${id}`);
    return `The round ${name} is deleted.`;
  };
  const blank = {
    name: '',
    start: Date.now(),
    deadline: Date.now() + 7 * 86_400_000,
    problems: [],
  };
  return [
    remark('Problems are hidden until their round starts, and code until it ends.'),
    rounds.map((round) =>
      disclosure(
        [`${round.name} · `, roundTimes(round)],
        roundForm(round, problems, place, change),
        round.state !== 'ended' && actionButton('Delete the round', place, () => remove(round)),
      ),
    ),
    disclosure('A new round', roundForm(blank, problems, place, change)),
  ];
}
