// The columns that every ranking and list of solutions has, in a report or in the club.

import {scoreText} from './scores.js';
import {column, figure} from './table.js';

export const scoreColumn = {
  ...figure('Score', 'score', (_, solution) => scoreText(solution)),
  key: ({score}) => score ?? -Infinity,
};
export const sizeColumns = [figure('Bytes', 'bytes'), figure('Chars', 'chars')];

export const totalColumns = [
  figure('Rank', 'rank'),
  column('Name', 'name', 'author'),
  figure('Points', 'points'),
  figure('Problems', 'problems'),
  figure('Records', 'records'),
];

export const hasScores = (solutions) => solutions.some(({score}) => score !== null);
