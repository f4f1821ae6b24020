import { sameCells } from '../../bot/same-cells.ts';
import type { ClearKind, Piece } from '../../game/index.ts';
import { drawnPieces, mirrored } from '../exercises/drawing.ts';

/** What one bag adds to an opener. */
export interface Stage {
  /** The bag's pieces in small letters, on what the earlier bags have left. */
  drawing: string;
  /** The clear that the T makes, after all the other pieces. Without one, the T is a part of the shape. */
  spin?: ClearKind;
}

export interface Opener {
  stages: Stage[];
  /** Whether the next bag goes on to a perfect clear. */
  perfect?: boolean;
}

/** The shapes are the community's. Each can also be built as its mirror image. */
// biome-ignore format: drawings
const TABLE = {
  tki: {
    stages: [
      { spin: 'spinDouble', drawing: `
        ...jjj....
        l..zzjs...
        ltttzzssoo
        lltiiiisoo` },
    ],
  },
  mko: {
    stages: [
      { drawing: `
        s.....z..i
        ss...zz..i
        js...zlooi
        jjj.lllooi` },
      { spin: 'spinDouble', drawing: `
        .....z....
        G...zzG..G
        GG..zGG..G
        GGtttGGGGG
        GGGtGGGGGG` },
    ],
  },
  pco: {
    perfect: true,
    stages: [
      { drawing: `
        lll.....ss
        loo....sst
        joo...zztt
        jjj....zzt` },
    ],
  },
  dtCannon: {
    stages: [
      { drawing: `
        ....t.....
        ...ttti...
        ....ssizz.
        oo.sslijzz
        oo.lllijjj` },
      { spin: 'spinDouble', drawing: `
        ..ll...ss.
        ...lzzss.i
        jj.lGzzooi
        j..GGGGooi
        jtttGGGGGi
        GGtGGGGGGG
        GG.GGGGGGG` },
      { spin: 'spinTriple', drawing: `
        ..GG...GG.
        ...GGGGG.G
        GGtGGGGGGG
        GttGGGGGGG
        GGtGGGGGGG` },
    ],
  },
  albatross: {
    stages: [
      { spin: 'spinDouble', drawing: `
        ...zz....i
        stttzzjjji
        sstoolllji
        .s.ool...i` },
      { spin: 'spinTriple', drawing: `
        ..ll.z....
        ...lzz....
        jjtlzsiiii
        jttGGssooG
        jGtGGGsooG` },
    ],
  },
  hachispin: {
    stages: [
      { spin: 'spinSingle', drawing: `
        ......z...
        i....zz...
        i.jjjzttt.
        illljootss
        il...ooss.` },
      { spin: 'spinTriple', drawing: `
        jj.....i..
        j....ssioo
        jtzzssGioo
        GttzzGGill
        GtGGGGGGGl
        GG...GGGGl` },
    ],
  },
  btCannon: {
    stages: [
      { drawing: `
        lll.....s.
        loo.t...ss
        joottt.zzs
        jjjiiii.zz` },
      { spin: 'spinDouble', drawing: `
        ...z...lli
        oozz....li
        oozjjss.li
        GGGjss..Gi
        GGGjGtttGG
        GGGGGGtGGG
        GGGGGGG.GG` },
      { spin: 'spinTriple', drawing: `
        ...G...GGG
        GGGG....GG
        GGGGGGGtGG
        GGGGGGttGG
        GGGGGGGtGG` },
    ],
  },
  stickspin: {
    stages: [
      { spin: 'spinSingle', drawing: `
        ........s.
        i.......ss
        ijj...ttts
        ijlllzztoo
        ijl...zzoo` },
    ],
  },
  pelican: {
    stages: [
      { spin: 'spinDouble', drawing: `
        .....ll..i
        szztttlooi
        sszztjlooi
        .s...jjj.i` },
    ],
  },
  numberOne: {
    stages: [
      { spin: 'spinDouble', drawing: `
        ....ll....
        .....l..s.
        iiiitlzzss
        jjjttoozzs
        ..j.too...` },
    ],
  },
} satisfies Record<string, Opener>;

export type OpenerName = keyof typeof TABLE;
export const OPENERS: Record<OpenerName, Opener> = TABLE;
export const OPENER_NAMES = Object.keys(TABLE) as readonly OpenerName[];

export function stagesOf(name: OpenerName, mirror: boolean): Stage[] {
  return OPENERS[name].stages.map((stage) =>
    mirror ? { ...stage, drawing: mirrored(stage.drawing) } : stage,
  );
}

/** A stage's places. Those of a group can be filled in any order, and a T that spins is a group of its own. */
export function groupsOf({ drawing, spin }: Stage): Piece[][] {
  const pieces = drawnPieces(drawing);
  if (!spin) return [pieces];
  const groups = [pieces.filter(({ type }) => type !== 'T'), pieces.filter(({ type }) => type === 'T')];
  return groups.filter((group) => group.length > 0);
}

let builds: { name: OpenerName; groups: Piece[][] }[] | undefined;

/** Whether each piece lies on a place of its group. A piece of the next group may come early unless a T spins between. */
function follows(placed: readonly Piece[], groups: Piece[][]): boolean {
  const open = groups.map((group) => [...group]);
  const spins = (group: Piece[] | undefined) => group?.length === 1 && group[0].type === 'T';
  let current = 0;
  return placed.every((piece) => {
    while (open[current]?.length === 0) current++;
    const reach = spins(groups[current]) || spins(groups[current + 1]) ? 1 : 2;
    return open.slice(current, current + reach).some((group) => {
      const index = group.findIndex((place) => sameCells(place, piece));
      return index >= 0 && group.splice(index, 1);
    });
  });
}

/** The first opener, plain or mirrored, that these pieces are building. They are all that have locked in the well. */
export function openerInTheMaking(placed: readonly Piece[]): OpenerName | null {
  builds ??= OPENER_NAMES.flatMap((name) =>
    [false, true].map((mirror) => ({ name, groups: stagesOf(name, mirror).flatMap(groupsOf) })),
  );
  return (placed.length > 0 && builds.find(({ groups }) => follows(placed, groups))?.name) || null;
}
