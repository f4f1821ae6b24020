import { defineText } from '../../../ui/text/table.ts';

/** What each step of a lesson says. `{left}` and the other actions stand for the player's own controls. */
const english = {
  firstDrop: 'A full row clears. This piece is already over the gap: drop it with {hard}.',
  firstLeft: 'Move the piece over the marked cells with {left}, and drop it with {hard}.',
  firstRight: 'Now the other way, with {right}. The faint copy below shows where the piece will land.',
  firstTurn: 'Rotate the piece with {cw} until it fits, and then drop it.',
  firstQuad: 'Rotate, move and drop: the long piece clears four rows at once.',
  turnRight: '{cw} rotates a piece clockwise.',
  turnLeft: '{ccw} rotates it the other way, which saves you three turns clockwise.',
  turnTwice: 'Two turns put a piece upside down. {cw180} does both at once.',
  tuckLeft:
    '{soft} lowers a piece without locking it. Lower this one to the floor, and tuck it under the roof with {left}.',
  tuckRight:
    'Lower it with {soft}, and tuck it in with {right}. In a game you have half a second after it lands.',
  holdSwap: 'This piece does not fit. Put it aside with {hold}, and play the next one.',
  holdBack: 'Hold the I while the T opens the way. Then {hold} brings it back for four lines.',
  previewTwo: 'The queue on the right shows what comes next. Place this piece so that the next one fits too.',
  previewThree: 'Look two pieces ahead. These three fill the gap exactly.',
  holesS:
    'A covered cell is a hole, and its row cannot clear. A flat S needs a step that rises to the right.',
  holesZ: 'There is no step for a flat Z here. Upright, it needs only two columns.',
  holesMany: 'Now choose for yourself, and cover nothing. You may hold with {hold}.',
  flatMarked: 'A low, even surface has room for any piece. Lay pieces flat, from the walls inward.',
  flatFree: 'Fill the lowest places first, and leave a step for the S and the Z.',
  quadReady:
    'Four lines at once are a quad. It scores twice as much as four single lines, and only the I can do it.',
  quadBuild: 'Fill all four rows but for one column, and then drop the I into it.',
  wellWait: 'The I has come too early. Hold it with {hold}, keep the right column open, and finish the rows.',
  wellFree: 'Stack in nine columns without a hole, and make a quad in the tenth.',
  skimLine: 'A piece may lie over the open column if all of it clears away. This is called skimming.',
  skimTall: 'Skim the top row, and leave the right column open for the I.',
  garbageOne:
    'Grey rows are garbage, which opponents send you. Each has one gap. Fill it, and the row clears.',
  garbageTwo: 'Rows from one attack share their gap, so an upright piece clears several.',
  uncoverRow: 'This gap is covered. Clear the row that covers it first.',
  uncoverNext: 'Look at the next gap too, and leave nothing above it.',
  downstackFree: 'Dig to the floor. Stay low, and keep the columns of the next gaps free.',
  wallsBoth:
    'Finesse is using the fewest presses. Keep {left} or {right} down, and the piece slides to the wall in one.',
  wallsFlat: 'Each of these takes one held press, and then {hard}.',
  tapBackO:
    'For one column from the wall, slide to the wall and tap back. That is two presses, where tapping takes three.',
  tapBackWide:
    'Wider pieces start nearer the left wall, so two taps do there. On the right, slide and tap back.',
  shortTurnWay: 'Rotate the short way, with {cw} or {ccw}, and then slide to the wall.',
  shortTurnWall: 'Slide first and rotate at the wall, and the piece ends one column away from it.',
  spinDoubleLeft:
    'A T that rotates into a tight slot makes a T-spin. Stand it up with {cw}, lower it with {soft}, and turn it in with {cw}.',
  spinDoubleRight:
    'Go in with the T’s flat side to the roof, here with {ccw} both times. Two lines send as much as a quad.',
  overhangOne: 'A slot needs a roof over one corner. Build it with this piece, and then spin.',
  overhangBoth: 'One piece can fill the row and make the roof.',
  spinSingleFull: 'A T-spin that clears one line is a single. It still sends two rows.',
  spinSingleMini:
    'Lower the T flat against the wall, and rotate it with {cw}. This mini sends nothing, but keeps back-to-back going.',
  spinTripleLeft:
    'Lower the T flat, tuck it under the roof with {left}, and rotate with {cw}. A kick takes it down two rows.',
  spinTripleBuild:
    'The roof lies over the slot, with one free row under it. Build it, tuck the T in, and rotate with {ccw}.',
  twistsS:
    'Other pieces can rotate into gaps too. Stand the S up, lower it into the gap with {soft}, and rotate again.',
  twistsL: 'The L goes in upright too, and then turns under the roof.',
  backToBackPair:
    'A quad or T-spin that follows another is back-to-back. It scores half as much again, and sends one more row.',
  backToBackKeep:
    'You have just made a quad. A plain clear would end the streak, so put the O where it clears nothing.',
  comboThree: 'Clears by consecutive pieces are a combo. The longer it runs, the more each one sends.',
  comboFive:
    'A gap of four columns with three cells in it can keep a combo going. Look ahead, and use {hold}.',
  perfectTwo: 'Emptying the whole well is a perfect clear. It sends ten more rows.',
  perfectThree: 'Work out where every piece goes before you drop the first.',
  cancelQuad:
    'The bar beside the well is garbage that waits. It rises at a piece that clears nothing, so attack now and cancel it.',
  cancelSpin: 'Each row of your attack cancels one that waits. Find the piece that sends four.',
  counterQuad:
    'On a low stack, garbage is a gift. Let it rise, and send it back as a quad. Its gap will be in the seventh column.',
  pressureHigh:
    'Now pieces fall by themselves, and garbage keeps coming. When the stack is high, take any clear and get down.',
};

export const t = defineText(english, { zh: () => import('./text.zh.ts') });
