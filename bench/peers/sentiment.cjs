// Scores standard input with npm's sentiment, and prints what `sitegen classify` prints.
// Its argument, if any, is a JSON file of Turkish words and their scores.
const fs = require("node:fs");
const Sentiment = require("sentiment");

const sentiment = new Sentiment();
const options = {};
if (process.argv[2]) {
  sentiment.registerLanguage("tr", { labels: JSON.parse(fs.readFileSync(process.argv[2], "utf8")) });
  options.language = "tr";
}

const texts = fs.readFileSync(0, "utf8").split("\n");
texts.pop();
let pending = "";
for (const text of texts) {
  const { score } = sentiment.analyze(text, options);
  pending += `${score > 0 ? "positive" : score < 0 ? "negative" : "neutral"}\t${score}\t${text}\n`;
  if (pending.length > 65536) {
    fs.writeSync(1, pending);
    pending = "";
  }
}
fs.writeSync(1, pending);
