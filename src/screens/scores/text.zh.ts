export default {
  record: '最高纪录',
  bestToday: '今日最佳',
  newRecord: '新纪录',
  rival: '对手',
  games: '游戏',
  noScores: '还没有成绩',
  noScoresHelp: '已配对机台的第一局将成为纪录，在此播放。',
  noServer: '服务器没有响应',
  noServerHelp: '排行榜保存在机台所配对的服务器上。本页面会继续尝试连接。',
  serverAway: '服务器暂时无法连接，榜单可能不是最新的',
};
