// Pixel art. Each letter is one pixel in a colour from `inks`, and a dot is transparent. Every
// sprite is drawn in four sizes side by side: 12, 10, 8 and 6 pixels square.

/** These colours stay distinct when a terminal rounds them to its palette of 256. */
export const inks = {
  k: '#1c1c1c', // black
  w: '#ffffff', // white
  l: '#d0d0d4', // light grey
  s: '#8a8a92', // grey
  p: '#ff9fb2', // pink
  r: '#d7263d', // red
  o: '#ff8f1f', // ginger
  O: '#b4550a', // the cat's stripes
  c: '#fff0cf', // cream
  y: '#ffd83b', // cheese
  e: '#fff08a', // the top of the cheese
  Y: '#dba00b', // the rind of the cheese
  t: '#d7a86e', // planks
  T: '#b5824a', // the edges of the planks
  b: '#87592b', // earth
  B: '#4a2f17', // dark earth
  g: '#74b45b', // grass
  G: '#6aac54', // the darker squares of grass
  h: '#4a8c2c', // tufts
  n: '#cdebb4', // fresh footprints
  m: '#98cc80', // old footprints
  q: '#a9a13f', // pawprints
  d: '#ecd9a0', // sand
  f: '#d7f3ff', // foam
  a: '#2c95d9', // shallows
  A: '#1b66b0', // sea
} as const;

export type Ink = keyof typeof inks;

