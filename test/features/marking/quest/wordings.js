// Two right ways to word Coffee Maker Quest, as unlike each other and ours as they can be made.

const all = ['COFFEE', 'CREAM', 'SUGAR'];

const doors = (room) =>
  ['north', 'south'].flatMap((way) =>
    room[`${way}Door`] ? `Leading ${way}: a door, ${room[`${way}Door`]}.` : [],
  );

const stock = (carried) =>
  all.flatMap((item) => {
    const count = carried.filter((one) => one === item).length;
    return count > 0
      ? Array(count).fill(`You carry ${item.toLowerCase()}.`)
      : `YOU HAVE NO ${item}!`;
  });

/** Like the course's: the room again after every command, a prompt, and what is missing too. */
const course = {
  greeting: ['Coffee Maker Quest 1.0'],
  entering: () => [],
  after: (room) => [
    '',
    `The room is ${room.adjective}.`,
    `In it: ${room.furnishing}.`,
    ...doors(room),
  ],
  prompt: (turn) => `\n[${turn}] INSTRUCTIONS (N,S,L,I,D,H) > `,
  found: (item) => [item ? `There it is: ${item.toLowerCase()}!` : 'Only dust.'],
  inventory: stock,
  drink: (carried, hasWon) => [...stock(carried), hasWon ? 'You win!' : 'You lose!'],
  help: () => ['N - north', 'S - south', 'L - look', 'I - inventory', 'H - help', 'D - drink'],
};

/** No prompt, capitals, a silent look, and only what is carried. */
const terse = {
  greeting: ['Brew something.'],
  entering: (room) => [`${room.adjective} / ${room.furnishing}`.toUpperCase()],
  after: () => [],
  prompt: () => '',
  found: () => [],
  inventory: (carried) => [`Bag: ${carried.join('+') || 'empty'}`],
  drink: (_, hasWon) => [
    hasWon ? "Victory. You won't forget it." : 'You did not win. Try again to win.',
  ],
  help: () => ['(n)orth (s)outh (l)ook (i)nventory (h)elp (d)rink'],
};

export const wordings = { course, terse };
