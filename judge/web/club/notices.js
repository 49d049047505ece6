// Tells a member, on every page until it is dismissed, that a submission has lost its rank.

import {html, linkTo, paragraph} from '../shared/dom.js';
import {counted, verdictNames} from '../shared/words.js';
import {ask} from './api.js';
import {actionButton, outlet} from './forms.js';

const mostShown = 5;

function lossView({submission: {id, solution, problem, verdict, broken_by: finder}}) {
  return paragraph(
    linkTo(`#submission/${id}`, `Your submission ${id}`),
    `, ${solution} to ${problem}, no longer counts. `,
    finder
      ? `${finder}'s challenge proved it wrong.`
      : `It was judged again: ${verdictNames[verdict]}.`,
  );
}

/** @param {any[]} notices the latest first */
export function noticesView(notices) {
  if (notices.length === 0) return null;
  const place = outlet();
  const dismiss = async () => {
    await ask('DELETE', `notices/${notices[0].id}`);
    view.remove();
    document.querySelector('main').focus({preventScroll: true});
  };
  const more = notices.length - mostShown;
  const view = html(
    'section',
    {'class': 'card notices', 'aria-label': 'Notices'},
    notices.slice(0, mostShown).map(lossView),
    more > 0 && paragraph(`The same goes for ${counted(more, 'other submission')}.`),
    actionButton('Dismiss', place, dismiss),
    place,
  );
  return view;
}
