// What the judge wrote into this page, and the frame that every report has.

import {facts, html, showPage, warning} from '../shared/dom.js';
import {withCommas} from '../shared/words.js';

export const report = JSON.parse(document.getElementById('report').textContent);

/** @param {{title?: string, heading: string, details: any[], aside?: any}} summary */
export function showReport({heading, title = heading, details, aside}, ...body) {
  showPage(title,
      html('header', {class: 'summary'},
          html('div', {}, html('h1', {}, heading), facts(...details)), aside),
      body);
}

/** @return {string[]} */
export function limitFacts({limits, tolerance}) {
  return [`${limits.time_s} s`, `${withCommas(limits.memory_mib)} MiB`, tolerance.text];
}

export function problemNotes({notes, tolerance}) {
  return [
    warning(tolerance.warning),
    notes.length > 0 && html('p', {class: 'quiet notes'}, notes.join('\n')),
  ];
}

/** A heading and what is below it, or nothing if there is nothing to show. */
export const chapter = (title, parts) => parts.length > 0 && [html('h2', {}, title), parts];
