/** Each team has a sign as well as a colour. None is red or amber, which a well in danger turns. */
export const TEAM_LOOKS = [
  { color: '#3da5ff', sign: '●' },
  { color: '#ff62cf', sign: '▲' },
  { color: '#4be37a', sign: '■' },
  { color: '#f2ee5a', sign: '◆' },
  { color: '#a98bff', sign: '★' },
  { color: '#eef2ff', sign: '▼' },
];

/** The attributes that give an element a team's colour as `--team`, and its sign as `--sign`. */
export function teamAttributes(team: number | null | undefined) {
  if (team === null || team === undefined) return {};
  const { color, sign } = TEAM_LOOKS[team];
  return { 'data-team': team, style: { '--team': color, '--sign': `"${sign}"` } };
}
