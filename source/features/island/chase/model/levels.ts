/** The built-in levels in order. Each is an ordinary map in `fixtures/chase`, with a tip. */
export const levels = [
  {
    file: 'run',
    tip: "You are the mouse. Use the arrow keys to get the cheese and reach the bridge. The red arrow is the cat's next step.",
  },
  {
    file: 'the-trap',
    tip: 'The cat only ever steps towards you, even into a dead end. Press Space to wait for it.',
  },
  {
    file: 'bolt-hole',
    tip: 'The cat cannot enter a hole. Step out to draw it aside, duck back in, and then run.',
  },
  {
    file: 'sidestep',
    tip: 'The cat goes east or west whenever it can, so it cannot catch a mouse that runs beside it.',
  },
  { file: 'on-guard', tip: 'The cat guards the bridge. Give it a reason to leave its post.' },
  { file: 'puddles', tip: 'One tile of water is enough to hold the cat, if you stay behind it.' },
  { file: 'picnic', tip: 'Getting out is one thing. Going back for the cheese is another.' },
  { file: 'marsh', tip: 'Leave the cat stuck as far from the bridge as you can.' },
  { file: 'burrows', tip: 'To the cat, a hole is a wall. To you, it is a door.' },
  { file: 'reef', tip: 'The cat has a head start. You will have to trap it more than once.' },
  { file: 'round-trip', tip: 'The first star is easy. Think hard about the order of the cheeses.' },
  { file: 'grand-tour', tip: 'The bridge is three steps away. You will need everything you know.' },
] as const;
