// A fault or a suspicion, with the input that shows it.

import {detailCard, html, outcome, remark} from '../shared/dom.js';
import {caseLogs, caseTexts, textBlock} from '../shared/listing.js';

export function textsView(texts) {
  if (!texts) return null;
  const {shownBytes, totalBytes, base64} = texts.input;
  return [
    caseTexts(texts),
    shownBytes < totalBytes && !base64 && remark('This page has no room for the whole input. ' +
        '"judge case" prints that of a case, and --json gives that of a hole.'),
    caseLogs(texts),
  ];
}

export function findingView({isFault, message, texts}) {
  return detailCard(
      isFault ? outcome('failed', 'Fault', message) : outcome('suspicion', 'Warning', message),
      textsView(texts));
}

export function mistakesView(errors) {
  const lines = errors.map(({message, remedy}) => remedy ? `${message}; ${remedy}` : message);
  return detailCard(textBlock('Mistakes in its files', '', html('pre', {}, lines.join('\n'))));
}
