// All that is known of one solution on one case.

import {withEnding} from './copy.js';
import {facts, fill, html, quiet} from './dom.js';
import {commandBlock, listing, log} from './listing.js';
import {groupScores, isPartial, scoreDemands, scoreText} from './scores.js';
import {
  badge, counted, durationText, memoryText, seedText, stateOf, verdictName, verdictNames,
  withCommas,
} from './words.js';

export const failingCaseOf = (solution) => solution.cases[solution.failing];
export const reasonOf = (test) => test.reason ?? '';
const pictureOf = (test) => test.evidence?.picture;

/** The data holds each long text once, in a pool. This puts the texts in place of their indices. */
export function unpool(solution, pool) {
  for (const test of solution.cases) {
    if ('reason' in test) test.reason = pool[test.reason];
    const {evidence} = test;
    for (const name in evidence?.pooled) evidence[name] = pool[evidence.pooled[name]];
  }
}

function picture(address, test) {
  return html('figure', {class: 'picture'}, html('figcaption', {}, 'Picture'),
      html('img', {src: address, alt: `The problem's drawing of the output on ${test.id}`}));
}

/** Says what a page had no room or time for, and gives the command that shows it. */
function missingView(what, test) {
  const command = test.again && withEnding(test.again, ' --html case.html');
  return [html('p', {class: 'quiet'}, what), commandBlock('Make a page of this case', command)];
}

function evidenceView(solution, test, whyNoEvidence) {
  const {evidence} = test;
  if (test.reused) {
    return missingView('This result was reused from an earlier run, without its texts.', test);
  }
  if (!failingCaseOf(solution).evidence && !failingCaseOf(solution).reused) {
    return html('p', {class: 'quiet'}, whyNoEvidence);
  }
  if (!evidence) {
    return missingView('This solution failed so often that the input and output of this case are ' +
        'left out, to keep the page small.', test);
  }
  const address = pictureOf(test);
  const dialogue = evidence.dialogue;
  const answerTitle = evidence.oneOfMany ? 'Jury\'s answer' : 'Answer';
  return [
    html('div', {class: 'evidence'},
        address && picture(address, test),
        html('div', {class: 'texts'},
            listing('Input', evidence.input),
            !dialogue && html('div', {class: 'comparison'},
                listing(answerTitle, evidence.answer),
                listing('Output', evidence.output)))),
    evidence.notIllustrated && missingView(
        `Only a solution's first ${evidence.mostIllustrated} failures get a picture or a dialogue.`,
        test),
    !address && !evidence.notIllustrated && solution.cases.some(pictureOf) &&
        html('p', {class: 'quiet'}, 'No picture: this case is too large, or could not be drawn.'),
    log('Dialogue of a second run (< to the solution, > from it)', dialogue),
    log('Standard error', evidence.errors),
    commandBlock('Print the whole input', test.printInput),
  ];
}

/** A source is laid out only when it is asked for. */
function sourceView(solution, isOpen) {
  const body = html('div');
  const toggle = () => fill(body, listing(solution.name, solution.source, (text) => text));
  const view = html('details', {class: 'source', toggle}, html('summary', {}, 'Source'), body);
  view.open = isOpen;
  return view;
}

function caseView(solution, test, whyNoEvidence) {
  return [
    html('p', {class: test.verdict === 'AC' ? 'reason' : 'reason failed'},
        html('strong', {}, `${test.id}: ${verdictNames[test.verdict]}`), ' ',
        quiet([durationText(test.time_ms), memoryText(test.memory_kib), seedText(test.seed),
          ...'score' in test ? [`score ${withCommas(test.score)}`] : []].join(' · ')),
        html('span', {}, reasonOf(test))),
    test.verdict !== 'AC' && evidenceView(solution, test, whyNoEvidence),
  ];
}

function outcomeView(solution) {
  const hasFailed = !['passed', 'skipped'].includes(stateOf(solution));
  return html('p', {class: hasFailed ? 'reason failed' : 'reason'},
      html('strong', {}, verdictName(solution)),
      html('span', {}, solution.message));
}

/** With no `test`, it is the solution as a whole: accepted, skipped, or failed before any case. */
export function detailView(solution, test, buttons, whyNoEvidence) {
  const {again} = test ?? solution;
  const expected = solution.expected.join(' or ');
  // A rule on the solution's verdicts can fail it for more than any one case says.
  const hasOwnMessage = !solution.message.startsWith(`${failingCaseOf(solution)?.id}: `);
  return [
    html('header', {},
        html('h3', {}, html('span', {class: 'file'}, solution.name), ' ', badge(solution)),
        html('div', {class: 'buttons'}, buttons)),
    facts(solution.language && `${solution.language} ${solution.style}`,
        counted(solution.bytes, 'byte'),
        solution.chars !== solution.bytes && counted(solution.chars, 'char'),
        solution.score !== null && `${scoreText(solution)} points`,
        expected !== 'AC' && !isPartial(solution) && `must get ${expected}`,
        scoreDemands(solution),
        solution.reused && 'reused',
        solution.notes,
        solution.hint,
        test && hasOwnMessage && solution.message),
    groupScores(solution),
    test ? caseView(solution, test, whyNoEvidence) : outcomeView(solution),
    log(solution.verdict === 'CE' ? 'Compiler messages' : 'Details', solution.details),
    commandBlock('Repeat with', again),
    solution.source && sourceView(solution, !test),
  ];
}
