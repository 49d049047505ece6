// All that is known of one solution on one case.

const pooled = (index) => report.pool[index];
const reasonOf = (test) => 'reason' in test ? pooled(test.reason) : '';
const pictureOf = (test) => pooled(test.evidence?.picture);

function solutionLink(solution, open) {
  const parts = solution.name.split(/(?<=[/_])/).map((part) => [part, html('wbr')]);
  return html('button', {class: 'file link', click: () => open(solution)}, parts);
}

function picture(address, test) {
  return html('figure', {class: 'picture'}, html('figcaption', {}, 'Picture'),
      html('img', {src: address, alt: `The problem's drawing of the output on ${test.id}`}));
}

function evidenceView(solution, test) {
  const {evidence} = test;
  if (!solution.cases[solution.failing].evidence) {
    return html('p', {class: 'quiet'}, 'This result was read from a JSON report, which keeps no ' +
        'input or output. Judge the case again to see them.');
  }
  if (!evidence) {
    return html('p', {class: 'quiet'}, 'This solution failed so often that the input and output ' +
        'of this case are left out, to keep the page small. The command below shows them.');
  }
  const address = pictureOf(test);
  const dialogue = pooled(evidence.dialogue);
  const answerTitle = evidence.oneOfMany ? 'The jury\'s answer' : 'Answer';
  return [
    html('div', {class: 'evidence'},
        address && picture(address, test),
        html('div', {class: 'texts'},
            listing('Input', pooled(evidence.input)),
            !dialogue && html('div', {class: 'comparison'},
                listing(answerTitle, pooled(evidence.answer)),
                listing('Output', pooled(evidence.output))))),
    !address && solution.cases.some(pictureOf) && html('p', {class: 'quiet'},
        'No picture: only a solution\'s first failures are drawn, and no case that is too large.'),
    log('Dialogue of a second run (< to the solution, > from it)', dialogue),
    log('Standard error', pooled(evidence.errors)),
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

function caseView(solution, test) {
  return [
    html('p', {class: test.verdict === 'AC' ? 'reason' : 'reason failed'},
        html('strong', {}, `${test.id}: ${verdictNames[test.verdict]}`), ' ',
        quiet(`${durationText(test.cpu_ms)} · ${memoryText(test.memory_kib)} · seed ${test.seed}`),
        html('span', {}, reasonOf(test))),
    test.verdict !== 'AC' && evidenceView(solution, test),
  ];
}

function outcomeView(solution) {
  const isFailure = !['passed', 'skipped'].includes(stateOf(solution));
  return html('p', {class: isFailure ? 'reason failed' : 'reason'},
      html('strong', {}, verdictName(solution)),
      html('span', {}, solution.message));
}

/** With no `test`, it is the solution as a whole: accepted, skipped, or failed before any case. */
function detailView(solution, test, buttons = []) {
  const again = test?.again ?? (test ? '' : solution.again);
  const expected = solution.expected.join(' or ');
  // A rule on the solution's verdicts can fail it for more than any one case says.
  const hasOwnMessage = !solution.message.startsWith(`${solution.cases[solution.failing]?.id}: `);
  return [
    html('header', {},
        html('h3', {}, html('span', {class: 'file'}, solution.name), ' ', badge(solution)),
        html('div', {class: 'buttons'}, buttons)),
    facts(solution.language && `${solution.language} ${solution.style}`,
        counted(solution.bytes, 'byte'),
        solution.chars !== solution.bytes && counted(solution.chars, 'char'),
        expected !== 'AC' && `must get ${expected}`,
        solution.notes,
        solution.hint,
        test && hasOwnMessage && solution.message),
    test ? caseView(solution, test) : outcomeView(solution),
    log(solution.verdict === 'CE' ? 'Compiler messages' : 'Details', solution.details),
    log('Repeat with', again),
    solution.source && sourceView(solution, !test),
  ];
}

/** The panel under a grid. It takes the focus, and gives it back on Escape. */
class DetailPanel {
  constructor(onShow) {
    this.onShow = onShow;
    this.node = html('section', {
      class: 'card detail', 'aria-label': 'Detail', tabindex: -1, hidden: '',
      keydown: (event) => event.key === 'Escape' && this.close(),
    });
  }

  show(solution, test = solution.cases[solution.failing]) {
    const close = html('button', {class: 'close', click: () => this.close()}, 'Close');
    fill(this.node, detailView(solution, test, [this.stepButtons(solution, test), close]));
    this.node.hidden = false;
    revealMarks(this.node);
    this.onShow(solution, test);
  }

  open(solution, test) {
    if (!this.node.contains(document.activeElement)) this.opener = document.activeElement;
    this.show(solution, test);
    this.node.focus({preventScroll: true});
    this.node.scrollIntoView({block: this.node.offsetHeight > innerHeight ? 'start' : 'nearest'});
  }

  close() {
    this.node.hidden = true;
    this.onShow();
    if (this.opener instanceof HTMLElement || this.opener instanceof SVGElement) {
      this.opener.focus();
    }
  }

  /** They go round a solution's failures, and keep the focus so that Enter can be pressed again. */
  stepButtons(solution, test) {
    const failures = solution.cases.filter((other) => other.verdict !== 'AC');
    const at = failures.indexOf(test);
    if (failures.length < 2 || at < 0) return null;
    const button = (name, step) => html('button', {
      'data-step': step,
      click: () => {
        this.show(solution, failures.at((at + step) % failures.length));
        this.node.querySelector(`[data-step="${step}"]`).focus();
      },
    }, name);
    return [
      quiet(`failure ${withCommas(at + 1)} of ${withCommas(failures.length)}`),
      button('Previous', -1),
      button('Next', 1),
    ];
  }
}
