// The assignment lets a program ask for its map and its seed, or have the map's name in its code.
// This file reads from the code which of those a program does.
import { posix } from 'node:path';
import type { Clues } from '../../runner/detect/choose';
import type { Candidate, Project } from '../../runner/detect/project';

const stringsIn = (code: string): string[] =>
  [...code.matchAll(/(["'])((?:\\.|(?!\1)[^\\\n])*)\1/g)].map(([, , text]) => text!);

/** A relative path that cannot leave the program's folder, because no name in it starts with a dot. */
const dataFilePath = /^(?:\.\/)?((?:\w[\w .-]*\/)*\w[\w .-]*\.(?:txt|map|dat|in))$/i;

/** A map has a name, and then three lines that each hold a number. */
const mapStart = /^.*(\s*\n\s*\d+){3}\s/;

/** The name of an output, or a message such as "Cannot open map.txt". */
const notAMap = /result|output|\b(out|log)|\b(enter|the) | .* /i;

function mapNameIn({ text, directory }: Candidate, { paths, textOf }: Project): string | undefined {
  const names = stringsIn(text).flatMap(
    (literal) => dataFilePath.exec(literal.replace(/\\+/g, '/'))?.[1] ?? [],
  );
  const exists = (name: string): boolean => paths.includes(posix.join(directory, name));
  const isMap = (name: string): boolean =>
    exists(name) && mapStart.test(textOf(posix.join(directory, name)).slice(0, 1000));
  // The teacher supplies the map, so it may well be missing from the submission.
  const missing = names.filter((name) => !exists(name) && !notAMap.test(posix.basename(name)));
  return names.find(isMap) ?? missing.find((name) => !name.includes(' ')) ?? missing[0];
}

/** The answers to the questions in the code, if one of them asks for a seed. */
function answersFor(code: string): string[] {
  const questions = stringsIn(code).filter(
    (text) => /\b(enter|type|input)\b.*(seed|map|file)/i.test(text) && !/y\/n|yes/i.test(text),
  );
  const answers = new Set(questions.map((text) => (/seed/i.test(text) ? '{seed}' : '{map}')));
  return answers.has('{seed}') ? [...answers] : [];
}

/** Matches a use of the first argument, unless it is converted to a number. Then it is a seed. */
const mapArgument = /(?<!(parse\w+|valueOf|int|ato[il]+|sto\w+)\((sys\.)?)\b(args\[0\]|argv\[1\])/;

export const islandClues = (givenMapName: string | undefined): Clues => ({
  words: [/drown/i, /starv/i],
  adapt: (launch, candidate, project) => ({
    ...launch,
    program: mapArgument.test(candidate.text) ? `${launch.program} '{map}'` : launch.program,
    inputs: launch.inputs.length > 0 ? launch.inputs : answersFor(candidate.text),
    mapName: givenMapName ?? mapNameIn(candidate, project),
  }),
});
