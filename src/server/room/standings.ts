import {
  attackPerMinute,
  type Game,
  HANDICAP,
  isSideStanding,
  MODES,
  piecesPerSecond,
  placesSoFar,
  waitingRows,
} from '../../game/index.ts';
import type { SpectatorFeed } from './spectator-feed.ts';

const rounded = (value: number) => Number(value.toFixed(2));

function figuresOf(game: Game) {
  const { score, lines, pieces, time, end, stats } = game;
  const rates = { pps: rounded(piecesPerSecond(game)), apm: rounded(attackPerMinute(game)) };
  return {
    playing: !end,
    time,
    score,
    lines,
    pieces,
    attack: stats.attack,
    garbage: waitingRows(game),
    ...rates,
  };
}

/** What other overlays are told of a room. It comes from the spectator feed, so it is as late as the spectators are. */
export function standingsOf(feed: SpectatorFeed) {
  const { state } = feed;
  if (!state) return null;
  const round = feed.playedRound();
  const seated = round?.header.players ?? [];
  const games = round?.wells.map(({ game }) => game) ?? [];
  const places = placesSoFar(games);
  const latecomers = state.members.filter(({ id }) => !seated.some((player) => player.id === id));

  const players = [...seated, ...latecomers].map(({ id, number, name, level }, seat) => {
    const member = state.members.find((member) => member.id === id);
    const game = games.at(seat);
    const open = game && MODES[game.setup.mode].battle && isSideStanding(games, seat);
    const by = round?.knockOuts.find((knockOut) => knockOut.seat === seat)?.by ?? null;
    return {
      number,
      name,
      botLevel: level,
      sittingOut: !game && (member?.sittingOut ?? false),
      team: (game ? game.setup.teams?.[seat] : member?.team) ?? null,
      handicap: game?.handicap ?? member?.handicap ?? HANDICAP.none,
      presence: member?.presence ?? 'gone',
      wins: round?.wins[seat] ?? (round?.result?.continues === false ? 0 : (member?.wins ?? 0)),
      place: round?.result?.places[seat] ?? (!game || open ? null : places[seat]),
      seriesPlace: round?.result?.continues === false ? (round.result.standings[seat] ?? null) : null,
      knockOuts: round?.knockOuts.filter((knockOut) => knockOut.by === seat).length ?? 0,
      knockedOutBy: by === null ? null : seated[by].number,
      well: game ? figuresOf(game) : null,
    };
  });
  const champion = round?.result?.champion ?? null;
  return {
    phase: state.phase,
    mode: round?.header.setup.mode ?? state.settings.mode,
    firstTo: round?.header.firstTo ?? state.settings.firstTo,
    winByTwo: round?.header.winByTwo ?? state.settings.winByTwo,
    round: round?.header.number ?? null,
    champion: champion === null ? null : seated[champion].number,
    swapped: state.swapped,
    delay: feed.delay / 1000,
    players,
  };
}
