import { describe, expect, test } from 'vitest';
import { decode } from '@/core/reading/decode';
import { loadWorld } from '@/features/adventure/io/worlds';
import { readItems } from '@/features/adventure/model/files/read-items';
import { readMap } from '@/features/adventure/model/files/read-map';
import { readPuzzles } from '@/features/adventure/model/files/read-puzzles';
import { readSave } from '@/features/adventure/model/saves/read-save';
import { writeSave } from '@/features/adventure/model/saves/write-save';
import { matching, sample, sourceOf, told, valueOf } from '../../support/files';
import { coast, playing, quiet, worldFrom } from '../../support/worlds';

const clean = '1~Porch~False~0,0,2,0~A mat.\n2~Hall~True~1,0,0,0~Coats.@A clock.';
const map = (text: string) => readMap(sourceOf(text));
const { rooms } = worldFrom(clean);

describe('the map', () => {
  test('has a number, a name, a flag, exits west, north, east and south, and descriptions', () => {
    expect(valueOf(map('5~Hub~true~5,0,0,7~One.@Two.\n7~End~false~0,5,7,0~Three.'))).toEqual({
      visited: [true, false],
      rooms: [
        { number: 5, name: 'Hub', exits: { west: 0, south: 1 }, descriptions: ['One.', 'Two.'] },
        { number: 7, name: 'End', exits: { north: 0, east: 1 }, descriptions: ['Three.'] },
      ],
    });
  });

  test.each([
    ['exits between spaces', clean.replaceAll(',', ' ')],
    ['exits between tildes', clean.replaceAll(',', '~')],
    ['stray spaces', clean.replace(/[~,@]/g, ' $& ')],
    ['flags in any case', clean.replace('False', 'FALSE').replace('True', 'tRUE')],
    ['a trailing tilde', clean.replace(/$/gm, '~')],
    ['rooms in any order', clean.split('\n').reverse().join('\n')],
    ['one line', clean.replace('\n', '~')],
    ['one line with tildes throughout', clean.replace(/[\n,]/g, '~')],
  ])('may have %s', (_, text) => expect(map(text)).toEqual(map(clean)));

  test.each([
    'My World',
    '<Room Number>~<Room Name>~<Visited Flag>~<Room Connections>~<Descriptions>',
    'id~roomName~visited~W~N~E~S~desc',
  ])('may start with the line %s', (heading) => {
    const reading = map(`${heading}\n${clean}`);
    expect([reading.value, told(reading)]).toEqual([
      map(clean).value,
      matching(/^1:1 warning .*title or header/),
    ]);
  });

  test.each([
    ['0~A~False~0,0,0,0~a', /^1:1 error room number 0/],
    ['1~A~False~0,0,0~a', /^1:11 error .*four exits/],
    ['1~A~False~0,0,0,0', /missing; expected a description/],
    ['A~1~False~0,0,0,0~a', /^1:1 error found "A"; expected the room number/],
    ['1~A~False~0,0,0,0~about ~five', /^1:26 error found "five".*cannot hold a ~/],
    ['1~A~False~0,-1,0,0~a', /north exit .*no room/],
    ['1 A False 0 0 0 0 a', /^1:1 error .*no ~ between its fields/],
  ])('is refused for %j', (text, error) => expect(told(map(text))).toEqual(matching(error)));
});

describe('items and puzzles', () => {
  test('are read one to a line or all on one', () => {
    for (const joint of ['\n', '~', '~\n']) {
      expect(
        valueOf(readItems(sourceOf(['Hat~Felt.~2', 'Old Key~Iron.~1'].join(joint)), rooms)),
      ).toEqual([
        { name: 'Hat', description: 'Felt.', room: 1 },
        { name: 'Old Key', description: 'Iron.', room: 0 },
      ]);
      expect(valueOf(readPuzzles(sourceOf(['P~Q?~007~3', 'R~S?~t~1'].join(joint))))).toEqual([
        { name: 'P', question: 'Q?', answer: '007', attempts: 3 },
        { name: 'R', question: 'S?', answer: 't', attempts: 1 },
      ]);
    }
  });

  test('are refused for a room that is not there, fields out of order, or no attempts', () => {
    expect(told(readItems(sourceOf('Hat~Felt.~9\nKey~1~Iron.'), rooms))).toEqual(
      matching(/^1:11 .*starts in room 9, but the map has no such room/, /^2:7 .*out of order/),
    );
    expect(told(readPuzzles(sourceOf('P~Q~A~0')))).toEqual(matching(/0 attempts/));
  });

  test('are refused, not taken for a title, when the first has commas for tildes', () => {
    expect(told(readItems(sourceOf('Sword, a sharp blade, 1\nHat~Felt.~2'), rooms))).toEqual(
      matching(/^1:\d+ error .*separated by ~/),
    );
  });

  test('check warns of two items of one name', () => {
    expect(told(readItems(sourceOf('Hat~a~1\nHAT~b~2'), rooms, { advice: true }))).toEqual(
      matching(/^2:1 warning two items/),
    );
  });
});

describe('the sample worlds', () => {
  test('tangled plays, and check warns of its traps', () => {
    expect(told(loadWorld({ place: sample('adventure/tangled') }))).toEqual([]);
    expect(told(loadWorld({ place: sample('adventure/tangled') }, { advice: true }))).toEqual(
      matching(
        /Bell Tower.*one-way/,
        /Oubliette" cannot be left/,
        /Walled Garden" cannot be reached/,
        /Walled Garden.*one-way/,
      ),
    );
  });

  test('one-line has two rooms and nothing else', () => {
    expect(valueOf(loadWorld({ place: sample('adventure/one-line') })).origin).toMatch(
      /^2 rooms, 0 items, 0 puzzles/,
    );
  });

  test('broken is refused with all three faults', () => {
    expect(told(loadWorld({ place: sample('adventure/broken') }))).toEqual(
      matching(/^1:.*no room/, /^2:.*twice/, /^3:.*out of order/),
    );
  });
});

describe('a save', () => {
  const player = playing(quiet(coast()));
  player.type('take flowers', 'e');
  const save = writeSave(player.game);

  test('holds the map in the map format, with visited rooms set to true', () => {
    const { rooms: saved, visited } = valueOf(map(/\[map\]\n(.*)\[visits\]/s.exec(save)![1]));
    expect([saved, visited.map(Number).join('')]).toEqual([coast().rooms, '110000000']);
  });

  test('that is cut off anywhere is never taken for a game', () => {
    for (let length = 1; length < save.trimEnd().length; length++) {
      const reading = readSave(valueOf(decode('save', Buffer.from(save.slice(0, length)))));
      expect(told(reading)).toEqual(matching(length < 22 ? /not a save/ : /cut off/));
    }
  });

  test.each([
    ['version 4', 'version 5', /later version/],
    ['[items]', '[things]', /damaged/],
    ['Hat~', 'Hat~~', /damaged/],
    ['2~False\n', '', /damaged/],
    ['[game]\n7-1~', '[game]\n../x~', /damaged/],
    ['end of save', 'end of save\nend of save', /damaged/],
  ])('with %j turned into %j is named for what it is', (from, to, error) => {
    expect(told(readSave(sourceOf(save.replace(from, to)))).join()).toMatch(error);
  });
});
