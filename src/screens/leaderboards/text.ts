import { defineText, type Entry } from '../../ui/text/table.ts';

const UNRANKED = {
  paused: ['The game was paused.', '游戏曾被暂停。'],
  lost: ['The connection to the server was lost.', '与服务器的连接已断开。'],
  late: ['The game fell too far behind the server.', '游戏进度落后服务器过多。'],
  ahead: ["The game ran ahead of the server's clock.", '游戏进度快于服务器的时钟。'],
  slowed: ["The game ran slower than the server's clock.", '游戏进度慢于服务器的时钟。'],
  checksum: ["The server's copy of the game came out differently.", '服务器重演的结果与此不符。'],
  unfinished: ['It did not reach the goal.', '未达成目标。'],
  tooLong: ['It is longer than the server stores.', '时长超出了服务器的保存上限。'],
  tooMany: ['Too many runs ended in a short time.', '短时间内结束的对局过多。'],
  storage: ["The server's database is down or full.", '服务器的数据库不可用或已满。'],
  barred: ["The server's operator has barred this name.", '服务器管理员已禁用此名字。'],
} satisfies Record<string, Entry>;
export type Unranked = keyof typeof UNRANKED;

export const t = defineText({
  ...UNRANKED,
  keptHere: ['{cause} It is kept in your records.', '{cause}本局仍会保存在你的记录中。'],
  ratings: ['Ratings', '等级分'],
  matches: ['Matches', '比赛'],
  player: ['You', '我'],
  period: ['Period', '时段'],
  today: ['Today', '今日'],
  week: ['This week', '本周'],
  all: ['All time', '总榜'],
  rank: ['Rank', '名次'],
  name: ['Player', '玩家'],
  rating: ['Rating', '等级分'],
  rounds: ['Rounds', '局数'],
  against: ['Against', '对手'],
  race: ['Race this run', '与此成绩竞速'],
  playAs: ['Play ranked as {name}', '以 {name} 的身份打榜'],
  noRuns: ['Nobody is on this board yet.', '此榜还没有人上榜。'],
  noRatings: [
    'Nobody has a rating yet. Rounds between two people in an online room are rated.',
    '还没有人获得等级分。联机房间中两名玩家之间的对局会计分。',
  ],
  noMatches: ['Your finished online matches will be here.', '你完成的联机比赛会显示在这里。'],
  noServer: [
    'Leaderboards need a Stackglow server, and none answers at this address.',
    '排行榜需要 Stackglow 服务器，但此地址没有服务器响应。',
  ],
  tryAgain: ['Try again', '重试'],

  ranked: ['Ranked', '打榜'],
  unranked: ['Unranked', '不计入排行榜'],
  waiting: ['Waiting for the server to deal the pieces…', '正在等待服务器发出方块序列…'],
  playUnranked: ['Play unranked', '不打榜，直接玩'],
  verifying: ['The server is checking this run…', '服务器正在验证本局…'],
  verified: ['Verified', '已验证'],
  noBetter: ['Your best of today still stands.', '未超过你今日的最佳成绩。'],

  secretHelp: [
    'There is no sign-up. This browser keeps a secret that makes your entries yours. Export it to play as yourself elsewhere, or before you clear the browser. Show the file to nobody.',
    '无需注册。此浏览器保存着一个密钥，用来证明成绩属于你。换设备或清除浏览器数据前请先导出。请勿把该文件给他人看。',
  ],
  exportPlayer: ['Export player', '导出玩家'],
  importPlayer: ['Import player', '导入玩家'],
  replaceHelp: [
    '{name} will replace {present} in this browser. Export {present} first to come back later.',
    '{name} 将取代此浏览器中的 {present}。若想以后换回，请先导出 {present}。',
  ],
  become: ['Play as {name}', '切换为 {name}'],
  keepPlayer: ['Cancel', '取消'],
  imported: ['You are now {name}.', '你现在是 {name}。'],
});

export function unrankedText(cause: Unranked): string {
  return t('keptHere', { cause: t(cause) });
}
