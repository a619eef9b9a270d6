// A small Coffee Maker Quest that shares nothing with ours, with defects that can be switched on.

/** Each defect, with the requirement that it breaks. */
export const defects = {
  ownHouse: 'FUN-CONFIG',
  ownItems: 'FUN-CONFIG',
  offNorthEnd: 'FUN-NORTH',
  offSouthEnd: 'FUN-SOUTH',
  secondLookDrops: 'FUN-LOOK',
  secondLookDoubles: 'FUN-LOOK',
  sugarUnlisted: 'FUN-INVENTORY',
  winsWithoutSugar: 'FUN-DRINK',
  neverWins: 'FUN-DRINK',
  noHelp: 'FUN-HELP',
  noLowercaseN: 'FUN-LOWERCASE-COMMANDS',
  firstLetterOnly: 'FUN-UNKNOWN-COMMAND',
  sharedAdjective: 'FUN-UNIQ-ROOM',
  twoFurnishings: 'FUN-UNIQ-ROOM-FURNISHING',
};

const usualItems = ['CREAM', 'NONE', 'COFFEE', 'NONE', 'NONE', 'SUGAR'];

function houseFrom(rooms, defect) {
  if (defect === 'ownHouse') {
    return usualItems.map((item, at) => ({
      adjective: `No. ${at}`,
      furnishing: `Box ${at}`,
      item,
    }));
  }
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
    if (!house[here + step] && defect !== offTheEnd)
      return ['A door in that direction', 'does not exist.'];
    here = (here + step + house.length) % house.length;
    return wording.entering(house[here]);
  }

  function look() {
    const { item } = house[here];
    const isNew = item !== 'NONE' && !carried.includes(item);
    if (isNew || (item !== 'NONE' && defect === 'secondLookDoubles')) carried.push(item);
    else if (defect === 'secondLookDrops') carried = carried.filter((one) => one !== item);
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

  const commands = new Map([
    ['N', () => walk(1, 'offNorthEnd')],
    ['S', () => walk(-1, 'offSouthEnd')],
    ['L', look],
    [
      'I',
      () =>
        wording.inventory(carried.filter((item) => defect !== 'sugarUnlisted' || item !== 'SUGAR')),
    ],
    ['H', defect === 'noHelp' ? undefined : wording.help],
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
