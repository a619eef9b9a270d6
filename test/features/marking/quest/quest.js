// A small Coffee Maker Quest that shares nothing with ours, with defects that can be switched on.

/** Each defect, with the requirement that it breaks. */
export const defects = {
  ownHouse: 'FUN-CONFIG',
  ownItems: 'FUN-CONFIG',
  offNorthEnd: 'FUN-NORTH',
  stopsShort: 'FUN-NORTH',
  offSouthEnd: 'FUN-SOUTH',
  southToStart: 'FUN-SOUTH',
  secondLookDrops: 'FUN-LOOK',
  secondLookDoubles: 'FUN-LOOK',
  claimsSugar: 'FUN-LOOK',
  sugarNotTaken: 'FUN-LOOK',
  sugarUnlisted: 'FUN-INVENTORY',
  winsWithoutSugar: 'FUN-DRINK',
  neverWins: 'FUN-DRINK',
  endsUndrunk: 'FUN-DRINK',
  noHelp: 'FUN-HELP',
  helpLacksH: 'FUN-HELP',
  noLowercaseN: 'FUN-LOWERCASE-COMMANDS',
  firstLetterOnly: 'FUN-UNKNOWN-COMMAND',
  sharedAdjective: 'FUN-UNIQ-ROOM',
  twoFurnishings: 'FUN-UNIQ-ROOM-FURNISHING',
};

const usualItems = ['CREAM', 'NONE', 'COFFEE', 'NONE', 'NONE', 'SUGAR'];

/** A house that is written into a program. */
export const houseOf = (...items) =>
  items.map((item, at) => ({ adjective: `No. ${at}`, furnishing: `Box ${at}`, item }));

function houseFrom(rooms, defect) {
  if (defect === 'ownHouse')
    return houseOf('COFFEE', 'NONE', 'NONE', 'SUGAR', 'NONE', 'NONE', 'NONE', 'CREAM');
  return rooms.map((room, at) => ({
    ...room,
    ...(defect === 'ownItems' && { item: usualItems[at] }),
    ...(defect === 'sharedAdjective' && at === 4 && { adjective: rooms[1].adjective }),
    ...(defect === 'twoFurnishings' &&
      at === 3 && { furnishing: `${room.furnishing} and ${rooms[2].furnishing}` }),
  }));
}

export function startQuest(rooms, wording, defect) {
  const house = houseFrom(rooms, defect);
  let [here, turn, carried, isOver] = [0, 0, [], false];

  function walk(step, offTheEnd) {
    const isShort = defect === 'stopsShort' && here + step === house.length - 1;
    if (isShort || (!house[here + step] && defect !== offTheEnd))
      return ['A door in that direction', 'does not exist.'];
    here = (here + step + house.length) % house.length;
    if (defect === 'southToStart' && step < 0) here = 0;
    return wording.entering(house[here]);
  }

  function look() {
    const { item } = house[here];
    if (defect === 'claimsSugar' && item === 'NONE') return ['You found some sugar!'];
    if (defect === 'sugarNotTaken' && item === 'SUGAR') return wording.found(item);
    const isNew = item !== 'NONE' && !carried.includes(item);
    if (isNew || (item !== 'NONE' && defect === 'secondLookDoubles')) carried.push(item);
    else if (defect === 'secondLookDrops') carried = carried.filter((one) => one !== item);
    isOver = defect === 'endsUndrunk' && carried.length === 3;
    return wording.found(isNew && item);
  }

  function drink() {
    const needed = ['COFFEE', 'CREAM', ...(defect === 'winsWithoutSugar' ? [] : ['SUGAR'])];
    isOver = true;
    return wording.drink(
      carried,
      defect !== 'neverWins' && needed.every((item) => carried.includes(item)),
    );
  }

  const help = () =>
    wording
      .help()
      .map((line) => (defect === 'helpLacksH' ? line.replace(/H - help|\(h\)elp/, '') : line));

  const commands = new Map([
    ['N', () => walk(1, 'offNorthEnd')],
    ['S', () => walk(-1, 'offSouthEnd')],
    ['L', look],
    [
      'I',
      () =>
        wording.inventory(carried.filter((item) => defect !== 'sugarUnlisted' || item !== 'SUGAR')),
    ],
    ['H', defect === 'noHelp' ? undefined : help],
    ['D', drink],
  ]);

  const print = (lines) =>
    [...lines, ...(isOver ? [] : wording.after(house[here]))].map((line) => `${line}\n`).join('') +
    (isOver ? '' : wording.prompt(++turn));

  return {
    opening: print([...wording.greeting, ...wording.entering(house[0])]),
    isOver: () => isOver,
    reply(line) {
      const word = defect === 'firstLetterOnly' ? line.slice(0, 1) : line;
      const command = commands.get(
        defect === 'noLowercaseN' && word === 'n' ? word : word.toUpperCase(),
      );
      return print(command?.() ?? ['What?']);
    },
  };
}