const drawings = {
  /** Going east. It is mirrored to go west. */
  mouseAcross: `
    ............  ..........  ........  ......
    ............  ....lll...  ...pp...  ..pp..
    .....lll....  ...lpppl..  p..ppw..  p.ppw.
    ....lpppl...  p..lpppl..  p.wwwkw.  pwwwkw
    .p..lpppl...  p...lpww..  pwwwwwwp  .wwwwp
    p....lpwww..  p.wwwwwkw.  .wwwwww.  .p.p..
    p..wwwwwkww.  pwwwwwwwwp  .lwwwl..
    p.wwwwwwwwwp  .wwwwwwww.  .pp.pp..
    .pwwwwwwwww.  .lwwwwll..
    ..wwwwwwwl..  .pp..pp...
    ..llwwwll...
    ..pp...pp...`,
  mouseDown: `
    .lll....lll.  .ll....ll.  pp....pp  pp..pp
    lpppl..lpppl  lppl..lppl  ppwwwwpp  pwwwwp
    lpppl..lpppl  lppwwwwppl  .wwwwww.  .kwwk.
    .llwwwwwwll.  .lwwwwwwl.  .wkwwkw.  .wppw.
    ..wwkwwkww..  ..wkwwkw..  ..wppw..  .lwwlp
    ..wwkwwkww..  ..wwppww..  ..lwwl.p  .p..p.
    ...wwppww...  ...lwwl..p  .wwwwwwp
    ....lwwl...p  ..wwwwww.p  .pp..pp.
    ...wwwwww..p  ..wwwwwwp.
    ..lwwwwwwl.p  ..pp..pp..
    ..lwwwwwwlp.
    ...pp..pp...`,
  mouseUp: `
    .lll.pp.lll.  .ll.pp.ll.  ll.pp.ll  ..pp..
    lllllwwlllll  llllwwllll  llwwwwll  .kwwk.
    llllwwwwllll  lllwwwwlll  .wwwwww.  ppwwpp
    .llwwwwwwll.  .lwwwwwwl.  ..wwww..  .wwww.
    ...wwwwww...  ...wwww...  .wwwwww.  .wwww.
    ....wwww....  ..wwwwww..  .wwpwww.  ..ppp.
    ...wwwwww...  ..wwwwww..  .llplll.
    ..lwwwwwwl..  ..lwpwwl..  ....ppp.
    ..lwwpwwwl..  ..pppl.p.p
    ...llplll..p  .....pppp.
    ...p.p....p.
    ......pppp..`,
  cat: `
    .o.......o..  .o.....o..  o......o  o....o
    .po.....op..  .po...op..  oo....oo  oooooo
    .poooOooop..  .ooOoOoo..  oooOOooo  okooko
    .ooooOoooo..  .okoooko..  okooooko  ooppoo
    .ookoookoo..  .oocpcoo..  oocppcoo  .occo.
    .OokoookoO..  ..occco..O  .occcco.  .o..oO
    .ooccpccoo.O  ..ooooo..o  .ooooooO
    ..occcccO..o  .Oocccoo.O  .cc..ccO
    ..ooooooo..O  .oocccoOo.
    .Ooocccooo.o  .ccoooccO.
    .oOocccoOoO.
    .occooocco..`,
  cheese: `
    ............  ..........  ........  ......
    ............  ..........  .....ee.  ...ey.
    .......eee..  ......ee..  ...eeeee  .eeeey
    .....eeeeee.  ....eeeee.  .eeeeeee  yyYyyy
    ...eeeeeeee.  ..eeeeeee.  yyyyyYyy  yyyyYy
    .eeeeeeeeee.  .yyyyyyYy.  yYyyyyyy  ......
    .yyyyyyyYYy.  .yYyyyyyy.  yyyYyyyY
    .yYYyyyyYYy.  .yyyyYyyY.  ........
    .yYYyyYyyyy.  .hhhhhhhh.
    .yyyyyyyyyY.  ..........
    ..hhhhhhhhh.
    ............`,
  hole: `
    ............  ..........  ........  ......
    ............  ..........  ..bbbb..  .bbbb.
    ....bbbb....  ...bbbb...  .bBBBBb.  bBkkBb
    ..bbBBBBbb..  .bbBBBBbb.  bBkkkkBb  bkkkkb
    .bbBkkkkBbb.  bbBkkkkBbb  bkkkkkkb  .TTTT.
    bbBkkkkkkBbb  bBkkkkkkBb  TbkkkkbT  ......
    bbkkkkkkkkbb  TbkkkkkkbT  .TTTTTT.
    TbkkkkkkkkbT  .TbbkkbbT.  ........
    .TbbkkkkbbT.  ..TTTTTT..
    ..TTTTTTTT..  ..........
    ............
    ............`,
  /** The mouse in its hole. */
  hiding: `
    .lll....lll.  .ll....ll.  pp....pp  pp..pp
    lpppl..lpppl  lppl..lppl  ppwwwwpp  pwwwwp
    lpppwwwwpppl  lppwwwwppl  .wwwwww.  wkwwkw
    .llwwwwwwll.  .wwwwwwww.  .wkwwkw.  .wppw.
    ..wwkwwkww..  .wwkwwkww.  .wwppww.  ......
    ..wwkwwkww..  ..wwppww..  ..llll..  ......
    ..wwwppwww..  ...llll...  ........
    ...lwwwwl...  ..p....p..  ........
    ..pp....pp..  ..........
    ............  ..........
    ............
    ............`,
  /** The mouse deep in its hole, and the cat over it. */
  besieged: `
    ..o......o..  ..o....o..  .o....o.  o....o
    ..po....op..  ..oooooo..  .oooooo.  okooko
    ..oooOOooo..  ..okooko..  .okooko.  ooppoo
    ..okooooko..  ..ocppco..  .ooppoo.  kkkkkk
    ..okcppcko..  .ccbbbbcc.  cckkkkcc  kwkkwk
    .ccoccccocc.  bBkkkkkkBb  bkwkkwkb  .TTTT.
    bccBkkkkBccb  bkkwkkwkkb  TkkkkkkT
    bBkkkkkkkkBb  TkkwkkwkkT  .TTTTTT.
    bkkkwkkwkkkb  .TbkkkkbT.
    TbkkwkkwkkbT  ..TTTTTT..
    .TbkkkkkkbT.
    ..TTTTTTTT..`,
  /** A cheering mouse. */
  escaped: `
    .lll.yy.lll.  .ll.yy.ll.  pp.yy.pp  ppyypp
    lppplyylpppl  lpplyylppl  ppwwwwpp  pwwwwp
    lpppl..lpppl  lppwwwwppl  .wkwwkw.  .kwwk.
    .llwwwwwwll.  .lwwwwwwl.  pwwppwwp  wwppww
    ..wkwwwwkw..  ..wkwwkw..  w.wkkw.w  .wwww.
    p.kwkwwkwk.p  p.wwppww.p  .wwwwww.  yp..py
    w.wwwppwww.w  w..wkkw..w  y.wwww.y
    .w.wwkkww.w.  .wwwwwwww.  .pp..pp.
    ..wwwwwwww..  y..wwww..y
    y..wwwwww..y  ..pp..pp..
    ...lwwwwl...
    .ypp....ppy.`,
  /** A cat with a tail hanging from its mouth. */
  eaten: `
    .o........o.  .o......o.  o......o  o....o
    .po......op.  .po....op.  oo....oo  oooooo
    .poooOOooop.  .oooOOooo.  oooOOooo  kkookk
    .ooooOOoooo.  ookkookkoo  okkookko  oorroo
    oookooookooo  oooooooooo  ooccccoo  .ocpo.
    ookokookokoo  occcppccco  ocrrrrco  ..pp..
    OooccppccooO  .ocrrrrco.  .occpco.
    oocrccccrcoo  ..occpco..  ....pp..
    .occrrrrcco.  .....p.p..
    ..occcpcco..  ......p...
    ......p..p..
    .......pp...`,
  /** A mouse up to its nose in water. */
  drowned: `
    ....f.....f.  .f...f..f.  f..f...f  f..f..
    f......f....  ...f......  .pp..pp.  pp..pp
    ..ll....ll..  .ll....ll.  .pwwwwp.  .wwww.
    .lppl..lppl.  lppl..lppl  .wkwwkw.  .kwwk.
    .lppwwwwppl.  lppwwwwppl  fwwppwwf  ffffff
    p.wwwwwwww.p  .wwwwwwww.  affffffa  .aaaa.
    w.wkkwwkkw.w  fwkkwwkkwf  .aaaaaa.
    fwwwwppwwwwf  affwppwffa  ........
    affwwkkwwffa  aaaffffaaa
    aaaffffffaaa  .ffaaaaff.
    .ffaaaaaaff.
    ...ffffff...`,
  /** A gravestone with ears. */
  starved: `
    ..ss....ss..  .ss....ss.  ss....ss  ss..ss
    .slls..slls.  .ssllllss.  ssllllss  .llll.
    .slllllllls.  ..llllll..  .lllkll.  .lkkl.
    ..llllllls..  ..llkllls.  .llkkkl.  .lkkl.
    ..lllkllls..  ..lkkklls.  .lllkll.  .llll.
    ..llkkklls..  ..llkllls.  .lllkll.  bbbbbb
    ..lllkllls..  ..llkllls.  .llllll.
    ..lllkllls..  ..lllllls.  bbbbbbbb
    ..llllllls.p  .bbbbbbbb.
    .bbbbbbbbbbh  ..........
    bbBbbbBbbBbb
    ............`,
  /** A bridge that runs from north to south. It is turned to run from east to west. */
  bridge: `
    .BttttttttB.  .BttttttB.  .bttttb.  bttttb
    .bttttttttb.  .bTTTTTTb.  .bTTTTb.  bTTTTb
    .bTTTTTTTTb.  .bttttttb.  .bttttb.  bttttb
    .bttttttttb.  .bTTTTTTb.  .bTTTTb.  bTTTTb
    .bttttttttb.  .bttttttb.  .bttttb.  bttttb
    .bTTTTTTTTb.  .BTTTTTTB.  .bTTTTb.  bTTTTb
    .BttttttttB.  .bttttttb.  .bttttb.
    .bttttttttb.  .bTTTTTTb.  .bTTTTb.
    .bTTTTTTTTb.  .bttttttb.
    .bttttttttb.  .bTTTTTTb.
    .bttttttttb.
    .bTTTTTTTTb.`,
  footprints: `
    ............  ..........  ........  ......
    ............  ..........  ........  ......
    ............  ..........  ..nn....  ..n...
    ...nn.......  ..nn......  ..nn....  ....n.
    ...nn.......  ..nn......  .....nn.  ......
    ............  ......nn..  .....nn.  ......
    .......nn...  ......nn..  ........
    .......nn...  ..........  ........
    ............  ..........
    ............  ..........
    ............
    ............`,
  pawprints: `
    ............  ..........  ........  ......
    ......q.q...  ......q.q.  .....q.q  ....q.
    ............  .......q..  ......q.  ......
    ......qqq...  ......qqq.  ........  ......
    ......qqq...  ..........  ........  .q....
    ............  ..........  .q.q....  ......
    ............  .q.q......  ..q.....
    ..q.q.......  ..q.......  ........
    ............  .qqq......
    ..qqq.......  ..........
    ..qqq.......
    ............`,
  /** The editor's cursor. The smallest is black, because white would merge with the mouse. */
  cursor: `
    wwww....wwww  www....www  www..www  kk..kk
    wkkk....kkkw  wkk....kkw  w......w  k....k
    wk........kw  wk......kw  w......w  ......
    wk........kw  ..........  ........  ......
    ............  ..........  ........  k....k
    ............  ..........  w......w  kk..kk
    ............  ..........  w......w
    ............  wk......kw  www..www
    wk........kw  wkk....kkw
    wk........kw  www....www
    wkkk....kkkw
    wwww....wwww`,
  /** The cat's next move in the chase. It points east, and is mirrored or turned as needed. */
  catArrow: `
    ............  ..........  ........  .rr...
    ............  ..rrr.....  ..rr....  ..rr..
    ...rrr......  ...rrr....  ...rr...  ...rr.
    ....rrr.....  ....rrr...  ....rr..  ...rr.
    .....rrr....  .....rrr..  ....rr..  ..rr..
    ......rrr...  .....rrr..  ...rr...  .rr...
    ......rrr...  ....rrr...  ..rr....
    .....rrr....  ...rrr....  ........
    ....rrr.....  ..rrr.....
    ...rrr......  ..........
    ............
    ............`,
  cross: `
    ............  ..........  ........  ......
    ............  ..........  .rr..rr.  .r..r.
    ..rr....rr..  ..rr..rr..  ..rrrr..  ..rr..
    ..rrr..rrr..  ..rrrrrr..  ...rr...  ..rr..
    ...rrrrrr...  ...rrrr...  ...rr...  .r..r.
    ....rrrr....  ...rrrr...  ..rrrr..  ......
    ....rrrr....  ..rrrrrr..  .rr..rr.
    ...rrrrrr...  ..rr..rr..  ........
    ..rrr..rrr..  ..........
    ..rr....rr..  ..........
    ............
    ............`,
  star: `
    ............  ....yy....  ...yy...  ..yy..
    .....yy.....  ....ey....  ...ey...  yyeyyy
    .....ey.....  ...eeyy...  yyeeyyyy  .yyyY.
    ....eeyy....  yyyeeyyyyy  .yyyyyY.  .yyyY.
    .yyyeeyyyyy.  .yyyyyyyY.  ..yyyY..  .y..Y.
    .yyeeyyyyyY.  ..yyyyyY..  .yyYYyY.  ......
    ..yyyyyyyY..  ..yyyyyY..  .yY..YY.
    ...yyyyyy...  .yyyYYyyY.  ........
    ...yyyyyY...  .yY....YY.
    ..yyyYYyyY..  ..........
    ..yY....YY..
    ............`,
};

