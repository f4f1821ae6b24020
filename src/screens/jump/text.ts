import { defineText } from '../../ui/text/table.ts';

export const t = defineText({
  height: ['Height', '高度'],
  steer: ['Steer', '转向'],
  shoot: ['Shoot', '射击'],
  mouse: ['Mouse', '鼠标'],
  click: ['Click', '单击'],
  touchHelp: ['Hold and slide to steer, tap to shoot', '按住滑动转向，点按射击'],

  rooftops: ['Rooftops', '屋顶'],
  clouds: ['The clouds', '云海'],
  storm: ['The storm', '风暴'],
  lights: ['Northern lights', '极光'],
  orbit: ['Orbit', '轨道'],
  beyond: ['Deep space', '深空'],

  fell: ['You fell', '坠落了'],
  caught: ['Caught by a monster', '被怪物抓住了'],
  bounces: ['Bounces', '弹跳'],
  boosts: ['Boosts', '道具'],
  monsters: ['Monsters', '击败怪物'],
  shortBy: ['{points} short of your best', '距最佳还差 {points}'],
  nextZone: ['Next: {zone}, at {height}', '下一站：{zone}（{height}）'],

  runs: ['Earlier runs', '历史记录'],
  latest: ['Latest', '最近'],
  highest: ['Highest', '最高'],
  order: ['Order', '排序'],
  noRuns: [
    'Every run will be listed here, and marked at its height.',
    '每一局都会列在这里，并在其高度留下标记。',
  ],
  thisRun: ['this run', '这一局'],
});
