// The accepted solutions of a problem: their ranks, and their bytes against their time.

const seriesOf = (entry) => entry.unbeaten ? 1 : 0;

function rankingLegend() {
  return legend([markerKey(1), 'unbeaten on both size and speed, in its language and style'],
      [markerKey(0), 'beaten']);
}

function rankingTable(entries, open) {
  const rows = entries.map(({solution, ...entry}) => [
    `${solution.language} ${solution.style === 'program' ? '' : solution.style}`,
    entry.rank,
    [
      html('span', {role: 'img', 'aria-label': entry.unbeaten ? 'unbeaten' : 'beaten'},
          markerKey(seriesOf(entry))),
      solutionLink(solution, open),
    ],
    withCommas(solution.bytes),
    durationText(solution.slowestMs),
    memoryText(solution.memoryKib),
  ]);
  return table('Ranking', 'lrlrrr',
      ['Language', 'Rank', 'Solution', 'Bytes', 'Time', 'Memory'], rows);
}

/** Names the points, the unbeaten first, where a name fits without covering anything. */
function pointLabels(points, width) {
  const [charWidth, lineHeight, gap] = [7, 13, 9];
  const taken = points.map(({x, y}) => ({left: x - 5, right: x + 5, y}));
  const isFree = (box) => box.left > plotMargin.left && box.right < width && !taken.some((other) =>
    box.left < other.right && other.left < box.right && Math.abs(box.y - other.y) < lineHeight);
  return [...points].sort((a, b) => b.unbeaten - a.unbeaten).map(({solution: {name}, x, y}) => {
    const length = name.length * charWidth;
    const box = [0, -lineHeight, lineHeight].flatMap((drop) => [
      {left: x + gap, right: x + gap + length, y: y + drop, side: 'start', x: x + gap},
      {left: x - gap - length, right: x - gap, y: y + drop, side: 'end', x: x - gap},
    ]).find(isFree);
    if (!box) return null;
    taken.push(box);
    return svg('text', {class: `label ${box.side}`, x: box.x, y: box.y + 4}, name);
  });
}

function sizeAndTimePlot(entries) {
  return plot({
    label: 'Bytes against time, for the solutions in the ranking',
    height: 260,
    across: axisFor('bytes', entries.map(({solution}) => solution.bytes), withCommas),
    up: axisFor('slowest case', entries.map(({solution}) => solution.slowestMs), durationTick),
  }, (x, y, width) => {
    const points = entries.map(
        (entry) => ({...entry, x: x(entry.solution.bytes), y: y(entry.solution.slowestMs)}));
    const tip = ({name, bytes, slowestMs}) =>
      `${name}: ${counted(bytes, 'byte')}, ${durationText(slowestMs)}`;
    return [
      pointLabels(points, width),
      points.map((point) => marker(seriesOf(point), point.x, point.y, tip(point.solution))),
    ];
  });
}

function rankingView(problem, open) {
  if (problem.ranking.length === 0 || problem.cases.length === 0) return null;
  const entries = problem.ranking.map(
      (entry) => ({...entry, solution: problem.solutions[entry.row]}));
  const isPartial = !problem.all_cases || report.shard;
  return html('div', {class: 'columns ranking'},
      card(['Ranking ', quiet(isPartial ? 'by bytes, on these cases only' : 'by bytes')],
          rankingTable(entries, open), rankingLegend()),
      card('Bytes against time', sizeAndTimePlot(entries)));
}