/** Some sprites are another drawing in a different colour. */
export const sprites = {
  ...drawings,
  oldFootprints: drawings.footprints.replaceAll('n', 'm'),
  faintArrow: drawings.catArrow.replaceAll('r', 'q'),
  hintArrow: drawings.catArrow.replaceAll('r', 'w'),
  dangerFrame: drawings.cursor.replace(/[wk]/g, 'r'),
  emptyStar: drawings.star.replace(/[eyY]/g, 'a'),
};

export type SpriteName = keyof typeof sprites;

/** Repeating backgrounds for land and water. They continue across tiles of any size. */
export const textures = {
  grass: `
    ...............................................
    ..h.h..........................................
    ...h...........................................
    .......................................h.h.....
    ....................h.h.................h......
    .....................h.........................
    ...............................................
    ...............................................
    ................................p..............
    ................................h..............
    ...............................................
    ..........h.h..................................
    ...........h...................................
    ...........................................h...
    ..........................h.h..................
    ...........................h...................
    ...h...........................................
    .................y.............................
    .................h..................h.h........
    .....................................h.........
    ...............................................
    ...............................................
    ...............................................`,
  waves: `
    .............................
    ...aa........................
    ..a..aa......................
    .............................
    .............................
    .............................
    .............................
    ..................aa.........
    .................a..aa.......
    .............................
    .............................
    .............................
    .............................`,
};
