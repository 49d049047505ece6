// Calls dotsAndBoxes on the case and writes the scores to descriptor 3.
const fs = require("fs");
const vm = require("vm");

const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const moves = lines.map((line) => line.split(" ").map(Number));

// As a plain script it sees neither `module` nor `require`, and what it declares is global.
const source = fs.readFileSync(`${__dirname}/solution.js`, "utf8");
vm.runInThisContext(source, { filename: "solution.js" });
if (vm.runInThisContext("typeof dotsAndBoxes") !== "function") {
  fs.writeSync(2, "driver: the file defines no function dotsAndBoxes at its top level\n");
  process.exit(1);
}
const scores = vm.runInThisContext("dotsAndBoxes")(moves);

if (Array.isArray(scores) && scores.length === 2 && [...scores].every(Number.isInteger)) {
  fs.writeSync(3, `${scores[0]} ${scores[1]}\n`);
} else if (scores !== undefined && scores !== null) {
  console.error("driver: dotsAndBoxes must return an array of two integers, not %O", scores);
  process.exitCode = 1;
}
