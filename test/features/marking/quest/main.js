// node main.js WORDING [DEFECT] plays the rooms.config of the current folder.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { startQuest } from './quest.js';
import { wordings } from './wordings.js';

const [wording, defect] = process.argv.slice(2);
const quest = startQuest(
  JSON.parse(readFileSync('rooms.config', 'utf8')),
  wordings[wording],
  defect,
);

process.stdout.write(quest.opening);
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(quest.reply(line));
  if (quest.isOver()) process.exit();
}
throw new Error('The input has ended.');
