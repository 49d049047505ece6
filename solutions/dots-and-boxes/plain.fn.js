// Counts the sides of each box, which is known by its top left dot.
function dotsAndBoxes(moves) {
  const n = Math.sqrt(Math.max(...moves.flat()) + 1);
  const sides = new Map();
  const scores = [0, 0];
  let player = 0;
  for (const [a, b] of moves) {
    const low = Math.min(a, b);
    // A box that is off the board never gets four sides.
    const boxes = [low, low - (Math.abs(a - b) === 1 ? n : 1)];
    for (const box of boxes) sides.set(box, (sides.get(box) ?? 0) + 1);
    const closed = boxes.filter((box) => sides.get(box) === 4).length;
    scores[player] += closed;
    if (closed === 0) player = 1 - player;
  }
  return scores;
}
